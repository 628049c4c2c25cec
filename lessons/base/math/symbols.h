#pragma once

// The TeX commands that stand for one symbol.

#include "lessons/base/math/node.h"

#include <optional>

namespace plab::math {

// Such as "α" for "alpha", and "tanh" for "tanh".
std::optional<Node> symbolNamed(const QString &command);
// A character as it is typed in a formula.
Node symbolFor(const QString &character);
// Such as "alpha" for α. LaTeX knows each of these without a package. Empty if there is none.
QString commandFor(QChar symbol);

} // namespace plab::math
