#pragma once

// Writes a table panel as LaTeX or Markdown.

#include "lessons/plots/figures/tablefigure.h"

namespace plab {

enum class TableMarkup { Latex, Markdown };

// The cells as they are shown. Special characters in a user's text are escaped.
QString tableText(const TableFigure &table, const Readout &readout, TableMarkup markup);

} // namespace plab
