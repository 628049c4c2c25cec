#include "lessons/tasks/marking/marking.h"

#include "lessons/base/error.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/kinds/numberrules.h"
#include "lessons/tasks/marking/comparison.h"
#include "lessons/tasks/marking/likeness.h"
#include "lessons/tasks/marking/review.h"
#include "lessons/tasks/taskcheck.h"

#include <QCryptographicHash>

namespace plab {
namespace {

using Status = Outcome::Status;

// The attempts that the student's window would have ticked, or was to record.
std::vector<Work> attemptsToMark(PageTask theirs, const Work &work)
{
    const std::shared_ptr<const Work> &solving = work.answer(theirs.index).solvedBy;
    if (!solving)
        return {work};
    // Only one answer is marked. For a network, either the present or the solving attempt may
    // count.
    if (theirs->needsAnswer())
        return {theirs->recorded ? work : *solving};
    return {work, *solving};
}

// The student's attempt, judged by the same check as in their window, but on the key's page.
Mark checkAgainstKey(Page key, int index, PageTask theirs, const Work &work)
{
    if (theirs.page.variants.size() != key.variants.size())
        return {.outcome = {.objection = Tr::tr("the data was changed")}};
    key.isAssignment = theirs.page.isAssignment;
    for (Task &task : key.tasks)
        task.fresh = task.fresh && theirs.page.hasTask(&Task::fresh);
    key.tasks[index].arithmetic = theirs->arithmetic;
    const auto page = std::make_shared<const Page>(key);
    std::optional<Mark> first;
    for (Work attempt : attemptsToMark(theirs, work)) {
        // An untouched page is judged by the hand-in's own start, so that an edited file is
        // noticed.
        if (!key.variants.empty())
            attempt.setRun(runOf(theirs.page, attempt));
        Answer answer = attempt.answer(theirs.index);
        answer.submitted = true;
        answer.choices = choicesInKey(key.tasks[index], *theirs, answer.choices);
        attempt.answers = {{index, answer}};
        Mark mark{.page = page, .attempt = attempt, .outcome = checkTask({key, index}, attempt)};
        // A class's marks should not hold every student's copy of the data.
        if (theirs->needsAnswer())
            mark.attempt.runs.clear();
        if (mark.outcome.status == Status::Solved)
            return mark;
        first = first.value_or(mark);
    }
    return *first;
}

// Adds its remarks as phrases. The caller joins them into a note that begins with the task's name.
Mark markTask(PageTask key, PageTask theirs, const Work &work, QStringList &remarks)
{
    const Answer &answer = work.answer(theirs.index);
    if (key->as<WrittenTask>()) {
        const QString text = answer.entries.empty() ? QString() : answer.entries.front();
        return {.text = text, .isAnswered = !text.trimmed().isEmpty()};
    }
    if (theirs->needsAnswer() != key->needsAnswer())
        return {0};

    Mark mark = checkAgainstKey(key.page, key.index, theirs, work);
    const Outcome &outcome = mark.outcome;
    if (!outcome.objection.isEmpty())
        remarks << outcome.objection;
    if (const auto *budget = key->as<NetworkTask>();
        outcome.status != Status::Solved && budget && budget->forgivesEpochs) {
        Page lenient = key.page;
        lenient.tasks[key.index].as<NetworkTask>()->maxEpochs.reset();
        mark = checkAgainstKey(lenient, key.index, theirs, work);
        if (outcome.status == Status::Solved)
            remarks << Tr::tr("this key gives the points all the same");
    }
    if (outcome.status != Status::Solved && key->hasBlanks()
        && !unreadableEntry(answer, *theirs).isEmpty())
        remarks << Tr::tr("an answer is not a number");
    if (key.page.hasTask(&Task::personal) && key->hasTypedAnswer())
        remarks << Tr::tr("the key’s typed answer does not follow the student’s own numbers");
    // In hundredths, so that a sheet's columns add up to its totals.
    mark.points = outcome.status == Status::Solved ? key->points
                  : key->partial ? std::round(100 * key->points * outcome.shareRight()) / 100
                                 : 0;
    return mark;
}

void noteMistakes(Mark &mark)
{
    mark.isAnswered = mark.outcome.status == Status::Solved;
    if (mark.isAnswered)
        return;
    const std::vector<ReviewLine> lines = briefReview(mark.task(), mark.attempt, mark.outcome);
    for (const ReviewLine &line : lines) {
        mark.isAnswered = mark.isAnswered || line.verdict;
        if (!line.slip.isEmpty() && !mark.slips.contains(line.slip))
            mark.slips << line.slip;
        if (line.verdict != StepVerdict::Wrong || !mark.wrongAnswer.isEmpty())
            continue;
        // Where each has their own numbers, only the place of a mistake can be shared.
        const bool isOwn = mark.page->hasTask(&Task::personal) && !mark.task()->hasOptions();
        mark.wrongAnswer = !isOwn ? line.givenInFull().replace(u'\n', "; ")
                           : line.label.isEmpty() || lines.size() == 1
                               ? QString()
                               : Tr::tr("First wrong at %1").arg(line.label);
    }
}

QString digestOfAnswer(PageTask theirs, const Work &work)
{
    QStringList parts;
    const auto add = [&parts](const auto &numbers) {
        for (const double number : numbers)
            parts << shortestText(number);
    };
    for (const Work &attempt : attemptsToMark(theirs, work)) {
        const Answer &answer = attempt.answer(theirs.index);
        for (const QString &entry : answer.entries)
            parts << entry.simplified().normalized(QString::NormalizationForm_C);
        add(answer.choices);
        add(answer.marks);
        if (!theirs->needsAnswer())
            add(runOf(theirs.page, attempt).setup().network.weights());
    }
    return QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256)
        .left(8)
        .toHex();
}

void markPage(Page key, const Page *theirs, const Work &work, MarkedHandIn &marked)
{
    std::vector<std::pair<QString, QStringList>> remarks{{key.id, {}}};
    if (theirs) {
        // The student's copy says how their numbers were drawn.
        for (Task &task : key.tasks)
            task.screened = !theirs->hasTask(std::not_fn(&Task::screened));
        key = personalised(std::move(key), marked.student);
        if (const QStringList parts = differencesFromKey(key, *theirs); !parts.isEmpty())
            remarks[0].second
                << Tr::tr("the question differs from the key’s in %1").arg(parts.join(", "));
    } else if (!key.tasks.empty()) {
        remarks[0].second << Tr::tr("the page is missing");
    }
    const auto page = std::make_shared<const Page>(key);
    for (const PageTask task : tasksOf(key)) {
        if (task.name() != key.id)
            remarks.push_back({task.name(), {}});
        const std::optional<PageTask> same = theirs ? counterpartOf(task, *theirs) : std::nullopt;
        Mark mark = same                      ? markTask(task, *same, work, remarks.back().second)
                    : task->as<WrittenTask>() ? Mark()
                                              : Mark{0};
        mark.page = mark.page ? mark.page : page;
        mark.taskIndex = task.index;
        if (same && !task->as<WrittenTask>())
            noteMistakes(mark);
        if (same)
            mark.answerDigest = digestOfAnswer(*same, work);
        if (same && key.hasTask(&Task::personal))
            mark.personal = personalNumbersOf(mark, *theirs);
        marked.marks.push_back(std::move(mark));
    }
    for (const auto &[name, phrases] : remarks) {
        if (!phrases.isEmpty())
            marked.notes << Tr::tr("%1: %2.").arg(name, phrases.join("; "));
    }
}

// Notes on the hand-in as a whole.
QStringList noteOtherLesson(const Lesson &teachers, const Lesson &theirs)
{
    QStringList notes;
    if (theirs.title.simplified() != teachers.title.simplified())
        notes
            << Tr::tr("This may be another assignment: its title is %1.").arg(quoted(theirs.title));
    if (!theirs.assignment && std::ranges::any_of(theirs.pages, [](const Page &page) {
            return page.hasTask(&Task::recorded);
        }))
        notes << Tr::tr("The file has been edited so that it is no longer an assignment.");
    for (const Page &page : theirs.pages) {
        const auto ours = std::ranges::find(teachers.pages, page.id, &Page::id);
        for (const PageTask task : tasksOf(page)) {
            if (ours == teachers.pages.end() || !counterpartOf(task, *ours))
                notes << Tr::tr("%1: %2.").arg(task.name(), Tr::tr("the key has no such task"));
        }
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
        if (theirs == pages.end())
            markPage(page, nullptr, {}, marked);
        else
            markPage(page, &*theirs, handIn.work[theirs - pages.begin()], marked);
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
