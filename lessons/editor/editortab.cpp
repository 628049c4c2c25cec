#include "lessons/editor/editortab.h"

#include "lessons/base/error.h"
#include "lessons/base/numberformat.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/editor/checktable.h"
#include "lessons/widgets/smallwidgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTextDocument>

namespace plab {

EditorTab::EditorTab() : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins(6, 8, 6, 6);
    m_form->setVerticalSpacing(5);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void EditorTab::showDraft(const Draft &draft)
{
    const QScopedValueRollback loading(m_isLoading, true);
    m_part = draft.part;
    load(draft.page);
    // A long line should show its beginning.
    for (QLineEdit *line : findChildren<QLineEdit *>())
        line->setCursorPosition(0);
    m_editedFields = {draft.fields.keyBegin(), draft.fields.keyEnd()};
    for (const auto &[place, text] : draft.fields.asKeyValueRange()) {
        if (auto *line = qobject_cast<QLineEdit *>(m_fields[place]))
            line->setText(text);
        else if (auto *box = qobject_cast<QPlainTextEdit *>(m_fields[place]))
            box->setPlainText(text);
    }
}

Draft EditorTab::draft(const Page &page, const QString &problem) const
{
    Draft kept{draftPage(page), {}, problem, m_part};
    for (const int place : m_editedFields) {
        const auto *line = qobject_cast<QLineEdit *>(m_fields[place]);
        const auto *box = qobject_cast<QPlainTextEdit *>(m_fields[place]);
        kept.fields[place] = line ? line->text() : box ? box->document()->toRawText() : QString();
    }
    return kept;
}

Page EditorTab::draftPage(Page page) const
{
    try {
        store(page);
    } catch (const Error &) {
        // The field that cannot be read is kept as text.
    }
    return page;
}

void EditorTab::noteEdit(const QWidget *field)
{
    if (m_isLoading)
        return;
    m_editedFields << int(m_fields.indexOf(field));
    emit edited();
}

QLineEdit *EditorTab::addLine(const char *name, const QString &label, const QString &placeholder)
{
    auto *line = new QLineEdit(this);
    line->setAccessibleName(label);
    line->setPlaceholderText(placeholder);
    m_form->addRow(label, line);
    return addField(line, name, &QLineEdit::textEdited);
}

QPlainTextEdit *EditorTab::addText(const char *name, const QString &label, int lines)
{
    auto *text = new QPlainTextEdit(this);
    text->setAccessibleName(label);
    text->setTabChangesFocus(true);
    text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    text->setFixedHeight(lines * fontMetrics().lineSpacing() + 12);
    auto *group = new QWidget(this);
    QBoxLayout *layout = inColumn({new QLabel(label, group), text}, group);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    m_form->addRow(group);
    return addField(text, name, &QPlainTextEdit::textChanged);
}

QComboBox *EditorTab::addChoice(const char *name, const QString &label, const QStringList &items)
{
    auto *box = new QComboBox(this);
    box->setAccessibleName(label);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->addItems(items);
    m_form->addRow(label, box);
    return addField(box, name, &QComboBox::activated);
}

QCheckBox *EditorTab::addCheck(const char *name, const QString &text)
{
    auto *box = new QCheckBox(text, this);
    m_form->addRow(box);
    return addField(box, name, &QCheckBox::clicked);
}

QPushButton *EditorTab::addButton(const char *name, const QString &text,
                                  const std::function<void()> &perform)
{
    QPushButton *button = pushButton(name, text, this, perform);
    m_form->addRow(button);
    return button;
}

CheckTable *EditorTab::addCheckTable(const char *name, const QString &subject,
                                     const QStringList &columns)
{
    auto *table = new CheckTable(subject, columns, this);
    m_form->addRow(table);
    return addField(table, name, &CheckTable::edited);
}

void EditorTab::addNote(const QString &text)
{
    QLabel *label = plainLabel({}, text, this);
    label->setAlignment(Qt::AlignTop);
    label->setForegroundRole(QPalette::PlaceholderText);
    m_form->addRow(label);
}

QString EditorTab::textIn(const QPlainTextEdit &field)
{
    return field.document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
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
