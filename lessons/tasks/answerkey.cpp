#include "lessons/tasks/answerkey.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/names.h"
#include "lessons/explain/quantities.h"

#include <cmath>

namespace plab {

namespace {

std::vector<std::pair<double, QString>> slipsFor(const QString &name, const Snapshot &snapshot)
{
    const QStringList parts = name.split(u'.');
    const double value = quantity(name, snapshot).value_or(0);
    if (parts[0] == "sum") {
        const QString bias = QString("weight.%1.%2.0").arg(parts[1], parts[2]);
        return {{value - quantity(bias, snapshot).value_or(0), Tr::tr("The bias is missing.")}};
    }
    if (parts[0] == "output") {
        return {{quantity("sum." + parts.mid(1).join(u'.'), snapshot).value_or(0),
                 Tr::tr("That is the sum; it still has to pass through the activation.")}};
    }
    return {};
}

std::vector<BlankKey> predictionKeys(const Task &task, Run run, const Notation &notation)
{
    run.seek(run.ahead(task.steps - 1));
    const Network before = run.setup().network;
    run.seek(run.ahead(1));
    const Setup &setup = run.setup();
    const bool isPerceptron = setup.training.rule == Rule::Perceptron;
    const QString rule =
        isPerceptron ? Tr::tr("Add rate·(*t* − *y*)·input to the old value; the bias’s input is 1.")
                     : Tr::tr("Take rate·slope away from the old value.");
    std::vector<BlankKey> keys;
    for (const WeightId id : before.weightIds()) {
        if (!before.layer(id.neuron.layer).learns(id.input)
            || (isPerceptron && id.neuron.layer < before.depth() - 1))
            continue;
        const double change = setup.network[id] - before[id];
        keys.push_back(
            {Names(setup, notation).weight(id),
             setup.network[id],
             rule,
             {{before[id], Tr::tr("That is the old value, but this step changes it.")},
              {before[id] - change, Tr::tr("That is a step in the wrong direction.")},
              {before[id] + change / setup.training.rate, Tr::tr("The rate is missing.")}}});
    }
    return keys;
}

} // namespace

std::vector<BlankKey> blankKeys(const Page &page, const Work &work)
{
    const Task &task = *page.task;
    std::optional<Snapshot> start;
    if (!page.variants.empty()) {
        // Only a quantity of the whole run, which has no address, needs a pass over the rows.
        const bool needsResults = std::ranges::any_of(task.blanks, [](const Task::Blank &blank) {
            return !blank.answer && !blank.quantity.contains(u'.');
        });
        const Setup setup =
            questionOf(page, work, work.answer.answeredOn.value_or(work.variant + 1) - 1);
        start.emplace(Run(setup), View(), Pace::Update,
                      needsResults ? nullptr : unknownResults(setup));
    }
    if (task.kind == Task::Kind::PredictStep && start)
        return predictionKeys(task, start->run(), page.notation);

    std::vector<BlankKey> keys;
    for (const Task::Blank &blank : task.blanks) {
        BlankKey key{lessonText(page, blank.label), blank.answer.value_or(0),
                     lessonText(page, blank.why)};
        if (!blank.answer && !task.recorded) {
            const std::optional<double> value =
                start ? quantity(blank.quantity, *start) : std::nullopt;
            if (blank.quantity.isEmpty())
                throw Error(Tr::tr("Each blank needs an answer: a number or a quantity."));
            if (!value)
                throw Error(Tr::tr("This page has no quantity %1.").arg(quoted(blank.quantity)));
            key.value = *value;
            key.slips = slipsFor(blank.quantity, *start);
        }
        keys.push_back(std::move(key));
    }
    return keys;
}

Work withSolution(const Page &page, Work work, const NumberFormat &format,
                  const CancelCheck &checkCancelled)
{
    const Task &task = *page.task;
    const Task::Solution solution = task.solution.value_or(Task::Solution());
    work.answer.solutionShown = true;
    work.answer.submitted = task.needsAnswer();
    work.answer.choices.clear();
    work.answer.entries.clear();
    work.answer.answeredOn.reset();
    for (int index = 0; index < int(task.options.size()); ++index) {
        const bool isFull = task.kind == Task::Kind::Choice && !work.answer.choices.empty();
        if (task.options[index].correct && !isFull)
            work.answer.choices.push_back(index);
    }
    if (task.hasBlanks()) {
        NumberFormat fine = format;
        fine.decimals = int(std::clamp(std::ceil(-std::log10(task.tolerance)), 3.0, 15.0));
        for (const BlankKey &key : blankKeys(page, work)) {
            const double scale = std::pow(10, fine.decimals);
            work.answer.entries.push_back(
                fine.exact(std::round(key.value * scale) / scale).replace(u'-', u'−'));
        }
    }
    if (task.needsAnswer())
        return work;

    work.variant = solution.variant.value_or(work.variant + 1) - 1;
    Setup setup = questionOf(page, work, work.variant);
    if (solution.neurons)
        setup = withHiddenNeurons(setup, *solution.neurons);
    for (int layer = 0; layer < int(solution.weights.size()); ++layer)
        setup.network.setRows(layer, solution.weights[layer]);
    setup.training.rate = solution.rate.value_or(setup.training.rate);
    setup.training.l2 = solution.l2.value_or(setup.training.l2);
    Run run(setup);
    seekCancellably(run, {solution.epochs}, checkCancelled);
    work.setRun(std::move(run));
    work.view.beat = 0;
    return work;
}

Work withFreshExercise(Work work)
{
    work.answer = {.solved = work.answer.solved, .draws = work.answer.draws + 1};
    work.view = {};
    work.runs.clear();
    return work;
}

} // namespace plab
