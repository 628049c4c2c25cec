#pragma once

#include "work.h"

// A teacher's changes to a lesson. Each throws Error rather than leave one that would not open.
namespace plab {

// Work on the page is dropped if its data, layers or task change.
Workbook withPage(Workbook workbook, int index, Page page);
// The page gets an id of its own.
Workbook withPageInserted(Workbook workbook, int index, Page page);
Workbook withPageRemoved(Workbook workbook, int index);
Workbook withPagesSwapped(Workbook workbook, int first, int second);
// The prose follows: *x* becomes *u*, and "bias" "offset".
Workbook withNotation(Workbook workbook, const Notation &notation);

// Two-valued inputs and hard limiters in the other coding, with weights that give the same answers.
Page withCoding(Page page, Coding coding);
// A lesson page that starts where the sandbox now is.
Page pageFromSandbox(const Page &sandbox, const Work &work);

} // namespace plab
