#include "lessons/editor/editortab.h"

#include "lessons/base/error.h"
#include "lessons/base/numberformat.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/editor/fields/checktable.h"
#include "lessons/widgets/unwheeled.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCryptographicHash>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace plab {

EditorTab::EditorTab(LabelWidth labelWidth)
    : m_labelWidth(labelWidth), m_rows(new QVBoxLayout(this))
{
    m_rows->setContentsMargins(8, 10, 8, 8);
    m_rows->setSpacing(7);
    m_rows->addStretch();
}

void EditorTab::showDraft(const Draft &draft)
{
    const QScopedValueRollback loading(m_isLoading, true);
    m_part = draft.part;
    m_base = draft.base;
    m_words = QuantityWords(draft.page);
    m_newPictures = draft.page.pictures;
    std::erase_if(m_newPictures,
                  [this](const Picture &picture) { return contains(m_base.pictures, picture); });
    load(draft.page);
    m_editedFields = {draft.fields.keyBegin(), draft.fields.keyEnd()};
    for (const auto &[place, text] : draft.fields.asKeyValueRange()) {
        if (auto *line = qobject_cast<QLineEdit *>(m_fields[place]))
            line->setText(text);
        else if (auto *prose = qobject_cast<ProseEdit *>(m_fields[place]))
            prose->setSource(text);
        else if (auto *box = qobject_cast<QPlainTextEdit *>(m_fields[place]))
            box->setPlainText(text);
    }
    // A long line should show its beginning.
    for (QLineEdit *line : findChildren<QLineEdit *>())
        line->setCursorPosition(0);
    emit currentProseChanged();
}

Draft EditorTab::draft(const Page &page, const QString &problem) const
{
    Draft kept{page, m_base, {}, problem, m_part};
    try {
        storeAll(kept.page);
    } catch (const Error &) {
        // The field that cannot be read is kept as text.
    }
    for (const int place : m_editedFields) {
        const auto *line = qobject_cast<QLineEdit *>(m_fields[place]);
        const auto *prose = qobject_cast<ProseEdit *>(m_fields[place]);
        const auto *box = qobject_cast<QPlainTextEdit *>(m_fields[place]);
        kept.fields[place] = line    ? line->text()
                             : prose ? prose->rawSource()
                             : box   ? box->document()->toRawText()
                                     : QString();
    }
    return kept;
}

void EditorTab::storeAll(Page &page) const
{
    for (const Picture &picture : m_newPictures) {
        if (!contains(page.pictures, picture))
            page.pictures.push_back(picture);
    }
    store(page);
}

Page EditorTab::editedPage(Page page) const
{
    storeAll(page);
    return page;
}

void EditorTab::rebase(const Page &page)
{
    m_base = page;
    m_newPictures.clear();
}

void EditorTab::choosePart(int part)
{
    m_part = part;
    emit partChosen();
}

void EditorTab::noteEdit(const QWidget *field)
{
    if (m_isLoading)
        return;
    m_lastEdited = int(m_fields.indexOf(field));
    m_editedFields << m_lastEdited;
    emit edited();
}

ProseEdit *EditorTab::makeProse(int lines, ProseEdit::Enter enter, ProseEdit::Holds holds)
{
    auto *prose = new ProseEdit(m_words, lines, enter, holds, this);
    connect(prose, &ProseEdit::entered, this, [this, prose] {
        m_lastProse = prose;
        emit currentProseChanged();
    });
    connect(prose, &ProseEdit::pictureOffered, this,
            [this, prose](const QString &path, const QImage &image) {
                emit pictureOffered(*prose, path, image);
            });
    return prose;
}

ProseEdit *EditorTab::currentProse() const
{
    for (QWidget *field : QWidgetList{m_lastProse} + m_fields) {
        if (auto *prose = qobject_cast<ProseEdit *>(field); prose && prose->isVisibleTo(this))
            return prose;
    }
    return nullptr;
}

// Its id comes from its bytes, so that pictures which wait in the drafts of two tabs cannot clash.
QString EditorTab::addPicture(const QByteArray &data)
{
    const QByteArray digest = QCryptographicHash::hash(data, QCryptographicHash::Sha256);
    return m_newPictures.emplace_back(QString(digest.toHex().first(6)), data).address();
}

void EditorTab::addRow(QWidget *row, bool stretches)
{
    m_rows->insertWidget(m_rows->count() - 1, row, stretches ? 1 : 0);
}

void EditorTab::showRow(QWidget *widget, bool isShown)
{
    while (widget->parent() != this)
        widget = widget->parentWidget();
    setShown(*widget, isShown);
}

QLineEdit *EditorTab::addLine(const char *name, const QString &label, const QString &placeholder)
{
    auto *line = new QLineEdit(this);
    line->setPlaceholderText(placeholder);
    addRow(labelledRow(label, {line}, this, m_labelWidth));
    return addField(line, name, &QLineEdit::textEdited);
}

ProseEdit *EditorTab::addProse(const char *name, const QString &label, int lines,
                               ProseEdit::Enter enter)
{
    ProseEdit *prose = makeProse(lines, enter, ProseEdit::Holds::Quantities);
    prose->setAccessibleName(label);
    addRow(columnWidget({plainLabel({}, label, this), {prose, 1}}, this), lines == 0);
    return addField(prose, name, &ProseEdit::textChanged);
}

QComboBox *EditorTab::addPartChoice(const char *name, const QString &label)
{
    auto *box = new Unwheeled<QComboBox>(name, label, this);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMaxVisibleItems(24);
    addRow(labelledRow(label, {{box, 1}}, this, m_labelWidth));
    return box;
}

QComboBox *EditorTab::addChoice(const char *name, const QString &label, const QStringList &items)
{
    QComboBox *box = addPartChoice(name, label);
    box->addItems(items);
    return addField(box, name, &QComboBox::activated);
}

QCheckBox *EditorTab::addCheck(const char *name, const QString &text)
{
    auto *box = new QCheckBox(text, this);
    addRow(box);
    return addField(box, name, &QCheckBox::clicked);
}

QPushButton *EditorTab::addButton(const char *name, const QString &text,
                                  const std::function<void()> &perform)
{
    QPushButton *button = pushButton(name, text, this, perform);
    addRow(button);
    return button;
}

CheckTable *EditorTab::addCheckTable(const char *name, const QString &subject,
                                     const QStringList &columns)
{
    auto *table = new CheckTable(subject, columns, this);
    addRow(table);
    return addField(table, name, &CheckTable::edited);
}

QLabel *EditorTab::addHeading(const QString &text)
{
    QLabel *heading = groupHeading(text, this);
    heading->setContentsMargins(0, 8, 0, 0);
    addRow(heading);
    return heading;
}

QLabel *EditorTab::addNote(const QString &text)
{
    QLabel *note = mutedNote({}, text, this);
    addRow(note);
    return note;
}

std::optional<double> EditorTab::numberIn(const QLineEdit &line, double most)
{
    if (line.text().trimmed().isEmpty())
        return std::nullopt;
    const double value = parseNumber(line.text());
    if (value < 0 || value > most)
        throw Error(Tr::tr("%1 must lie between 0 and %2.")
                        .arg(line.accessibleName(), QLocale().toString(qint64(most))));
    return value;
}

void EditorTab::setNumber(QLineEdit &line, std::optional<double> value)
{
    line.setText(value ? NumberFormat().exact(*value) : QString());
}

} // namespace plab
