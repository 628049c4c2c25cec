#include "lessons/page/lessondocument.h"

#include "lessons/base/math/parser.h"
#include "lessons/base/tr.h"

#include <QAbstractTextDocumentLayout>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextList>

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

// While Qt reads the Markdown, a formula's number stands between two of these.
constexpr QChar kFormulaMark = u'\uf8f1';
constexpr QChar kObject = QChar::ObjectReplacementCharacter;

constexpr int kFormulaObject = QTextFormat::UserObject;
constexpr int kPictureObject = QTextFormat::UserObject + 1;
constexpr int kIndex = QTextFormat::UserProperty;

// Gives the selection a centred paragraph of its own.
void setApart(QTextCursor &selection)
{
    selection.removeSelectedText();
    const QTextDocument &document = *selection.document();
    while (document.characterAt(selection.position()) == u' ')
        selection.deleteChar();
    if (!selection.atBlockStart())
        selection.insertBlock({});
    if (!selection.atBlockEnd()) {
        selection.insertBlock({});
        selection.movePosition(QTextCursor::PreviousBlock);
    }
    QTextBlockFormat centred = selection.blockFormat();
    centred.setAlignment(Qt::AlignHCenter);
    selection.setBlockFormat(centred);
}

// Qt may break a line on either side of an object, so a formula takes in the punctuation beside it.
std::pair<QString, QString> takePunctuation(QTextCursor &selection)
{
    const QTextDocument &document = *selection.document();
    int start = selection.selectionStart();
    int end = selection.selectionEnd();
    QString before;
    QString after;
    while (QStringView(u"([“„‘（").contains(document.characterAt(start - 1)))
        before.prepend(document.characterAt(--start));
    while (QStringView(u".,;:!?)]”’。，、；：？！）").contains(document.characterAt(end)))
        after += document.characterAt(end++);
    selection.setPosition(start);
    selection.setPosition(end, QTextCursor::KeepAnchor);
    return {before, after};
}

void spaceParagraphs(const QTextDocument &document, double em)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool continuesList = block.textList() && block.previous().textList();
        format.setTopMargin(block == document.begin() ? 0 : (continuesList ? 0.2 : 0.55) * em);
        format.setBottomMargin(0);
        // A line of formulas alone would otherwise be no deeper than its baseline.
        const bool isFormulasAlone = block.text().count(kObject) == block.length() - 1;
        format.setLineHeight((isFormulasAlone ? 0.4 : 0.17) * em,
                             QTextBlockFormat::LineDistanceHeight);
        if (format.hasProperty(QTextFormat::BlockQuoteLevel)) {
            format.setLeftMargin(em);
            format.setRightMargin(0);
        }
        QTextCursor(block).setBlockFormat(format);
        underlineLinks(block);
    }
}

} // namespace

LessonDocument::LessonDocument(QObject *parent) : QTextDocument(parent)
{
    setUndoRedoEnabled(false);
    documentLayout()->registerHandler(kFormulaObject, this);
    documentLayout()->registerHandler(kPictureObject, this);
}

void LessonDocument::setLessonText(const QString &markdown, const QFont &font)
{
    clear();
    m_formulas.clear();
    m_images.clear();
    m_liveNumbers.clear();
    static_cast<QFont &>(m_font) = font;
    m_font.setPixelSize(QFontInfo(font).pixelSize());
    setDocumentMargin(0);
    setIndentWidth(1.3 * m_font.pixelSize());
    setDefaultFont(font);
    if (isTooSlowToParse(markdown))
        return setPlainText(markdown);

    const std::vector<markup::Piece> pieces = markup::split(markdown, true);
    QString words;
    for (std::size_t index = 0; index < pieces.size(); ++index)
        words += pieces[index].isFormula() ? kFormulaMark + QString::number(index) + kFormulaMark
                                           : QString(pieces[index].text).remove(kFormulaMark);
    // Without HTML, "a <b" stays text, and a stray tag cannot swallow the rest of the page.
    setMarkdown(withUnbrokenFormulas(markup::withProductsAs(kTimes, words))
                    .replace("![]", QString("![%1]").arg(kNoDescription)),
                (MarkdownFeatures(MarkdownDialectGitHub) | MarkdownNoHTML) & ~kUnderlineFeature);

    QTextCursor cursor(this);
    cursor.beginEditBlock();
    insertPictures();
    for (QTextCursor star = find(kTimes); !star.isNull(); star = find(kTimes, star))
        star.insertText("*");
    insertFormulas(pieces);
    spaceParagraphs(*this, m_font.pixelSize());
    cursor.endEditBlock();
    for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(toRawText()))
        m_liveNumbers.push_back({int(match.capturedStart()), match.captured(1), match.captured()});
}

