#include "lessons/plots/drawing/text.h"

#include "lessons/base/markup.h"
#include "lessons/base/math/parser.h"
#include "lessons/base/tr.h"

#include <QFontMetricsF>
#include <QTextBoundaryFinder>

namespace plab {

namespace {

// How far above the baseline the middle of a line is, in ems.
constexpr double kMiddle = 0.35;

// A line may break after a space, or where Chinese and its neighbours allow.
QStringList wordsOf(const QString &text)
{
    constexpr char16_t kFirstIdeographic = 0x2e80;
    QStringList parts;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0, end = 0; (end = finder.toNextBoundary()) > 0;) {
        if (end == text.size() || text[end - 1] == u' '
            || std::max(text[end - 1], text[end]).unicode() >= kFirstIdeographic) {
            parts << text.mid(start, end - start);
            start = end;
        }
    }
    return parts;
}

// Punctuation stays with the formula that it touches.
QStringList unbreakableParts(const QString &text, const Font &font, double width)
{
    QStringList parts;
    const auto add = [&parts](const QString &part, bool mayBreak) {
        mayBreak || parts.isEmpty() ? parts.append(part) : void(parts.last() += part);
    };
    for (const markup::Piece &piece : markup::split(text)) {
        QStringList inner = piece.isFormula() ? QStringList(piece.text) : wordsOf(piece.text);
        if (piece.isFormula() && textWidth(piece.source() + u'.', font) > width)
            inner = math::breakablePieces(piece.text);
        for (int index = 0; index < inner.size(); ++index)
            add(markup::Piece{inner[index], piece.kind}.source(),
                index > 0 || (!parts.isEmpty() && parts.last().endsWith(u' ')));
    }
    return parts;
}

std::vector<std::pair<QString, QRectF>> linesOfNotes(const QRectF &area, const QStringList &notes,
                                                     const Style &style)
{
    std::vector<std::pair<QString, QRectF>> lines;
    const Font font = style.smallFont();
    QPointF centre(area.center().x(), area.top() + 11 * style.unit());
    for (const QString &note : notes) {
        for (const QString &line : wrapText(note, font, area.width() - 10 * style.unit()))
            centre.ry() += lines.emplace_back(line, tagRect(centre, line, font)).second.height();
    }
    return lines;
}

} // namespace

void drawTypeset(QPainter &painter, const TextSink::Line &line, const QColor &colour,
                 const TermStyle &terms)
{
    const math::Box &box = line.box;
    for (const auto &[term, rect] : terms ? box.terms() : decltype(box.terms())()) {
        if (const QColor glow = terms(term).glow; glow.isValid()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(glow);
            painter.drawRoundedRect(rect.translated(line.origin).adjusted(-2, 0, 2, 0), 3, 3);
        }
    }
    std::vector<QColor> colours;
    for (const math::Box::Run &run : box.runs) {
        const QColor own = terms && !run.term.isEmpty() ? terms(run.term).colour : QColor();
        const QColor wrong = colour.lightness() > 128 ? Style::kWrongOnDark : Style::kWrongOnLight;
        colours.push_back(run.isFault ? wrong : own.isValid() ? own : colour);
    }
    if (!box.shapes.isEmpty())
        painter.fillPath(box.shapes.translated(line.origin), colour);
    if (auto *sink = dynamic_cast<TextSink *>(painter.device()))
        return sink->take(painter, line, colours);

    // The text decides its direction. In a right-to-left window, a minus sign would change sides.
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    for (std::size_t index = 0; index < box.runs.size(); ++index) {
        painter.setPen(colours[index]);
        painter.setFont(box.runs[index].font);
        painter.drawText(line.origin + box.runs[index].origin, box.runs[index].text);
    }
}

double textWidth(const QString &text, const Font &font)
{
    return font.typeset(text).width;
}

double heightOf(const QString &text, const Font &font)
{
    const math::Box &box = font.typeset(text);
    const double middle = kMiddle * font.pixelSize();
    return 2 * std::max(box.ascent - middle, box.descent + middle);
}

