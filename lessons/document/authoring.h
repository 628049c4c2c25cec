#pragma once

// The changes that a teacher makes to a lesson in the editor. Each throws Error instead of making a
// lesson that would not open again.

#include "lessons/content/conventions.h"
#include "lessons/content/work.h"

namespace plab {

// Weights and data that were typed on the page stay, except where the change sets them anew.
Workbook withPage(Workbook workbook, int index, Page page);
// The page takes the network of the earlier page with this id, and follows it from then on. With an
// empty id, it keeps the network as its own.
Workbook withNetworkFrom(Workbook workbook, int index, const QString &id);
// The page starts from the weights, data and settings on show.
Workbook withStartAsShown(Workbook workbook, int index);
// The network on show becomes the solution of that task of this page, and the page goes back to its
// start.
Workbook withSolutionAsShown(Workbook workbook, int index, Page page, int taskIndex);
// The page gets an id of its own.
Workbook withPageInserted(Workbook workbook, int index, Page page);
Workbook withPageRemoved(Workbook workbook, int index);
Workbook withPagesSwapped(Workbook workbook, int first, int second);
// The prose follows: $x$ becomes $u$, and "bias" "offset".
Workbook withNotation(Workbook workbook, const Notation &notation);
// These two change every page, or none.
Workbook withCoding(Workbook workbook, Coding coding);
Workbook withConventions(Workbook workbook, const std::function<void(Conventions &)> &change);

// The other tasks keep their ids, by which hand-ins are marked.
Task &addTask(Page &page);
void removeTask(Page &page, int index);

// A lesson page that starts where the sandbox now is.
Page pageFromSandbox(const Page &sandbox, const Work &work);

} // namespace plab
