#pragma once

// The feedback that goes back to students: a PDF for each, all in one zip.

#include "lessons/files/marks/returning.h"
#include "lessons/print/sheets.h"

namespace plab {

// A PDF is made from its student's row alone, without the notes, which may name others.
QByteArray feedbackZip(const MarkSheet &sheet, const FeedbackPlan &plan,
                       QPageSize::PageSizeId paper, const NumberFormat &format,
                       const StepRunner &runSteps = runEveryStep);

} // namespace plab
