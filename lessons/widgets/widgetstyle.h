#pragma once

// Draws the standard widgets in the application's own look.

namespace plab {

// Fusion, with flat buttons and sliders and a focus ring that can be seen.
// The first call also installs the focus ring and the support for screen readers.
void useWidgetStyle(bool animated);

// A button that has this property set is filled with the accent colour.
inline constexpr const char *kPrimaryProperty = "primary";

} // namespace plab
