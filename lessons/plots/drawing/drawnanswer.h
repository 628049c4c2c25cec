#pragma once

// A student's answer on a figure: a point, a shaded side, a line or a sketched curve. It is painted
// over the figure's plot.

#include "lessons/plots/drawing/figure.h"

namespace plab {

class DrawnAnswer
{
public:
    // Gives the answer's marks for each place that the pointer comes to.
    using Drag = std::function<std::vector<double>(QPointF pointer)>;

    DrawnAnswer(PageTask task, const Work &work, const Viewport &viewport);

    // The active one can be changed, and so has stops for the keyboard.
    void paint(QPainter &painter, const Scene &scene, bool isActive) const;
    Drag dragFrom(QPointF press) const;

private:
    // The grid that marks snap to, so that round numbers can be hit.
    Point step() const;
    Point snapped(QPointF place) const;
    std::vector<Point> points() const;
    void paintSide(QPainter &painter, const Style &style) const;
    void addStops(const Scene &scene) const;
    Drag sketchFrom(QPointF press) const;

    PageTask m_task;
    Viewport m_viewport;
    std::vector<double> m_marks;
    bool m_isAnswered = false;
    Line m_line;                        // whose side is to be shaded
    std::vector<std::int64_t> m_epochs; // of a sketch
};

// Those of the tasks on show that are answered in this panel. The scene needs the description that
// the panel has just filled in.
void paintDrawnAnswers(QPainter &painter, const Page &page, const Work &work, Panel panel,
                       const Scene &scene, std::optional<int> active = {});

} // namespace plab
