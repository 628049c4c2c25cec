#pragma once

// How a student hands in: the bar under each page of an assignment, and the summary that it opens.

#include "lessons/page/pageview.h"

namespace plab {

// The function is called later, and so may replace the page.
PageView::Factory handInBar(const Document &document, std::function<void()> handIn,
                            QObject *receiver);

struct HandInChoice
{
    bool saves = false;
    std::optional<int> page; // that the student wants to go back to
};
// Lists every task with its points, and whether it is answered.
HandInChoice askToHandIn(const Workbook &handIn, QWidget *parent);
// Says where the file is, and what to do with it.
void showHandedIn(const Workbook &handIn, const QString &path, QWidget *parent);

} // namespace plab
