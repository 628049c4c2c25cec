#pragma once

// Says in a sentence what a run has just done, or why it cannot go on.

#include "lessons/explain/readout.h"

namespace plab {

// What just happened, with the numbers, in markup.
QString narrate(const Readout &readout);
// The loss and the number of rows that are right, with the weights held still.
QString scoreInWords(const Readout &readout);
QString divergenceCause(const Run &run, const NumberFormat &format);
QString flawInWords(const Flaw &flaw, const Setup &setup);

} // namespace plab
