#pragma once

// Lets a caller abandon a long computation.

#include <functional>

namespace plab {

// Called now and then during a pass over many rows. It may throw to abandon the pass.
using CancelCheck = std::function<void()>;

} // namespace plab
