#pragma once

// Whether a line can split a setup's two classes, with the line or the points that prove it.

#include "core/geometry/separability.h"
#include "lessons/explain/backgroundvalue.h"

namespace plab {

bool hasTwoClasses(const Setup &setup);

// Keeps the answer for the raw training rows until the data changes.
class SeparabilityCheck
{
public:
    // Null while a worker is still at it.
    const Separability *of(const Setup &setup, const Delivery &delivery);

private:
    BackgroundValue<Separability> m_answer;
};

} // namespace plab
