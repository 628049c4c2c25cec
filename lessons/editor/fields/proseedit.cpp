#include "lessons/editor/fields/proseedit.h"

#include "lessons/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QRegularExpression>
#include <QTimer>

namespace plab {

namespace {

QString withPlainBreaks(QString text)
{
    return text.replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

QString pictureFileIn(const QMimeData &data)
{
    static const QRegularExpression suffix(R"(\.(png|jpe?g)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString path = data.urls().value(0).toLocalFile();
    return path.contains(suffix) ? path : QString();
}

bool endsInFormula(const QString &text)
{
    static const QRegularExpression fence(R"((?<!\\)\$+)");
    bool isOpen = false;
    for (auto fences = fence.globalMatch(text); fences.hasNext(); fences.next())
        isOpen = !isOpen;
    return isOpen;
}

} // namespace

QString typedText(const QPlainTextEdit &field)
{
    return withPlainBreaks(field.document()->toRawText());
}

ProseEdit::ProseEdit(const QuantityWords &words, int lines, Enter enter, Holds holds,
                     QWidget *parent)
    : QPlainTextEdit(parent), m_words(words), m_lines(lines), m_enter(enter), m_holds(holds)
{
    setTabChangesFocus(true);
    setMinimumWidth(60);
    setSizePolicy(QSizePolicy::Ignored, lines > 0 ? QSizePolicy::Fixed : QSizePolicy::Expanding);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ProseEdit::fitHeight);
    connect(this, &QPlainTextEdit::textChanged, this, &ProseEdit::markQuantities);
    fitHeight();
}

void ProseEdit::fitHeight()
{
    constexpr int kMostLines = 10;
    if (m_lines == 0)
        return;
    // This kind of document measures its height in lines.
    const int lines = std::clamp(int(document()->size().height()), m_lines, kMostLines);
    setVerticalScrollBarPolicy(lines < kMostLines ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setFixedHeight(lines * fontMetrics().lineSpacing() + 2 * frameWidth()
                   + int(2 * document()->documentMargin()) + 1);
}

void ProseEdit::markQuantities()
{
    const Style style = styleOf(*this);
    QList<QTextEdit::ExtraSelection> marks;
    for (const Mention &mention : mentionsIn(toPlainText())) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
        mark.cursor.setPosition(int(mention.start));
        mark.cursor.setPosition(int(mention.start + mention.length()), QTextCursor::KeepAnchor);
        if (m_words.title(mention.words).isEmpty() && m_words.nameOf(mention.words).isEmpty()) {
            mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            mark.format.setUnderlineColor(style.wrong);
            mark.format.setForeground(style.wrong);
        } else {
            mark.format.setBackground(faded(style.accent, Style::kDeepestTint));
        }
        marks << mark;
    }
    setExtraSelections(marks);
}

QString ProseEdit::rawSource() const
{
    return m_words.inNames(document()->toRawText());
}

QString ProseEdit::source() const
{
    return m_words.inNames(typedText(*this));
}

void ProseEdit::setSource(const QString &text)
{
    setPlainText(m_words.inWords(text));
}

std::vector<QString> ProseEdit::items() const
{
    std::vector<QString> all;
    for (const QString &item : rawSource().split(QChar::ParagraphSeparator, Qt::SkipEmptyParts))
        all.push_back(withPlainBreaks(item));
    return all;
}

void ProseEdit::setItems(const std::vector<QString> &items)
{
    QStringList all(items.begin(), items.end());
    setSource(all.replaceInStrings("\n", QString(QChar::LineSeparator)).join(u'\n'));
}

void ProseEdit::insertSnippet(const QString &snippet)
{
    QTextCursor cursor = textCursor();
    const int start = cursor.selectionStart();
    const int from = int(snippet.indexOf(u'‹'));
    const int to = int(snippet.indexOf(u'›'));
    if (from < 0 || to < from) {
        cursor.insertText(snippet);
    } else if (cursor.hasSelection()) {
        cursor.insertText(snippet.first(from) + cursor.selectedText() + snippet.sliced(to + 1));
    } else {
        cursor.insertText(QString(snippet).remove(to, 1).remove(from, 1));
        cursor.setPosition(start + from);
        cursor.setPosition(start + to - 1, QTextCursor::KeepAnchor);
    }
    setTextCursor(cursor);
    setFocus();
}

void ProseEdit::insertFormula(const QString &tex)
{
    const QString before = toPlainText().first(textCursor().selectionStart());
    if (endsInFormula(before))
        return insertSnippet(tex);
    // Two formulas that touch would read as the fence of a displayed one.
    insertSnippet((before.endsWith(u'$') ? " $" : "$") + tex + u'$');
}

void ProseEdit::insertParagraph(const QString &snippet)
{
    // Not into the formula that is being typed, but after it.
    if (const int end = textCursor().selectionEnd(); endsInFormula(toPlainText().first(end))) {
        static const QRegularExpression closing(R"((?<!\\)\$+)");
        QTextCursor after = textCursor();
        after.setPosition(std::max(end, int(closing.match(toPlainText(), end).capturedEnd())));
        setTextCursor(after);
    }
    const QString gap = m_enter == Enter::Leaves       ? QString()
                        : m_enter == Enter::StartsItem ? QString(2, QChar::LineSeparator)
                                                       : QString("\n\n");
    insertSnippet((textCursor().selectionStart() == 0 ? QString() : gap) + snippet + gap);
}

void ProseEdit::insertQuantity(const QString &name)
{
    insertPlainText(m_words.inWords(u'{' + name + u'}'));
    setFocus();
}

bool ProseEdit::canInsertFromMimeData(const QMimeData *data) const
{
    return QPlainTextEdit::canInsertFromMimeData(data)
           || (m_holds >= Holds::Pictures && (data->hasImage() || !pictureFileIn(*data).isEmpty()));
}

void ProseEdit::insertFromMimeData(const QMimeData *data)
{
    const QString path = pictureFileIn(*data);
    // A word processor offers a picture of the text that it copies, and a browser the address of
    // the picture.
    const bool hasWords = !data->text().trimmed().isEmpty() && !data->text().contains("://");
    if (m_holds < Holds::Pictures || (path.isEmpty() && (!data->hasImage() || hasWords)))
        return insertPlainText(m_words.inWords(data->text()));
    // Later, so that the program which it was dragged from is not kept waiting on a dialog.
    const QImage image = path.isEmpty() ? data->imageData().value<QImage>() : QImage();
    QTimer::singleShot(0, this, [this, path, image] { emit pictureOffered(path, image); });
}

// Another page may have other words for a quantity, so its name is what is copied.
QMimeData *ProseEdit::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(m_words.inNames(withPlainBreaks(textCursor().selectedText())));
    return data;
}

void ProseEdit::keyPressEvent(QKeyEvent *event)
{
    if (m_enter == Enter::Leaves && event->matches(QKeySequence::InsertParagraphSeparator))
        focusNextChild();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void ProseEdit::focusInEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusInEvent(event);
    emit entered();
}

void ProseEdit::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitHeight();
    else if (event->type() == QEvent::PaletteChange)
        markQuantities();
}

} // namespace plab
