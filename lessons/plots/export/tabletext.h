#pragma once

#include "lessons/plots/figures/tablefigure.h"

namespace plab {

enum class TableMarkup { Latex, Markdown };

// The cells as shown. Text from a user stays text.
QString tableText(const TableFigure &table, const Readout &readout, TableMarkup markup);

} // namespace plab