void LessonDocument::insertPictures()
{
    constexpr int kWidestDecoded = 1600;
    constexpr std::size_t kMostShown = 24;
    for (QTextCursor found = find(kObject); !found.isNull(); found = find(kObject, found)) {
        // Qt makes one picture of each piece of a description, such as an italic word.
        const QTextImageFormat first = found.charFormat().toImageFormat();
        QString description = first.stringProperty(QTextFormat::ImageAltText);
        for (QTextCursor next = found;
             characterAt(next.position()) == kObject
             && next.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor)
             && next.charFormat().toImageFormat().name() == first.name();
             found = next)
            description += next.charFormat().stringProperty(QTextFormat::ImageAltText);
        description = description.replace(kTimes, u'*')
                          .remove(kNoDescription)
                          .remove(QRegularExpression(kFormulaMark + QString("\\d+") + kFormulaMark))
                          .simplified();

        QTextCharFormat format;
        try {
            const auto stored = std::ranges::find(m_pictures, first.name(), &Picture::address);
            if (stored == m_pictures.end() || m_images.size() == kMostShown)
                throw Error(first.name());
            const QImage image = decodePicture(stored->data, kWidestDecoded);
            format.setObjectType(kPictureObject);
            format.setProperty(kIndex, int(m_images.size()));
            format.setToolTip(description.toHtmlEscaped());
            format.setProperty(QTextFormat::ImageAltText, description);
            m_images.emplace_back(image, QSizeF(image.size()) * m_font.pixelSize()
                                             / Style::kUsualFontPixels);
            setApart(found);
            found.insertText(kObject, format);
        } catch (const Error &) {
            format.setFontItalic(true);
            found.insertText(description.isEmpty()
                                 ? Tr::tr("[Picture not shown]")
                                 : Tr::tr("[Picture not shown: %1]").arg(description),
                             format);
        }
    }
}

void LessonDocument::insertFormulas(const std::vector<markup::Piece> &pieces)
{
    // About half of a narrow column. A longer formula may be broken before a sign.
    const double longestWhole = 12.0 * m_font.pixelSize();
    const QRegularExpression mark(kFormulaMark + QString("(\\d+)") + kFormulaMark);
    for (QTextCursor found = find(mark); !found.isNull(); found = find(mark, found)) {
        // Markdown can spell the mark as an entity, with any number.
        const std::size_t index = found.selectedText().remove(kFormulaMark).toUInt();
        if (index >= pieces.size())
            continue;
        const markup::Piece &piece = pieces[index];
        const QTextCharFormat around = found.charFormat();
        const auto [before, after] = takePunctuation(found);
        QStringList parts{piece.text};
        if (piece.kind == markup::Piece::Kind::DisplayedFormula)
            setApart(found);
        else if (plab::textWidth(piece.source(), m_font) > longestWhole)
            parts = math::breakablePieces(piece.text);
        found.removeSelectedText();
        for (int part = 0; part < parts.size(); ++part) {
            found.setCharFormat(around);
            insertFormula(found, (part == 0 ? before : "")
                                     + markup::Piece{parts[part], piece.kind}.source()
                                     + (part + 1 == parts.size() ? after : ""));
        }
    }
}

void LessonDocument::insertFormula(QTextCursor &cursor, const QString &text)
{
    QTextCharFormat format = cursor.charFormat();
    Font font = m_font;
    font.setBold(format.fontWeight() > QFont::Normal);
    format.setObjectType(kFormulaObject);
    format.setProperty(kIndex, int(m_formulas.size()));
    // Only this alignment lets an object hang below the baseline, but it takes as much room there
    // as above.
    const bool isDeep = font.typeset(text).descent > 0.4 * font.pixelSize();
    format.setVerticalAlignment(isDeep ? QTextCharFormat::AlignMiddle
                                       : QTextCharFormat::AlignNormal);
    m_formulas.push_back({text, text, font});
    cursor.insertText(kObject, format);
}

bool LessonDocument::fill(const QuantityLookup &lookUp)
{
    bool hasChanged = false;
    QTextCursor cursor(this);
    int shift = 0;
    for (LiveNumber &number : m_liveNumbers) {
        number.position += shift;
        const QString text = lookUp(number.name).value_or(u'{' + number.name + u'}');
        if (text == number.shown)
            continue;
        cursor.setPosition(number.position);
        cursor.setPosition(number.position + int(number.shown.size()), QTextCursor::KeepAnchor);
        QTextCharFormat live = cursor.charFormat();
        live.setFontWeight(QFont::Bold);
        cursor.insertText(text, live);
        shift += int(text.size() - std::exchange(number.shown, text).size());
        hasChanged = true;
    }

    bool hasNewFormula = false;
    for (PlacedFormula &formula : m_formulas) {
        const QString shown = formula.source.contains(u'{')
                                  ? withPlaceholdersFilled(formula.source, lookUp)
                                  : formula.source;
        hasNewFormula = std::exchange(formula.shown, shown) != shown || hasNewFormula;
    }
    if (hasNewFormula)
        markContentsDirty(0, characterCount());
    return hasChanged || hasNewFormula;
}

