#pragma once

// Where a task that is answered on a figure is answered, and what it is about there.

#include "core/geometry/line.h"
#include "lessons/content/work.h"

namespace plab {

// A sketch has this many heights, evenly spaced from the first epoch that the curve shows to the
// last.
inline constexpr int kMostSketchPoints = 11;

Panel panelOf(const Task &task);
// The page's own options. A curve that is to be sketched keeps one range, which gives nothing away.
PanelOptions optionsShown(const Page &page, const Work &work, Panel panel);

// For a plane's task: the layer whose inputs the plane shows.
int layerOf(PageTask task, const Network &network);

// The line that a task of that family is about.
Line askedLine(PageTask task, const Work &work);

// For a sketch.
std::vector<std::int64_t> sketchEpochs(const Page &page, const Setup &setup);
Box sketchBox(const Page &page, const Setup &setup);

// The line through the first two points of an answer's marks.
Line lineThrough(std::span<const double> marks);

} // namespace plab
