#include "lessons/widgets/markuplabel.h"

#include "lessons/base/markup.h"

#include <QPainter>
#include <QStyle>

namespace plab {

namespace {
constexpr double kGapBetweenLines = 2;
}

MarkupLabel::MarkupLabel(const QString &text, Fit fit, QWidget *parent) : QLabel(parent), m_fit(fit)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(fit == Fit::Wrap);
    setMarkup(text);
}

void MarkupLabel::setMarkup(const QString &text)
{
    if (std::exchange(m_markup, text) == text)
        return;
    setText(markup::toPlain(text));
    setAccessibleName(markup::toSpoken(text));
    updateGeometry();
}

const Font &MarkupLabel::typeface() const
{
    static_cast<QFont &>(m_font) = font();
    m_font.setPixelSize(fontInfo().pixelSize());
    return m_font;
}

std::vector<std::pair<QString, double>> MarkupLabel::linesFor(double width) const
{
    std::vector<std::pair<QString, double>> lines;
    const Font &font = typeface();
    for (const QString &paragraph : m_markup.split(u'\n')) {
        for (const QString &line : m_fit == Fit::Wrap
                                       ? wrapText(paragraph, font, width - 2 * margin())
                                       : QStringList(paragraph))
            lines.emplace_back(line, std::max<double>(fontMetrics().height(), heightOf(line, font))
                                         + (lines.empty() ? 0 : kGapBetweenLines));
    }
    return lines;
}

int MarkupLabel::heightForWidth(int width) const
{
    double height = 2 * margin();
    for (const auto &line : linesFor(width))
        height += line.second;
    return int(std::ceil(height));
}

QSize MarkupLabel::sizeHint() const
{
    const int whole = int(std::ceil(textWidth(m_markup, typeface()))) + 2 * margin();
    const int width = m_fit == Fit::Wrap ? std::min(whole, 20 * fontInfo().pixelSize()) : whole;
    return {width, heightForWidth(width)};
}

QSize MarkupLabel::minimumSizeHint() const
{
    return m_fit == Fit::Wrap ? QSize(1, fontMetrics().height()) : sizeHint();
}

void MarkupLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawFrame(&painter);
    painter.setRenderHint(QPainter::Antialiasing);
    double top = margin() + (height() - heightForWidth(width())) / 2.0;
    for (const auto &[line, height] : linesFor(width())) {
        drawText(painter, QRectF(margin(), top, width() - 2 * margin(), height),
                 QStyle::visualAlignment(layoutDirection(), alignment()), line, typeface(),
                 palette().color(foregroundRole()));
        top += height;
    }
}

} // namespace plab
