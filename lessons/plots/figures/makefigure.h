#pragma once

// Chooses the figure that draws each kind of panel.

#include "lessons/plots/drawing/figure.h"

namespace plab {

std::unique_ptr<Figure> makeFigure(Panel panel, const PanelOptions &options);

} // namespace plab
