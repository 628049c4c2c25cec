#pragma once

// Sets a student's answer beside the right one. The marking view, the feedback sheets and the
// answer key all show this.

#include "lessons/base/numberformat.h"
#include "lessons/content/work.h"
#include "lessons/tasks/diagnosis.h"
#include "lessons/tasks/outcome.h"

namespace plab {

// One blank, step or choice. All of its text is markup.
struct ReviewLine
{
    QString heading; // of the part that begins here
    QString label;
    QString given;
    QString right;
    std::optional<StepVerdict> verdict; // nothing where there is no answer
    QString remark;
    QString slip; // the same words for every student who makes it

    QString sign() const;
    // With its label.
    QString givenInFull() const;
};

struct Review
{
    std::vector<ReviewLine> lines; // none for a written answer
    QStringList working;           // markup, unless the lines hold it
    QString reason;                // Markdown, with its live numbers still to be filled in
};

// The task has its key, and the outcome is that of this work.
std::vector<ReviewLine> briefReview(PageTask task, const Work &work, const Outcome &outcome);
Review fullReview(PageTask task, const Work &work, const Outcome &outcome,
                  const NumberFormat &format);

// As "3b. Mend it", in markup. The page counts from 0.
QString taskTitle(PageTask task, int page);
// As "3b".
QString taskNumber(PageTask task, int page);

double pointsOn(std::span<const Page> pages);
// "1 point", "2.5 points".
QString pointsInWords(double points);
QString pointsText(double points);

} // namespace plab
