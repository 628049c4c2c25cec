#include "lessons/plots/drawing/text.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/svgpicture.h"

#include <QFontMetricsF>
#include <QTextBoundaryFinder>

namespace plab {

namespace {

template <typename Visit>
void forEachRun(const QString &text, const Font &font, Visit visit)
{
    if (!text.contains(u'*'))
        return visit(text, font);
    Font slanted = font;
    slanted.setItalic(true);
    bool italic = false;
    for (const QString &run : text.split(u'*')) {
        if (!run.isEmpty())
            visit(run, italic ? slanted : font);
        italic = !italic;
    }
}

// A line may break after a space, or where Chinese and its neighbours allow; not inside a formula.
QStringList unbreakableParts(const QString &text)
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

} // namespace

double textWidth(const QString &text, const Font &font)
{
    double width = 0;
    forEachRun(text, font, [&width](const QString &run, const Font &runFont) {
        width += runFont.advanceOf(run);
    });
    return width;
}

void drawText(QPainter &painter, const QRectF &rect, Qt::Alignment alignment, const QString &text,
              Font font, const QColor &colour)
{
    constexpr int kSmallestPixels = 9;
    QString shown = text;
    double width = textWidth(shown, font);
    if (width > rect.width() + 0.5) {
        const int fitting = int(font.pixelSize() * rect.width() / width);
        font.setPixelSize(std::max(fitting, std::min(kSmallestPixels, font.pixelSize())));
        if (fitting < kSmallestPixels)
            shown =
                QFontMetricsF(font).elidedText(markup::toPlain(text), Qt::ElideRight, rect.width());
        width = textWidth(shown, font);
    }
    const double share = alignment & Qt::AlignHCenter ? 0.5 : alignment & Qt::AlignRight ? 1 : 0;
    QPointF pen(rect.left() + share * rect.width(), rect.center().y() + 0.35 * font.pixelSize());
    // The text decides its direction. In a right-to-left window, a minus sign would change sides.
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    painter.setPen(colour);
    if (auto *svg = dynamic_cast<SvgPicture *>(painter.device()); svg && !shown.isEmpty()) {
        painter.setFont(font);
        return svg->drawLine(painter, pen, alignment, shown);
    }
    pen.rx() -= share * width;
    forEachRun(shown, font, [&](const QString &run, const Font &runFont) {
        painter.setFont(runFont);
        painter.drawText(pen, run);
        if (run.size() < shown.size())
            pen.rx() += runFont.advanceOf(run);
    });
}

QStringList wrapText(const QString &text, const Font &font, double width)
{
    if (textWidth(text, font) <= width)
        return text.isEmpty() ? QStringList() : QStringList(text);
    QStringList lines;
    for (const QString &word : unbreakableParts(text)) {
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

void drawNotes(QPainter &painter, const QRectF &area, const QStringList &notes, const Scene &scene)
{
    const Style &style = scene.style;
    const Font font = style.smallFont();
    QPointF centre(area.center().x(), area.top() + 14 * style.unit());
    for (const QString &note : notes) {
        scene.say(note);
        for (const QString &line : wrapText(note, font, area.width() - 20 * style.unit()))
            centre.ry() += drawTag(painter, centre, line, font, style.ink, style).height();
    }
}

} // namespace plab
