#pragma once

// Says in a sentence what a run has just done, or why it cannot go on.

#include "lessons/explain/readout.h"

namespace plab {

// What just happened, with the numbers, in markup.
struct Narration
{
    struct Line
    {
        QString label; // such as "Guess"; a remark has none
        QString text;
        QString ending; // a sentence that is kept in one piece
    };

    QString heading; // the moment, such as "Epoch 1, row 4"
    std::optional<bool> isRight;
    std::vector<Line> lines;

    // All of it as sentences.
    QString text() const;
};

Narration narrate(const Readout &readout);
QString verdictWord(bool isRight);
// The loss and the number of rows that are right, with the weights held still.
QString scoreInWords(const Readout &readout);
QString divergenceCause(const Run &run, const NumberFormat &format);
QString flawInWords(const Flaw &flaw, const Setup &setup);

} // namespace plab
