#pragma once

#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/viewport.h"

#include <QPen>

#include <memory>

namespace plab {

struct Curve
{
    std::vector<Point> points;
    QPen pen;
};

// The grid, ticks, titles and curves of one plot, through Qt Charts.
class Axes
{
public:
    struct Layout
    {
        Box box;
        QString xTitle;
        QString yTitle;
        bool isPlane = false; // keeps the box's proportions
        bool wholeX = false;  // ticks on whole numbers only
        bool wholeY = false;
    };

    Axes();
    ~Axes();

    // Fits the plot and its labels into the rectangle, and returns where the plot is.
    const Viewport &place(const QRectF &rect, const Layout &layout, const Scene &scene);
    // Curves are cut off at the box.
    void paint(QPainter &painter, const Scene &scene, const std::vector<Curve> &curves = {});

    const Viewport &viewport() const { return m_viewport; }
    // The plot with its labels.
    const QRectF &bounds() const { return m_bounds; }

private:
    class Chart;

    std::unique_ptr<Chart> m_chart;
    Layout m_layout;
    Viewport m_viewport;
    QRectF m_bounds;
};

// Evenly spaced, with both ends.
std::vector<double> samplesOf(Range range, int count);
std::vector<Point> zipped(std::span<const double> xs, std::span<const double> ys);

} // namespace plab
