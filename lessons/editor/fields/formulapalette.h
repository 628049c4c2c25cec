#pragma once

// The popup of common formulas and signs, and of the passages that are for one medium only.

#include "lessons/editor/fields/proseedit.h"

namespace plab {

// Opens under the button. What is chosen goes into the field at its cursor.
void showFormulaPalette(ProseEdit &field, QWidget &button);

} // namespace plab
