// The practice problems that are about the lines of hard limiters.
#include "lessons/tasks/practice/draws.h"

#include "core/geometry/separability.h"
#include "core/network/forward.h"

namespace plab {

namespace {

// Each hidden neuron is high for one row alone, and the output is their OR.
Network pickingTwoRows(Network network, const Rows &rows, Random &random)
{
    const double low = rows.front().front();
    Rows hidden(2);
    for (std::vector<double> &weights : hidden) {
        weights = {(1 - low) / 2};
        for (const double input : rows[random.below(int(rows.size()))]) {
            weights.push_back(input == 1 ? 1 : -1);
            weights.front() -= weights.back() * input;
        }
    }
    network.setRows(0, hidden);
    network.setRows(1, {{low == 0 ? -0.5 : 1, 1, 1}});
    return network;
}

// Half a unit in each bias keeps every sum off zero.
Network withUnitWeights(Network network, Random &random)
{
    for (const WeightId id : network.weightIds())
        network[id] =
            withEitherSign(id.input == 0 ? oneOf(std::array{0.5, 1.5}, random) : 1, random);
    return network;
}

} // namespace

std::optional<Page> lineProblem(int level, Random &random)
{
    // The line meets the axes at (across, 0) and (0, up).
    constexpr std::array kCrossings{1.0, 2.0, 3.0, 4.0};
    const double across = withEitherSign(oneOf(kCrossings, random), random);
    const double up = withEitherSign(oneOf(kCrossings, random), random);
    const double scale = withEitherSign(oneOf(std::array{0.5, 1.0, 2.0}, random), random);
    const std::vector weights{-scale * across * up, scale * up, scale * across};
    // With a weight of size 1, forgetting to divide by it would not show.
    if (std::abs(across) == std::abs(up) || std::abs(weights[0]) > 12 || std::abs(weights[1]) == 1
        || std::abs(weights[2]) == 1)
        return std::nullopt;

    Network network(2, {{.activation = Activation::Step}});
    network.setRows(0, {weights});
    const Rows origin{{0, 0}};
    Page page{.panels = {Panel::InputPlane, Panel::Weights},
              .beside = 0,
              .controls = std::vector<Control>(),
              .lockData = true};
    page.hide = {Part::RowNumbers, Part::Legend, Part::Points, Part::Narration};
    page.panelOptions[Panel::InputPlane] = {.range = {-4.5, 4.5, -4.5, 4.5},
                                            .own = InputPlaneOptions()};
    page.variants = {
        {{}, {datasetOf(origin, predict(network, Matrix::fromRows(origin)).toRows()), network}}};
    if (level == 0) {
        page.text =
            Tr::tr("A neuron’s line is where its sum is zero: $b + w_1 x_1 + w_2 x_2 = 0$.");
        // With more, a flat line could cross an axis a whole unit away.
        DrawLineTask line;
        line.tolerance = 0.02;
        page.tasks = {
            {.kind = line,
             .hints = {Tr::tr("Two points fix a line. On the horizontal axis $x_2 = 0$: put that "
                              "in, and solve for $x_1$. Then do the same on the other axis.")}},
            {.kind = ShadeSideTask(),
             .hints = {Tr::tr("Try the origin. There, the sum is just the bias.")}}};
        return page;
    }
    page.text = Tr::tr("This neuron’s line crosses the axes at whole numbers. Its sum, $b + w_1 "
                       "x_1 + w_2 x_2$, is zero all along the line.");
    page.panels = {Panel::InputPlane};
    page.hideWeights = {{{0, 0}, 0}, {{0, 0}, 2}};
    page.hideUntilAnswered = {Part::Outputs, Part::Controls};
    FillTableTask blanks;
    blanks.blanks = {{"$b$",
                      "weight.1.1.0",
                      {},
                      Tr::tr("Put in the point where the line crosses the horizontal axis.")},
                     {"$w_2$",
                      "weight.1.1.2",
                      {},
                      Tr::tr("Put in the point where the line crosses the vertical axis.")}};
    page.tasks = {
        {.kind = blanks,
         .prompt = Tr::tr("Given $w_1 = {weight.1.1.1}$, what are the other two numbers?"),
         .hints = {Tr::tr("Where the line crosses the horizontal axis, $x_2 = 0$. That leaves $b$ "
                          "as the only unknown.")},
         .solution = TaskSolution{Tr::tr(
             "Where the line crosses the horizontal axis, $b + w_1 x_1 = 0$, so $b = -w_1 x_1$. "
             "Where it crosses the vertical one, $b + w_2 x_2 = 0$, so $w_2 = -b / x_2$.")}}};
    return page;
}

// The table comes from a network of the shape on show, so it has a solution.
std::optional<Page> designProblem(int level, Random &random)
{
    const int inputs = level == 0 ? 2 : 3;
    const Activation activation = random.below(2) == 0 ? Activation::Step : Activation::Sign;
    Rows rows;
    for (int bits = 0; bits < 1 << inputs; ++bits) {
        std::vector<double> &row = rows.emplace_back();
        for (int input = inputs - 1; input >= 0; --input)
            row.push_back((bits >> input & 1) == 1 ? 1 : lowValue(codingOf(activation)));
    }
    const Network blank(inputs, {{2, activation}, {1, activation}});
    const Network solution =
        level < 2 ? pickingTwoRows(blank, rows, random) : withUnitWeights(blank, random);

    const std::shared_ptr<const Dataset> data =
        datasetOf(rows, predict(solution, Matrix::fromRows(rows)).toRows());
    if (separability(data->training()).answer != Separability::Answer::Inseparable)
        return std::nullopt;

    Page page{
        .text = Tr::tr(
            "No single neuron computes this table. Choose weights so that two layers do. A neuron "
            "gives 1 for a sum of zero or more, and otherwise the table’s low value."),
        .panels = {inputs == 2 ? Panel::InputPlane : Panel::Network, Panel::TruthTable,
                   Panel::Weights},
        .controls = std::vector<Control>(),
        .lockData = true};
    page.panelOptions[Panel::TruthTable].own = TruthTableOptions{.hidden = true};
    page.variants = {{{}, {data, blank}}};
    page.tasks = {
        {.kind = ClassifyAllTask(),
         .hints = {Tr::tr("Split the rows of one class into two groups, each of which "
                          "one neuron can cut off from the other class."),
                   Tr::tr("Give each hidden neuron one of those groups. The output "
                          "then only has to ask whether either has fired.")},
         .solution = TaskSolution{
             Tr::tr("Each hidden neuron cuts one group of rows off from the rest; the table shows "
                    "which. On those two hidden values, one line is enough for the output."),
             {solution.rows(0), solution.rows(1)}}}};
    return page;
}

} // namespace plab
