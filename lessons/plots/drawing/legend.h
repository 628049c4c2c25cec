#pragma once

#include "lessons/plots/drawing/figure.h"

namespace plab {

// A key under a plot. It is drawn here, not by Qt Charts, whose legend would put the crosses
// and rings into a vector file as bitmaps.
class Legend
{
public:
    using Swatch = std::function<void(QPainter &painter, QPointF centre)>;

    explicit Legend(const Style &style) : m_style(style) {}

    void add(const QString &text, Swatch swatch, double swatchWidth = 16);
    void addLine(const QString &text, const QPen &pen);
    void addTint(const QString &text, const QColor &colour);
    // The two tints of a shaded plane.
    void addOutputTints(double confidence);
    // One entry for each class of the data, or the two ends of a quantity.
    void addClasses(const Readout &readout);
    void addTestRows(const Readout &readout);

    double height(double width) const;
    // What is left of the rectangle for the plot.
    QRectF above(const QRectF &rect) const { return rect.adjusted(0, 0, 0, -height(rect.width())); }
    void paint(QPainter &painter, const QRectF &rect, double top) const;

private:
    struct Entry
    {
        QString text;
        Swatch swatch;
        double swatchWidth;
        double width;
    };

    std::vector<std::span<const Entry>> lines(double width) const;

    const Style &m_style;
    std::vector<Entry> m_entries;
};

int classCountOf(const Dataset &data);
QString className(const Readout &readout, int index);

} // namespace plab
