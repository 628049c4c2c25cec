#include "lessons/tasks/marking/workedkey.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/explain/byhand/quantitystep.h"
#include "lessons/explain/byhand/stepwording.h"
#include "lessons/explain/names.h"
#include "lessons/tasks/taskcheck.h"

#include <ranges>
#include <set>

namespace plab {

namespace {

// More would be of no use to a reader.
constexpr int kMostWorkedLines = 120;

// Gathers worked steps, each with all that it builds on, and none twice.
class WorkedLines
{
public:
    void add(const HandCalculation &calculation, std::set<int> steps, const NumberFormat &format)
    {
        for (int step = int(calculation.steps().size()) - 1; step >= 0; --step) {
            if (steps.contains(step))
                steps.insert_range(calculation.uses(step));
        }
        if (m_lines.size() + std::ssize(steps) > kMostWorkedLines)
            return;
        const StepWording wording(calculation, format);
        QString heading;
        for (int step = 0; step < std::ssize(calculation.steps()); ++step) {
            if (step == 0 || calculation.turnOf(step).row != calculation.turnOf(step - 1).row)
                heading = wording.heading(step).section(u'\n', 0, 0);
            if (!steps.contains(step))
                continue;
            const QString line = wording.line(step).inFull();
            const int row = calculation.turnOf(step).row;
            if (!m_written.emplace(calculation.turnOf(step).update, row, line).second)
                continue;
            if (std::exchange(m_row, row) != row)
                m_lines << heading;
            m_lines << line;
        }
    }

    const QStringList &lines() const { return m_lines; }

private:
    QStringList m_lines;
    std::set<std::tuple<int, int, QString>> m_written;
    int m_row = -1;
};

QString solutionInWords(PageTask task, const Work &work, const NumberFormat &format)
{
    const TaskSolution solution = task->solution.value_or(TaskSolution());
    const Page &page = task.page;
    QStringList parts;
    if (solution.variant)
        parts << variantTitle(page, *solution.variant - 1);
    if (solution.neurons)
        parts << Tr::tr("Hidden neurons: %1").arg(*solution.neurons);
    if (solution.rate)
        parts << Tr::tr("Learning rate: %1").arg(format.exact(*solution.rate));
    if (solution.l2)
        parts << Tr::tr("Penalty: %1").arg(format.exact(*solution.l2));
    if (solution.epochs > 0)
        parts << Tr::tr("Epochs: %1").arg(format.count(solution.epochs));
    if (!solution.weights.empty() && solution.epochs == 0) {
        const Setup setup = runOf(page, withSolution(task, work)).setup();
        const Network &network = setup.network;
        const Names names(setup, page.notation);
        std::map<std::pair<int, int>, QStringList> rows;
        for (const WeightId id : network.weightIds() | std::views::take(kMostWorkedLines))
            rows[{id.neuron.layer, id.neuron.index}] << markup::asFormula(
                names.weight(id) + " = " + format(page.notation.shown(id, network[id])));
        for (const auto &[neuron, row] : rows)
            parts << names.neuron({neuron.first, neuron.second}) + ": " + row.join(",\u2002");
    }
    if (!parts.isEmpty() && !task->as<SetWeightsTask>())
        parts.prepend(Tr::tr("One solution:"));
    return parts.join(u'\n');
}

} // namespace

QStringList workingOf(PageTask task, const Work &work, const NumberFormat &format)
{
    if (task.page.variants.empty())
        return {};
    if (task->as<LineTask>()) {
        Page bare = task.page;
        bare.tasks[task.index].success.clear();
        const PageTask same{bare, task.index};
        return {markup::withoutMarkdown(
            checkTask(same, withSolution(same, {.variant = work.answeredVariant(task.index)}),
                      format)
                .feedback)};
    }
    const Setup setup = questionOf(task.page, work, work.answeredVariant(task.index));
    WorkedLines worked;
    for (const TaskBlank &blank : task->blanks()) {
        if (const auto found = stepOfQuantity(blank.answer ? QString() : blank.quantity, setup,
                                              task.page.notation))
            worked.add(found->calculation, {found->step}, format);
    }
    if (const auto *prediction = task->as<PredictStepTask>()) {
        try {
            const HandCalculation all(setup, task.page.notation, prediction->steps);
            worked.add(all, {std::from_range, std::views::iota(0, int(all.steps().size()))},
                       format);
        } catch (const Error &) {
            // Nobody works so many steps by hand.
        }
    }
    return worked.lines();
}

QString reasonOf(PageTask task)
{
    QStringList parts;
    for (const TaskOption &option : task->options()) {
        if (option.correct)
            parts << lessonText(task.page, option.why);
    }
    parts << lessonText(task.page, task->solution.value_or(TaskSolution()).text)
          << lessonText(task.page, task->after);
    parts.removeAll(QString());
    return parts.join("\n\n");
}

QString rightAnswerInWords(PageTask task, const Work &work, const NumberFormat &format)
{
    if (task->as<NetworkTask>())
        return solutionInWords(task, work, format);
    if (task->as<SketchCurveTask>())
        return Tr::tr("The curve in the figure");
    const Work solved = withSolution(task, {.variant = work.answeredVariant(task.index)});
    return drawnInWords(*task, solved.answer(task.index).marks, format);
}

QString drawnInWords(const Task &task, std::span<const double> marks, const NumberFormat &format)
{
    if (marks.size() < 2)
        return {};
    if (task.as<SketchCurveTask>())
        return Tr::tr("The sketch in the figure");
    const QString first = format.tuple(marks.first(2));
    if (task.as<ShadeSideTask>())
        return Tr::tr("The side that holds %1").arg(first);
    return marks.size() == 4
               ? Tr::tr("The line through %1 and %2").arg(first, format.tuple(marks.last(2)))
               : first;
}

} // namespace plab
