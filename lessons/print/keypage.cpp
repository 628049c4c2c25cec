// A page of an answer key: its figures with every table filled, and each answer with its working.
#include "lessons/print/pageonpaper.h"

#include "lessons/base/error.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/print/printedfigures.h"
#include "lessons/print/reviewblocks.h"
#include "lessons/tasks/marking/review.h"
#include "lessons/tasks/taskcheck.h"
#include "lessons/widgets/waiting.h"

namespace plab {

namespace {

// How many updates the page's tasks go through. A small table's first epoch is always of use.
int updatesAskedFor(const Page &page, const Setup &setup)
{
    constexpr int kMostTracedRows = 8;
    int most = setup.data->rows() <= kMostTracedRows ? setup.data->rows() / setup.rowsPerStep() : 0;
    for (const Task &task : page.tasks) {
        if (const auto *calculation = task.as<CalculationTask>())
            most = std::max(most, calculation->updates);
        if (const auto *prediction = task.as<PredictStepTask>())
            most = std::max(most, prediction->steps);
    }
    return most;
}

// The moment that a panel of the key shows. It is null where there would be nothing in the panel.
std::shared_ptr<const Moment> momentFor(Panel panel, const std::shared_ptr<const Moment> &solved)
{
    const Page &page = solved->page();
    const Readout readout = solved->readout();
    Run run = readout.snapshot.run();
    Work work = solved->work();
    const bool isUnrun = run.position() == Position{};
    if (panel == Panel::Morph) {
        work.view.morph = 1;
    } else if (panel == Panel::Trace && isUnrun) {
        const int updates = updatesAskedFor(page, run.setup());
        if (updates == 0)
            return nullptr;
        runAndWait(progressDialog(), [&] { run.seek(run.ahead(updates)); });
        work.setRun(std::move(run));
    } else {
        return panel == Panel::Curve && isUnrun && !page.hasTask<SketchCurveTask>() ? nullptr
                                                                                    : solved;
    }
    return std::make_shared<const Moment>(page, work, readout.concealment, Pace::Update,
                                          readout.format);
}

void addRightAnswer(Column &column, PageTask task, const Review &review)
{
    const QColor muted = column.style().muted;
    const auto addBold = [&column](const QString &sign, const QString &text) {
        column.addRow(
            {{.share = 0.03, .text = sign}, {.share = 0.97, .text = text, .isBold = true}});
    };
    for (const ReviewLine &line : review.lines) {
        if (!line.heading.isEmpty()) {
            column.addRow({{.text = line.heading, .colour = muted, .size = 0.92, .isBold = true}});
            column.keepWithNext();
        }
        if (task->as<CalculationTask>())
            column.addRow({{.share = 0.03}, {.share = 0.97, .text = line.right}});
        else if (task->hasOptions())
            std::ranges::for_each(line.right.split(u'\n'), std::bind_front(addBold, "☒"));
        else if (!line.right.isEmpty())
            addBold("▸", line.label.isEmpty() ? line.right : line.label + " = " + line.right);
    }
}

} // namespace

void addKeyPage(Column &column, const Page &page, int place, const PaperLook &look)
{
    if (page.isAssignment || page.hasTask(&Task::recorded))
        throw Error(Tr::tr("This is the students’ copy, which has no answer key."));
    addPageHeading(column, page, place);
    const Work work = runAndWait(progressDialog(), [&page](const CancelCheck &checkCancelled) {
        return withSolutions(page, {}, checkCancelled);
    });
    std::shared_ptr<const Moment> start;
    std::shared_ptr<const Moment> solved;
    if (!page.variants.empty()) {
        const auto momentOf = [&](const Work &state) {
            return std::make_shared<const Moment>(page, state, hiddenFromTeacher(page),
                                                  Pace::Update, look.format);
        };
        start = momentOf({});
        solved = momentOf(work);
        std::vector<std::vector<PrintedPanel>> tabs;
        for (const int tab :
             page.hasTask<NetworkTask>() ? std::vector{work.variant} : tabsOnPaper(page)) {
            const auto moment = tab == work.variant ? solved : momentOf({.variant = tab});
            std::vector<PrintedPanel> &panels = tabs.emplace_back();
            for (const Panel panel : panelsOnPaper(page, moment->readout().snapshot.setup())) {
                if (auto shown = momentFor(panel, moment))
                    panels.push_back({std::move(shown), panel});
            }
        }
        addFiguresOfTabs(column, tabs);
    }
    for (const PageTask task : tasksOf(page)) {
        addTaskHeading(column, task, place, look);
        column.addMarkdown(start ? start->filled(promptOf(task)) : promptOf(task), page.pictures);
        column.keepWithNext();
        column.addGap(0.25);
        Review review =
            runAndWait(progressDialog(), [&] { return fullReview(task, {}, {}, look.format); });
        addRightAnswer(column, task, review);
        // An answer that the author typed has no working, but they may have said how to find it.
        const bool isUnexplained = review.reason.isEmpty();
        for (const TaskBlank &blank : task->blanks()) {
            if (isUnexplained && blank.answer && !blank.why.isEmpty())
                review.reason += lessonText(page, blank.why) + "\n\n";
        }
        review.reason = solved ? solved->filled(review.reason) : review.reason;
        addWorkingAndReason(column, review, page);
    }
}

} // namespace plab
