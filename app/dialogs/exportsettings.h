#pragma once

// Remembers the choices last made in the export dialog.

#include "lessons/plots/export/figureexport.h"

namespace plab {

Range widthRange(ExportOptions::Unit unit);
ExportOptions rememberedOptions();
void remember(const ExportOptions &options);

} // namespace plab
