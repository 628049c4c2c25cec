#pragma once

// Paints and edits the cells of a CellGrid, with the same function that paints them for export.

#include "lessons/widgets/cellgrid.h"

namespace plab {

// It also paints the heading.
void installCellDelegate(CellGrid &grid, const PanelBody &panel);

} // namespace plab
