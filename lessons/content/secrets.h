#pragma once

// What a page of a students' copy must not give away by any route: a hidden number, or the answer
// to its own task. Outside an assignment, nothing here refuses.

#include "lessons/content/work.h"

namespace plab {

// Whether the page hides its controls for good, and not only until it is answered.
bool withholdsControls(const Page &page);
// Whether the page has a control that moves its run, and neither hides nor locks it.
bool canRunInWindow(const Page &page, const Work &work = {});
// Whether an export, a presentation or a command may move the page's run.
bool mayMoveRun(const Page &page, const Work &work);

// These throw Error, which says why not.
void requireMayMoveRun(const Page &page, const Work &work);
// For output that holds the network's numbers with nothing concealed.
void requireNoSecrets(const Page &page, const Work &work);
// A panel that the page leaves out may hold just what it asks for.
void requireMayShow(const Page &page, const Work &work, Panel panel);

} // namespace plab
