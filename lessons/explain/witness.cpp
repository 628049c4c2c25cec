#include "lessons/explain/witness.h"

#include <cmath>

namespace plab {

bool hasTwoClasses(const Setup &setup)
{
    return setup.coding() && setup.data->outputs() == 1;
}

const Separability *SeparabilityCheck::of(const Setup &setup, const Delivery &delivery)
{
    // There is no telling how long the linear program takes, so it always goes to a worker.
    return m_answer.of(
        {setup.data}, {}, INFINITY, delivery,
        [data = setup.data](const CancelCheck &) { return separability(data->source().training); });
}

} // namespace plab
