#pragma once

// Writes a formula on one line of plain text, to be seen or to be heard.

#include "lessons/base/math/node.h"

namespace plab::math {

// Such as "∂L/∂w₁", for a menu, a list or a message.
QString plainText(const Node &node);
// Such as "partial L over partial w 1", in the user's language.
QString spokenText(const Node &node);

} // namespace plab::math
