#include "lessons/page/richtext.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/files/course.h"
#include "lessons/widgets/screenreader.h"

#include <QAbstractTextDocumentLayout>
#include <QAccessible>
#include <QDesktopServices>
#include <QTextBlock>
#include <QTextList>
#include <QToolTip>

#include <cmath>

namespace plab {

namespace {

// Stands in for a star that Markdown must not see. A backslash would show in code.
constexpr QChar kTimes = u'\uf8f0';
// An invisible description, since Qt drops a picture that has none.
constexpr QChar kNoDescription = u'\u2060';
// The parser's flag that makes _word_ underlined, for which Qt has no name.
constexpr int kUnderlineFeature = 0x4000;

QString withUnbrokenFormulas(QString markdown)
{
    static const QRegularExpression spacedOperator(R"((?<=[^\s|]) ([−+=]) (?=[^\s|]))");
    return markdown.replace(spacedOperator, "\u00a0\\1\u00a0");
}

// The time that Qt takes to read Markdown can grow with the square of a paragraph's length.
bool isTooSlowToParse(const QString &markdown)
{
    constexpr double kMostCost = 8000.0 * 8000;
    double cost = 0;
    for (const QStringView paragraph : QStringTokenizer(markdown, u"\n\n"))
        cost += double(paragraph.size()) * double(paragraph.size());
    return cost > kMostCost;
}

// Qt makes one picture of each piece of a description, such as an italic word.
void describePictures(QTextDocument &document)
{
    const QString picture = QChar(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document.find(picture); !found.isNull();
         found = document.find(picture, found)) {
        const QTextImageFormat first = found.charFormat().toImageFormat();
        QString description = first.stringProperty(QTextFormat::ImageAltText);
        for (QTextCursor next = found;
             document.characterAt(next.position()) == picture
             && next.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor)
             && next.charFormat().toImageFormat().name() == first.name();
             found = next)
            description += next.charFormat().stringProperty(QTextFormat::ImageAltText);
        description = description.remove(kNoDescription).simplified();
        QTextCharFormat note;
        note.setFontItalic(true);
        found.insertText(description.isEmpty() ? Tr::tr("[Picture not shown]")
                                               : Tr::tr("[Picture not shown: %1]").arg(description),
                         note);
    }
}

// So that a link is not told by its colour alone.
void underlineLinks(const QTextBlock &block)
{
    QTextCharFormat dotted;
    dotted.setUnderlineStyle(QTextCharFormat::DotLine);
    QTextCursor cursor(block);
    for (const QTextLayout::FormatRange &range : block.textFormats()) {
        if (!range.format.isAnchor())
            continue;
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(dotted);
    }
}

} // namespace

void LessonDocument::setLessonText(const QString &markdown, const QFont &font)
{
    setUndoRedoEnabled(false);
    setDocumentMargin(0);
    setIndentWidth(1.3 * font.pixelSize());
    setDefaultFont(font);
    if (isTooSlowToParse(markdown))
        return setPlainText(markdown);
    // Without HTML, "a <b" stays text, and a stray tag cannot swallow the rest of the page.
    setMarkdown(withUnbrokenFormulas(markup::withProductsAs(kTimes, markdown))
                    .replace("![]", QString("![%1]").arg(kNoDescription)),
                (MarkdownFeatures(MarkdownDialectGitHub) | MarkdownNoHTML) & ~kUnderlineFeature);
    QTextCursor cursor(this);
    cursor.beginEditBlock();
    describePictures(*this);
    for (QTextCursor star = find(kTimes); !star.isNull(); star = find(kTimes, star))
        star.insertText("*");
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool continuesList = block.textList() && block.previous().textList();
        format.setTopMargin(block == begin() ? 0 : (continuesList ? 0.2 : 0.55) * font.pixelSize());
        format.setBottomMargin(0);
        format.setLineHeight(114, QTextBlockFormat::ProportionalHeight);
        // A quotation is how a lesson displays a formula.
        if (format.hasProperty(QTextFormat::BlockQuoteLevel)) {
            format.setLeftMargin(font.pixelSize());
            format.setRightMargin(0);
        }
        cursor.setPosition(block.position());
        cursor.setBlockFormat(format);
        underlineLinks(block);
    }
    cursor.endEditBlock();
}