QPointF drawText(QPainter &painter, const QRectF &rect, Qt::Alignment alignment,
                 const QString &text, Font font, const QColor &colour, const TermStyle &terms)
{
    constexpr int kSmallestPixels = 9;
    TextSink::Line line{.box = font.typeset(text), .text = text};
    while (line.box.width > rect.width() + 0.5 && font.pixelSize() > kSmallestPixels) {
        font.setPixelSize(std::clamp(int(font.pixelSize() * rect.width() / line.box.width) + 1,
                                     kSmallestPixels, font.pixelSize() - 1));
        line.box = font.typeset(text);
    }
    if (line.box.width > rect.width() + 0.5) {
        line.isCutShort = true;
        line.box = font.typeset(markup::literal(
            QFontMetricsF(font).elidedText(markup::toPlain(text), Qt::ElideRight, rect.width())));
    }
    line.anchorShare = alignment & Qt::AlignHCenter ? 0.5 : alignment & Qt::AlignRight ? 1 : 0;
    line.origin = {rect.left() + line.anchorShare * (rect.width() - line.box.width),
                   rect.center().y() + kMiddle * font.pixelSize()};
    if (!text.isEmpty())
        drawTypeset(painter, line, colour, terms);
    return line.origin;
}

QStringList wrapText(const QString &text, const Font &font, double width)
{
    if (textWidth(text, font) <= width)
        return text.isEmpty() ? QStringList() : QStringList(text);
    QStringList lines;
    for (const QString &word : unbreakableParts(text, font, width)) {
        if (!lines.isEmpty() && textWidth((lines.last() + word).trimmed(), font) <= width)
            lines.last() += word;
        else
            lines << word;
    }
    for (QString &line : lines)
        line = line.trimmed();
    return lines;
}

QRectF tagRect(QPointF centre, const QString &text, const Font &font)
{
    QRectF rect(0, 0, textWidth(text, font) + 0.55 * font.pixelSize(), 1.3 * font.pixelSize());
    rect.moveCenter(centre);
    return rect;
}

void drawTag(QPainter &painter, const QRectF &rect, const QString &text, const Font &font,
             const QColor &colour, const Style &style)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(style.paper, 0.9));
    painter.drawRoundedRect(rect, 4 * style.unit(), 4 * style.unit());
    drawText(painter, rect, Qt::AlignHCenter, text, font, colour);
}

QRectF drawTag(QPainter &painter, QPointF centre, const QString &text, const Font &font,
               const QColor &colour, const Style &style, const QRectF &bounds)
{
    QRectF rect = tagRect(centre, text, font);
    if (!bounds.isNull())
        rect = movedInside(rect, bounds);
    drawTag(painter, rect, text, font, colour, style);
    return rect;
}

QRectF movedInside(QRectF rect, const QRectF &bounds)
{
    rect.moveLeft(std::max(bounds.left(), std::min(rect.left(), bounds.right() - rect.width())));
    rect.moveTop(std::max(bounds.top(), std::min(rect.top(), bounds.bottom() - rect.height())));
    return rect;
}

void drawPending(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    drawNotes(painter, rect.translated(0, rect.height() / 2 - scene.style.lineHeight()),
              {Tr::tr("Computing…")}, scene);
}

void blockNotes(LabelPlacer &placer, const QRectF &area, const QStringList &notes,
                const Style &style)
{
    for (const auto &line : linesOfNotes(area, notes, style))
        placer.block(line.second);
}

void drawNotes(QPainter &painter, const QRectF &area, const QStringList &notes, const Scene &scene)
{
    const Style &style = scene.style;
    for (const QString &note : notes)
        scene.say(note);
    for (const auto &[line, rect] : linesOfNotes(area, notes, style))
        drawTag(painter, rect, line, style.smallFont(), style.ink, style);
}

} // namespace plab
