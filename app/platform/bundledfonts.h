#pragma once

// Finds fonts where the system does not offer them to Qt.

namespace plab {

// Offers Qt the fonts that the Linux archive carries, and on Windows the system's own, which the
// offscreen platform would not find. Call it once the application exists, before any text is set.
void addBundledFonts();

} // namespace plab
