#include "lessons/document/starters.h"

#include "lessons/content/recoding.h"
#include "lessons/document/authoring.h"
#include "lessons/explain/quantitywords.h"
#include "lessons/tasks/practice/draws.h"

namespace plab {

namespace {

Setup gateSetup(const Rows &targets, const std::vector<Rows> &weights, const Training &training)
{
    std::vector<Layer> layers;
    layers.reserve(weights.size());
    for (const Rows &rows : weights)
        layers.push_back({int(rows.size()), Activation::Step});
    Network network(2, layers);
    for (int layer = 0; layer < network.depth(); ++layer)
        network.setRows(layer, weights[layer]);
    return {datasetOf({{0, 0}, {0, 1}, {1, 0}, {1, 1}}, targets), network, training};
}

Setup xorSetup(const std::vector<Rows> &weights)
{
    return gateSetup({{0}, {1}, {1}, {0}}, weights, {.rule = Rule::Fixed});
}

// OR and NAND, joined by AND. No sum is zero, so the rule at a tie makes no difference.
std::vector<Rows> xorWeights()
{
    return {{{-0.5, 1, 1}, {1.5, -1, -1}}, {{-1.5, 1, 1}}};
}

Page networkStarter(const Notation &notation)
{
    Page page{.title = Tr::tr("A forward pass"),
              .text = Tr::tr("The diagram shows a network with its weights, and the table shows "
                             "the rows that go into it."),
              .panels = {Panel::Network, Panel::TruthTable},
              .controls = std::vector<Control>(),
              .hide = {Part::Narration},
              .hideUntilAnswered = {Part::Outputs},
              .variants = {{{}, xorSetup(xorWeights())}}};
    const QuantityWords words(page.variants.front().setup, notation);
    FillTableTask sums;
    for (const QString name : {"sum.1.1.4", "sum.1.2.4", "sum.2.1.4"})
        sums.blanks.push_back({words.label(name), name});
    page.tasks = {{sums, Tr::tr("Work out these numbers.")}};
    return page;
}

// The texts of these two name no number, so that they stay true when the numbers change.
Page calculationStarter()
{
    return {.title = Tr::tr("Learning by hand"),
            .text = Tr::tr("The network starts from the weights on show, and takes the rows of the "
                           "table in turn."),
            .panels = {Panel::Network, Panel::Weights, Panel::TruthTable},
            .tasks = {{CalculationTask{{}, 2}, Tr::tr("Work out each step.")}},
            .variants = {{{},
                          gateSetup({{0}, {0}, {0}, {1}}, {{{0.25, -1, 1}}},
                                    {.rule = Rule::Perceptron, .rate = 0.5, .batch = 1})}}};
}

Page designStarter()
{
    Task task{ClassifyAllTask(), Tr::tr("Find weights that get every row right.")};
    task.solution = TaskSolution{.weights = xorWeights()};
    return {.title = Tr::tr("Design a network"),
            .text = Tr::tr("The table shows what the network should answer. [Type your weights, "
                           "and watch the rows.]{.screen}"),
            .panels = {Panel::InputPlane, Panel::Weights, Panel::TruthTable},
            .controls = std::vector<Control>(),
            .tasks = {task},
            .variants = {{{}, xorSetup({{{-1, 0, 0}, {-1, 0, 0}}, {{-1, 0, 0}}})}}};
}

Page choiceStarter()
{
    ChoiceTask choice;
    choice.options = {{Tr::tr("AND")}, {Tr::tr("OR")}, {Tr::tr("XOR"), true}};
    return {.title = Tr::tr("A question"),
            .tasks = {{choice, Tr::tr("Which of these can a single neuron not compute?")}}};
}

Page plainStarter(Starter starter, const Notation &notation)
{
    switch (starter) {
    case Starter::Text: break;
    case Starter::Network: return networkStarter(notation);
    case Starter::Calculation: return calculationStarter();
    case Starter::Design: return designStarter();
    case Starter::Written:
        return {
            .title = Tr::tr("In your own words"),
            .tasks = {{WrittenTask(), Tr::tr("Explain why a single neuron cannot compute XOR.")}}};
    case Starter::Choice: return choiceStarter();
    }
    return {.title = Tr::tr("New page")};
}

void followConventions(Setup &setup, const Lesson &lesson)
{
    const std::vector<Conventions> inUse = conventionsOf(lesson);
    Conventions next{setup, lesson.notation};
    for (const ConventionChoice &choice : setupConventionChoices()) {
        const int option = commonOption(choice, inUse).value_or(kMixedOptions);
        if (option != kMixedOptions && !choice.isOfOneLayer && choice.read(next))
            choice.write(next, option);
    }
    if (!findFlaw(next.setup))
        setup = next.setup;
}

} // namespace

StarterRow rowOf(Starter starter)
{
    switch (starter) {
    case Starter::Text:
        return {{"text", Tr::tr("Text")}, Tr::tr("Words, formulas and pictures, with no task.")};
    case Starter::Network:
        return {{"network", Tr::tr("A network")},
                Tr::tr("A diagram and its table, with numbers to work out.")};
    case Starter::Calculation:
        return {{"calculation", Tr::tr("A calculation")},
                Tr::tr("Training by hand, marked step by step.")};
    case Starter::Design:
        return {{"design", Tr::tr("A design task")},
                Tr::tr("The student finds weights that get every row right.")};
    case Starter::Written:
        return {{"written", Tr::tr("A written question")},
                Tr::tr("An answer in words, for which you award the points.")};
    case Starter::Choice:
        return {{"choice", Tr::tr("A choice question")},
                Tr::tr("Options to choose from, one of which is right.")};
    }
    return {};
}

Page starterPage(Starter starter, const Lesson &lesson)
{
    Page page = withCoding(plainStarter(starter, lesson.notation),
                           codingOf(lesson).value_or(Coding::ZeroOne));
    for (Variant &variant : page.variants)
        followConventions(variant.setup, lesson);
    return page;
}

Workbook newLesson(const QString &title, Starter firstPage)
{
    const Workbook empty{{.title = title}};
    return withPageInserted(empty, 0, starterPage(firstPage, empty.lesson));
}

Setup starterSetup(const Lesson &lesson)
{
    return starterPage(Starter::Network, lesson).variants.front().setup;
}

} // namespace plab
