#pragma once

// The axes of one plot, with its curves and bars. This is the only code that uses Qt Charts.

#include "lessons/plots/drawing/legend.h"

#include <QGraphicsScene>

class QAbstractSeries;
class QBarSet;
class QChart;
class QLineSeries;
class QValueAxis;

namespace plab {

struct Curve
{
    std::vector<Point> points;
    QPen pen;
};

struct Bars
{
    std::vector<Point> tops;     // inside the plot, at whole numbers from left to right
    std::int64_t unfinished = 0; // the bar at this number is paler
};

// A figure calls place(), paints whatever lies under the grid, and then calls paint().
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

    // Fits the plot into the rectangle, and paints the labels, titles and legend around it.
    const Viewport &place(QPainter &painter, const QRectF &rect, Layout layout,
                          const Legend &legend, const Scene &scene);
    // Paints the frame, grid, curves and bars. Curves are cut off at the frame.
    void paint(QPainter &painter, const Scene &scene, const std::vector<Curve> &curves = {},
               const Bars &bars = {});

    const Viewport &viewport() const { return m_viewport; }
    // Of the title under the plot.
    double bottom() const { return m_bottom; }

private:
    void arrangeChart(const Viewport &viewport, Point tickSteps);
    void addSeries(QAbstractSeries *series);
    void setCurves(const std::vector<Curve> &curves);
    void paintBars(QPainter &painter, const Bars &bars, const QColor &colour);

    Viewport m_viewport;
    Point m_tickSteps;
    double m_bottom = 0;
    // The scene owns the chart, and the chart owns its axes and series.
    QGraphicsScene m_scene;
    QChart *m_chart = nullptr;
    QValueAxis *m_x = nullptr;
    QValueAxis *m_y = nullptr;
    QBarSet *m_bars = nullptr;
    QList<double> m_barHeights;
    std::vector<QLineSeries *> m_lines;
};

// Evenly spaced values, including both ends of the range.
std::vector<double> samplesOf(Range range, int count);

} // namespace plab
