#pragma once

// Checks that the parts of a page fit each other, both when it is read and when it is edited.

#include "lessons/content/lesson.h"

namespace plab {

// Whether this layer, counted from 1, is a hidden one of two neurons.
bool isPlanarLayer(int number, const Network &network);
bool haveShapeOf(const std::vector<Rows> &weights, const Network &network);
bool controlFits(Control control, const Page &page, const Setup &setup);
// Throws InvalidKey if the page's panels, controls or task do not fit its data and layers.
void checkPage(const Page &page, const QString &path);

} // namespace plab