// A null result would send Qt on to look for the file itself.
QVariant LessonDocument::loadResource(int, const QUrl &)
{
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

RichText::RichText(QWidget *parent) : QTextBrowser(parent), m_document(new LessonDocument(this))
{
    setDocument(m_document);
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { follow(link, true); });
    connect(this, &QTextBrowser::highlighted, this,
            [this](const QUrl &link) { follow(link, false); });
}

void RichText::setLessonText(const QString &markdown)
{
    if (std::exchange(m_markdown, markdown) == markdown)
        return;
    m_document->setLessonText(markdown, font());
    m_placeholders.clear();
    for (const QRegularExpressionMatch &match :
         placeholderPattern().globalMatch(m_document->toRawText()))
        m_placeholders.push_back({match.captured(1), int(match.capturedStart()), match.captured()});
    refreshAccess();
    m_heights.clear();
    setHidden(markdown.isEmpty());
    updateGeometry();
}

// Only text with links is worth a stop on the way through the window, unless it is read aloud.
void RichText::refreshAccess()
{
    nameByItsText(*this);
    setFocusPolicy(QAccessible::isActive() || m_markdown.value_or(QString()).contains("](")
                       ? Qt::StrongFocus
                       : Qt::ClickFocus);
}

void RichText::fill(const Experiment &experiment)
{
    if (!experiment.hasData())
        return;
    const Readout readout = experiment.readout();
    const Delivery later{[this, &experiment] { fill(experiment); }};
    QTextCursor cursor(m_document);
    int shift = 0;
    for (Placeholder &placeholder : m_placeholders) {
        placeholder.position += shift;
        const QString text = m_quantities.text(placeholder.name, readout, later)
                                 .value_or(u'{' + placeholder.name + u'}');
        if (text == placeholder.shown)
            continue;
        cursor.setPosition(placeholder.position);
        cursor.setPosition(placeholder.position + int(placeholder.shown.size()),
                           QTextCursor::KeepAnchor);
        QTextCharFormat live = cursor.charFormat();
        live.setFontWeight(QFont::Bold);
        cursor.insertText(text, live);
        shift += int(text.size() - std::exchange(placeholder.shown, text).size());
    }
    refreshAccess();
    const auto known = m_heights.find(width());
    if (!m_placeholders.empty() && known != m_heights.end()
        && (!isVisible() || m_document->size().height() > known->second)) {
        m_heights.clear();
        updateGeometry();
    }
}

int RichText::heightForWidth(int width) const
{
    if (!m_heights.contains(width)) {
        // Otherwise the browser would put its own width back at once.
        const QSignalBlocker blocker(m_document->documentLayout());
        const double shown = m_document->textWidth();
        m_document->setTextWidth(width);
        m_heights[width] = int(std::ceil(m_document->size().height()));
        m_document->setTextWidth(shown);
    }
    return m_heights[width];
}

void RichText::follow(const QUrl &link, bool isClick)
{
    const QPoint place = underMouse() ? QCursor::pos() : mapToGlobal(cursorRect().bottomLeft());
    if (link.scheme() == "term") {
        const std::vector<Page> &terms = course::glossary().pages;
        const auto term = std::ranges::find(terms, link.path(), &Page::id);
        if (term == terms.end())
            return;
        LessonDocument definition;
        definition.setLessonText("**" + courseText(term->title) + ".** " + courseText(term->text),
                                 font());
        QToolTip::showText(place, definition.toHtml(), this, {}, 60'000);
        announce(*this, definition.toPlainText());
    } else if (link.scheme() == "http" || link.scheme() == "https") {
        if (isClick)
            QDesktopServices::openUrl(link);
        else
            QToolTip::showText(place, link.toDisplayString().toHtmlEscaped(), this);
    } else {
        QToolTip::hideText();
    }
}

} // namespace plab
