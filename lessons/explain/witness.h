#pragma once

#include "core/geometry/separability.h"
#include "core/learning/setup.h"

#include <QFuture>

namespace plab {

bool hasTwoClasses(const Setup &setup);
// Of the raw training rows, on a worker. Asking again about the same data shares the answer, and
// asking about other data drops a question not yet begun. For the window's thread only.
QFuture<Separability> separabilityOf(const std::shared_ptr<const Dataset> &data);

} // namespace plab
