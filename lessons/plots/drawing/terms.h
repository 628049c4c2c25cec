#pragma once

// Ties the variables of formulas, such as h₁ or w₂₁, to a network's neurons and weights. A variable
// is known by its name alone, so a teacher's own formulas take part with no further markup.

#include "lessons/explain/focus.h"
#include "lessons/explain/readout.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

class Terms
{
public:
    // It is quick unless the network's shape or the notation has changed.
    void update(const Readout &readout);
    // Empty for a variable that is no part of the network.
    Focus focusOf(const QString &term) const { return m_parts.value(term); }
    // Gives each neuron's variables its colour, and lights up those that the focus is on.
    TermStyle styleFor(const Style &style, const Focus &focus) const;

    // A figure notes where it has drawn its formulas, to find the variable under the pointer.
    void forgetPlaces() { m_places.clear(); }
    void notePlaces(const math::Box &box, QPointF origin);
    Focus focusAt(QPointF point) const;

private:
    Network m_shape;
    Notation m_notation;
    QHash<QString, Focus> m_parts;
    std::vector<std::pair<QRectF, Focus>> m_places;
};

} // namespace plab
