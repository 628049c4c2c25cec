#include "lessons/document/generated/homework.h"

#include "lessons/base/error.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/calculationsheet.h"
#include "lessons/tasks/practice/draws.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {

namespace {

Lesson homeworkOutline()
{
    return {.id = "homework",
            .title = Tr::tr("Check my homework"),
            .pages = {{.id = "enter", .title = Tr::tr("Enter the exercise")},
                      {.id = "work", .title = Tr::tr("Work it through")},
                      {.id = "solution", .title = Tr::tr("The worked solution")}}};
}

Page pageOfTables(const Setup &setup)
{
    Page page{.panels = {Panel::Network, Panel::Weights, Panel::TruthTable},
              .variants = {{{}, setup}}};
    page.panelOptions[Panel::Network].own = NetworkOptions{.names = true};
    page.panelOptions[Panel::TruthTable] = {.title = Tr::tr("Rows"), .own = TruthTableOptions()};
    return page;
}

// What is entered is saved as work on this page, and so these numbers must stay as they are.
Page enteringPage()
{
    Network network(2, {{2, Activation::Sigmoid}, {1, Activation::Sigmoid}});
    network.setRows(0, {{0.1, 0.2, -0.3}, {-0.4, 0.5, 0.6}});
    network.setRows(1, {{0.7, -0.8, 0.9}});
    Page page = pageOfTables(
        {datasetOf({{1, 2}}, {{1}}), network, {.rule = Rule::Backprop, .rate = 0.5, .batch = 1}});
    page.text = Tr::tr("Set the sizes and the rule here. Then type the weights and rows into the "
                       "tables, and press Next.");
    page.controls = std::vector<Control>();
    page.hide = {Part::Outputs, Part::Controls, Part::Narration};
    page.sandbox = true;
    return page;
}

QStringList stepsOn(const Page &page)
{
    return page.tasks.empty() ? QStringList()
                              : CalculationSheet({page}, {}, {}).calculation().names();
}

} // namespace

Homework::Homework(Progress &progress) : GeneratedLesson(homeworkOutline(), progress) {}

Lesson Homework::outline() const
{
    return homeworkOutline();
}

Page Homework::exercisePage() const
try {
    const Page &entering = document().page(Entering);
    const Work &entered = document().work(Entering);
    const Setup setup = runOf(entering, entered).setup();
    const int batch = setup.learns() ? setup.rowsPerStep() : 1;
    const int epoch = (setup.data->rows() + batch - 1) / batch;
    Page page = pageOfTables(setup);
    page.notation = notationOf(entering, entered);
    page.lockData = true;
    page.lockWeights = setup.network.weightIds();
    page.tasks = {{CalculationTask{
        {}, entered.view.updates > 0 ? entered.view.updates : std::min(epoch, 100)}}};
    // The panels would show every row under the starting weights, unlike the steps.
    if (setup.learns() && page.tasks.front().as<CalculationTask>()->updates > 1) {
        page.hide = {Part::Outputs, Part::Controls};
        page.panelOptions[Panel::Network].title = Tr::tr("The network at the start");
        page.panelOptions[Panel::Weights].title = Tr::tr("The weights at the start");
    }
    // This throws if it is too large.
    stepsOn(page);
    return page;
} catch (const Error &error) {
    return {.text = Tr::tr("This exercise cannot be worked here. %1").arg(error.message())};
}

void Homework::prepare(int index)
{
    put(Entering, enteringPage());
    if (index == Entering)
        return;
    const Page before = document().page(index);
    const Answer typed = document().work(index).answer(0);
    Page page = exercisePage();
    if (index == Solution && !page.tasks.empty())
        page.tasks.front().prompt = Tr::tr("Every step, with its formula and its numbers.");
    if (!put(index, page) || page.tasks.empty())
        return;
    page = document().page(index);
    if (index == Solution) {
        document().replacePage(index, page, withTicks(page, withSolutions(page, {})));
    } else if (document().work(index).isUntouched()) {
        // Mending the exercise keeps what was typed for each step that it still has.
        const QStringList old = stepsOn(before);
        Answer kept{.submitted = true};
        for (const QString &name : stepsOn(page))
            kept.entries.push_back(
                QStringList(typed.entries.begin(), typed.entries.end()).value(old.indexOf(name)));
        if (!std::ranges::all_of(kept.entries, &QString::isEmpty))
            document().changeQuietly(index, withTicks(page, {.answers = {{0, kept}}}));
    }
}

void Homework::take(const Lesson &lesson, const Page &page, const Work &work)
{
    if (isForStudents(lesson))
        throw Error(
            Tr::tr("This is a students’ copy of an assignment, so its steps are not checked."));
    if (page.variants.empty() || runOf(page, work).start().network.isEmpty())
        throw Error(Tr::tr("This page has no network."));
    const Notation notation = notationOf(page, work);
    Work entered{.view = {.threshold = notation.threshold, .error = notation.error}};
    entered.setRun(Run(runOf(page, work).start()));
    prepare(Entering);
    document().change(Entering, std::move(entered), Tr::tr("Take a page’s exercise"));
}

} // namespace plab
