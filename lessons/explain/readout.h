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
    bool isRushing = false; // the run plays too fast for the eye to follow single rows

    // If not, every panel shows the weights as they now are.
    bool showsTurns() const { return !isRushing && !concealment.hides(Part::Turn); }
    // The perceptron's turn that this moment is about, if any. Every panel then shows the row as it
    // was judged: by the weights before the update. Otherwise a wrong row would already look right.
    const RowTurn *guess() const
    {
        const std::optional<RowTurn> &turn = snapshot.rowTurn();
        return turn && showsTurns() && snapshot.setup().training.rule == Rule::Perceptron ? &*turn
                                                                                          : nullptr;
    }
    bool showsUpdate() const { return guess() && guess()->isDone; }
    const Network &shownNetwork() const
    {
        return showsUpdate() ? guess()->guesser : snapshot.network();
    }
    const LayerValues &shownOutput() const
    {
        return showsUpdate() ? snapshot.results()->guessOutput : snapshot.output();
    }
    const Score &shownScore() const
    {
        return showsUpdate() ? snapshot.results()->guessScore : snapshot.score();
    }
    // The row to point out. In a rush, that would only flicker.
    std::optional<int> activeRow() const
    {
        return !showsTurns() && snapshot.rowTurn() ? std::nullopt : snapshot.activeRow();
    }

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
    // As "2 → 1" if the update that is on show has changed it.
    QString changingWeight(WeightId id) const
    {
        const Network *before = !showsTurns() || hides(Part::Outputs) ? nullptr : snapshot.before();
        const bool hasChanged =
            before && (*before)[id] != snapshot.network()[id] && !concealment.hides(id);
        return hasChanged ? weight(*before, id) + " → " + weight(id) : weight(id);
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
