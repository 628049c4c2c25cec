#include "lessons/tasks/marking.h"

#include "lessons/base/error.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/comparison.h"
#include "lessons/tasks/kinds/numberrules.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {
namespace {

using Status = Outcome::Status;

// The attempts that the student's window would have ticked, or was to record.
std::vector<Work> attemptsToMark(const Page &theirs, const Work &work)
{
    if (!work.solvedBy)
        return {work};
    // Only one answer is marked. For a network, either the present or the solving attempt may
    // count.
    if (theirs.task->needsAnswer())
        return {theirs.task->recorded ? work : *work.solvedBy};
    return {work, *work.solvedBy};
}

// The student's attempt, judged by the same check as in their window, but on the key's page.
Outcome checkAgainstKey(Page key, const Page &theirs, const Work &work)
{
    if (theirs.variants.size() != key.variants.size())
        return {.objection = Tr::tr("the data was changed")};
    key.isAssignment = theirs.isAssignment;
    key.task->fresh = key.task->fresh && theirs.task->fresh;
    key.task->arithmetic = theirs.task->arithmetic;
    std::optional<Outcome> first;
    for (Work attempt : attemptsToMark(theirs, work)) {
        // An untouched page is judged by the hand-in's own start, so that an edited file is
        // noticed.
        if (!theirs.variants.empty())
            attempt.setRun(runOf(theirs, attempt));
        attempt.answer.submitted = true;
        attempt.answer.choices = choicesInKey(*key.task, *theirs.task, attempt.answer.choices);
        Outcome outcome = checkTask(key, attempt);
        if (outcome.status == Status::Solved)
            return outcome;
        first = first.value_or(outcome);
    }
    return *first;
}

// Adds its remarks as phrases. The caller joins them into a note that begins with the page's id.
Mark markTask(Page key, const Page &theirs, const Work &work, QStringList &remarks)
{
    if (key.task->as<WrittenTask>())
        return {std::nullopt,
                work.answer.entries.empty() ? QString() : work.answer.entries.front()};
    if (!theirs.task || theirs.task->needsAnswer() != key.task->needsAnswer())
        return {0};

    Outcome outcome = checkAgainstKey(key, theirs, work);
    if (!outcome.objection.isEmpty())
        remarks << outcome.objection;
    if (auto *budget = key.task->as<NetworkTask>();
        outcome.status != Status::Solved && budget && budget->forgivesEpochs) {
        budget->maxEpochs.reset();
        outcome = checkAgainstKey(key, theirs, work);
        if (outcome.status == Status::Solved)
            remarks << Tr::tr("this key gives the points all the same");
    }
    if (outcome.status != Status::Solved && key.task->hasBlanks()
        && !unreadableEntry(work.answer, *theirs.task).isEmpty())
        remarks << Tr::tr("an answer is not a number");
    if (key.task->personal && key.task->hasTypedAnswer())
        remarks << Tr::tr("the key’s typed answer does not follow the student’s own numbers");
    if (outcome.status == Status::Solved)
        return {key.task->points};
    const std::vector<bool> &right = outcome.rightBlanks;
    if (!key.task->partial || right.empty())
        return {0};
    // In hundredths, so that a sheet's columns add up to its totals.
    return {std::round(100 * key.task->points * double(std::ranges::count(right, true))
                       / double(right.size()))
            / 100};
}

// Notes on the hand-in as a whole.
QStringList noteOtherLesson(const Lesson &teachers, const Lesson &theirs)
{
    QStringList notes;
    if (theirs.title.simplified() != teachers.title.simplified())
        notes
            << Tr::tr("This may be another assignment: its title is %1.").arg(quoted(theirs.title));
    if (!theirs.assignment && std::ranges::any_of(theirs.pages, [](const Page &page) {
            return page.task && page.task->recorded;
        }))
        notes << Tr::tr("The file has been edited so that it is no longer an assignment.");
    for (const Page &page : theirs.pages) {
        const auto ours = std::ranges::find(teachers.pages, page.id, &Page::id);
        if (page.task && (ours == teachers.pages.end() || !ours->task))
            notes << Tr::tr("%1: %2.").arg(page.id, Tr::tr("the key has no such task"));
    }
    return notes;
}

} // namespace

MarkedHandIn markHandIn(const Lesson &teachers, const Workbook &handIn)
{
    MarkedHandIn marked{.student = handIn.lesson.student,
                        .score = 0,
                        .notes = noteOtherLesson(teachers, handIn.lesson)};
    const std::vector<Page> &pages = handIn.lesson.pages;
    for (const Page &page : teachers.pages) {
        const auto theirs = std::ranges::find(pages, page.id, &Page::id);
        QStringList remarks;
        if (theirs != pages.end()) {
            const Page key = personalised(page, marked.student);
            if (const QStringList parts = differencesFromKey(key, *theirs); !parts.isEmpty())
                remarks
                    << Tr::tr("the question differs from the key’s in %1").arg(parts.join(", "));
            if (page.task)
                marked.marks.push_back(
                    markTask(key, *theirs, handIn.work[theirs - pages.begin()], remarks));
        } else if (page.task) {
            remarks << Tr::tr("the page is missing");
            marked.marks.push_back(page.task->as<WrittenTask>() ? Mark() : Mark{0});
        }
        if (!remarks.isEmpty())
            marked.notes << Tr::tr("%1: %2.").arg(page.id, remarks.join("; "));
    }
    for (const Mark &mark : marked.marks)
        *marked.score += mark.points.value_or(0);
    return marked;
}

void requireAnswerKey(const Lesson &lesson, const QString &name)
{
    if (isForStudents(lesson)) {
        throw Error(Tr::tr("%1 is a students’ copy or a hand-in, which has no answer key. Mark "
                           "against your own file.")
                        .arg(name.isEmpty() ? quoted(lesson.title) : name));
    }
}

} // namespace plab