QString LessonDocument::worded(QString (*wordsOf)(const QString &), int from, int to) const
{
    const QString all = toPlainText();
    QString text;
    QTextCursor cursor(begin());
    for (int at = from; at < std::min<qsizetype>(to, all.size()); ++at) {
        if (all[at] != kObject) {
            text += all[at];
            continue;
        }
        cursor.setPosition(at + 1);
        const QTextCharFormat format = cursor.charFormat();
        if (format.objectType() == kPictureObject)
            text += Tr::tr("[Picture: %1]").arg(format.stringProperty(QTextFormat::ImageAltText));
        else if (format.objectType() == kFormulaObject)
            text += (at > 0 && all[at - 1] == kObject ? " " : "")
                    + wordsOf(m_formulas[format.intProperty(kIndex)].shown).trimmed();
    }
    return text;
}

QString LessonDocument::termAt(QPointF point) const
{
    for (const PlacedFormula &formula : m_formulas) {
        for (const auto &[term, rect] : formula.terms) {
            if (rect.contains(point))
                return term;
        }
    }
    return {};
}

double LessonDocument::roomAt(int position) const
{
    const QTextBlock block = findBlock(position);
    const int indent =
        block.blockFormat().indent() + (block.textList() ? block.textList()->format().indent() : 0);
    return textWidth() <= 0 ? 1e6
                            : std::max(20.0, textWidth() - 2 * documentMargin()
                                                 - block.blockFormat().leftMargin()
                                                 - indent * indentWidth() - 1);
}

QSizeF LessonDocument::intrinsicSize(QTextDocument *, int position, const QTextFormat &format)
{
    const int index = format.intProperty(kIndex);
    if (format.objectType() == kPictureObject) {
        const QSizeF natural = m_images[index].second;
        const QSizeF most(roomAt(position), 30.0 * m_font.pixelSize());
        return natural.scaled(natural.boundedTo(most), Qt::KeepAspectRatio);
    }
    const math::Box &box = m_formulas[index].font.typeset(m_formulas[index].shown);
    // Scripts may reach into the space between the lines, which then stay evenly spaced.
    const double em = m_font.pixelSize();
    const double slack = box.height() > 1.6 * em ? 0 : 0.15 * em;
    if (format.toCharFormat().verticalAlignment() != QTextCharFormat::AlignMiddle)
        return {std::min(box.width, roomAt(position)),
                std::max(box.ascent - slack, QFontMetricsF(m_font).ascent())};
    const double middle = QFontMetricsF(m_font).xHeight() / 4;
    return {std::min(box.width, roomAt(position)),
            2 * (std::max(box.ascent - middle, box.descent + middle) - slack)};
}

void LessonDocument::drawObject(QPainter *painter, const QRectF &rect, QTextDocument *,
                                int position, const QTextFormat &format)
{
    const int index = format.intProperty(kIndex);
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (format.objectType() == kPictureObject) {
        const QImage &image = m_images[index].first;
        // Painting alone shrinks a picture coarsely. A PDF keeps all its pixels.
        const bool isOnScreen = painter->paintEngine()->type() == QPaintEngine::Raster;
        const QSize pixels = (rect.size() * painter->device()->devicePixelRatio()).toSize();
        return painter->drawImage(
            rect, isOnScreen && pixels.width() < image.width()
                      ? image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                      : image);
    }

    // What is too wide for the column shrinks to fit it.
    PlacedFormula &formula = m_formulas[index];
    const math::Box box = formula.font.typeset(formula.shown);
    const double scale = box.width > rect.width() + 1 ? rect.width() / box.width : 1;
    const QTextBlock block = findBlock(position);
    const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
    const double baseline =
        documentLayout()->blockBoundingRect(block).top() + line.y() + line.ascent();
    const QTransform placement(scale, 0, 0, scale, rect.left(), baseline);
    formula.terms = box.terms();
    for (auto &term : formula.terms)
        term.second = placement.mapRect(term.second);
    painter->save();
    painter->setTransform(placement, true);
    drawTypeset(*painter, {box}, painter->pen().color(), m_termStyle);
    painter->restore();
}

// A null result would send Qt on to look for the file itself.
QVariant LessonDocument::loadResource(int, const QUrl &)
{
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

} // namespace plab
