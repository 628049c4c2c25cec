#pragma once

// Decides how a snapshot's numbers are written, and which of them are hidden. Whatever shows,
// prints or exports a number gets it from here.

#include "lessons/base/numberformat.h"
#include "lessons/explain/names.h"
#include "lessons/explain/snapshot.h"

namespace plab {

// A snapshot as one reader may see it: their number format, and "?" for what is hidden.
struct Readout
{
    const Snapshot &snapshot;
    NumberFormat format;
    Concealment concealment;
    Notation notation;

    Names names() const { return Names(snapshot.setup(), notation); }
    bool hides(Part part) const
    {
        return concealment.hides(part) || (part == Part::Outputs && !snapshot.results()->isKnown);
    }

    QString weight(WeightId id) const { return weight(snapshot.network(), id); }
    QString weight(const Network &network, WeightId id) const
    {
        return concealment.hides(id) ? "?" : format(notation.shown(id, network[id]));
    }
    // A number that the network worked out, as opposed to one that it was given.
    QString computed(double value, bool isKnown = true) const
    {
        return hides(Part::Outputs) || !isKnown ? "?" : format(value);
    }
    // Whether scores and rings would give nothing away.
    bool showsScore() const
    {
        return !snapshot.network().isEmpty() && !hides(Part::Outputs)
               && snapshot.hasReached(snapshot.data().rows() - 1);
    }
};

} // namespace plab
