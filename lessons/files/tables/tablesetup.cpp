#include "lessons/files/tables/tablesetup.h"

#include "core/learning/run.h"
#include "core/network/reshape.h"
#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"

#include <QLocale>

#include <bit>
#include <cmath>
#include <numeric>

namespace plab {
namespace {

std::vector<std::string> toStd(const QStringList &names)
{
    std::vector<std::string> converted(names.size());
    std::ranges::transform(names, converted.begin(), &QString::toStdString);
    return converted;
}

// One for each class, or one in all for two classes or a quantity.
Matrix targetsOf(const Reading &reading)
{
    const int classes = int(reading.classes.size());
    if (classes == 1 || classes > bounds::kClasses) {
        throw Error(Tr::tr("The target %1 has %2 different values. Classes must number from 2 to "
                           "the limit of %3.")
                        .arg(quoted(reading.target), QString::number(classes),
                             QString::number(bounds::kClasses)));
    }
    const int rows = reading.values.rows();
    const int outputs = classes > 2 ? classes : 1;
    if (std::int64_t(rows) * (reading.values.columns() + outputs) > bounds::kNumbers) {
        throw Error(
            Tr::tr(
                "With one target for each class, the table has more than the limit of %1 numbers.")
                .arg(QLocale().toString(bounds::kNumbers)));
    }
    Matrix targets(rows, outputs);
    for (int row = 0; row < rows; ++row) {
        const double label = reading.labels[row];
        if (outputs > 1)
            targets(row, int(label)) = 1;
        else
            targets(row, 0) = reading.isFirstClassHigh ? 1 - label : label;
    }
    return targets;
}

std::shared_ptr<const Dataset> dataOf(const Reading &reading, const ImportChoices &choices)
{
    Dataset::Source source =
        splitSamples({reading.values, targetsOf(reading)},
                     choices.testPercent.value_or(usualTestPercent(reading.values.rows())), 1);
    source.standardise = choices.standardiseInputs;
    source.standardiseTargets = choices.standardiseTarget && reading.classes.isEmpty();
    source.inputNames = toStd(reading.inputs);
    source.classNames = toStd(reading.classes);
    source.targetName = reading.isOneHot ? "" : reading.target.toStdString();
    if (reading.isFirstClassHigh)
        std::ranges::reverse(source.classNames);
    return std::make_shared<const Dataset>(std::move(source));
}

// The share of a quantity's variance that a small network cannot predict, by a short trial on the
// training rows alone.
double noiseIn(const Dataset &data)
{
    constexpr int kMostRows = 1000;
    const double unusedPercent = std::max(0.0, 100 - 100.0 * kMostRows / data.rows());
    Dataset::Source trial =
        splitSamples(splitSamples(data.source().training, unusedPercent, 1).training, 30, 1);
    trial.standardise = trial.standardiseTargets = true;
    Run run(
        Setup{std::make_shared<const Dataset>(std::move(trial)),
              reshaped({}, data.rawInputs(), {{8, Activation::Tanh}, {1, Activation::Linear}}, 1),
              {.rule = Rule::Backprop, .rate = 0.03, .optimizer = Optimizer::Adam}});
    run.seek({300});
    double share = 1;
    for (const CurvePoint &point : run.curve())
        share = std::min(share, 2 * point.testLoss);
    return share;
}

// The L2 penalty keeps a long run from learning the noise. More rows need less of it.
double penaltyFor(const Dataset &data, bool isQuantity)
{
    // A short table, such as a truth table, is meant to be fitted closely.
    if (data.rows() < 30)
        return 0.001;
    const double penalty =
        (isQuantity ? 0.02 + 8 * noiseIn(data) : 0.5) / std::max(data.rows(), 100);
    return QString::number(penalty, 'g', 1).toDouble();
}

// Adam needs no tuning of its rate to the data.
Training trainingFor(const Dataset &data, bool isQuantity)
{
    constexpr int kFewestInBatch = 16;
    constexpr int kMostInBatch = 256;
    const int batch =
        std::clamp(int(std::bit_floor(unsigned(data.rows() / 8))), kFewestInBatch, kMostInBatch);
    return {.rule = Rule::Backprop,
            .rate = 0.003,
            .loss = isQuantity ? Loss::Squared : Loss::CrossEntropy,
            .batch = batch < data.rows() ? batch : 0,
            .shuffle = true, // Tables often come sorted by class.
            .optimizer = Optimizer::Adam,
            .l2 = penaltyFor(data, isQuantity)};
}

// Shifted to mean 0 and scaled to length 1, so that the dot product of two is their correlation.
std::vector<double> normalised(std::span<const double> column)
{
    const double mean = std::reduce(column.begin(), column.end()) / double(column.size());
    std::vector<double> values(column.size());
    std::ranges::transform(column, values.begin(), [mean](double value) { return value - mean; });
    const double length = std::sqrt(dot(values, values));
    for (double &value : values)
        value = length > 0 && std::isfinite(length) ? value / length : 0;
    return values;
}

bool hasThreeValues(std::span<const double> column)
{
    const auto [low, high] = std::ranges::minmax(column);
    return std::ranges::any_of(
        column, [low = low, high = high](double value) { return value > low && value < high; });
}

} // namespace

int usualTestPercent(int rows)
{
    return rows >= 40 ? 25 : 0;
}

Setup setupFor(const Reading &reading, const ImportChoices &choices)
{
    const bool isQuantity = reading.classes.isEmpty();
    Setup setup{dataOf(reading, choices)};
    setup.training = trainingFor(*setup.data, isQuantity);
    const int outputs = setup.data->outputs();
    const int hidden = setup.data->rows() > 1000 ? 32 : outputs > 3 ? 16 : 8;
    const Activation last = isQuantity    ? Activation::Linear
                            : outputs > 1 ? Activation::Softmax
                                          : Activation::Sigmoid;
    setup.network = reshaped({}, setup.data->rawInputs(),
                             {{hidden, Activation::Tanh}, {outputs, last}}, setup.training.seed);
    return setup;
}

// The first axis is the input that correlates most with the targets. The second is the one that
// adds most to it, so that two inputs which say the same are not both chosen.
std::vector<int> tellingAxes(const Dataset &data)
{
    // Any two inputs fit three rows perfectly, so there is nothing to choose by.
    if (data.rawInputs() <= 2 || data.rows() <= 3)
        return {};
    const Samples &samples = data.source().training;
    Rows targets;
    for (int output = 0; output < data.outputs(); ++output)
        targets.push_back(normalised(samples.targets.column(output)));
    const auto bestBeside = [&](std::optional<int> chosen) {
        const std::vector<double> known =
            chosen ? normalised(samples.inputs.column(*chosen)) : std::vector<double>(data.rows());
        // An input with only two values puts all points on two lines, so it ranks below any other.
        std::vector<std::pair<bool, double>> ranks(data.rawInputs(), {false, -1});
        for (int input = 0; input < data.rawInputs(); ++input) {
            if (input == chosen)
                continue;
            const std::vector<double> values = normalised(samples.inputs.column(input));
            const double shared = dot(values, known);
            double gain = 0;
            for (const std::vector<double> &target : targets)
                gain += std::pow(dot(values, target) - shared * dot(known, target), 2);
            ranks[input] = {hasThreeValues(samples.inputs.column(input)),
                            gain / std::max(1 - shared * shared, 0.01)};
        }
        return int(std::ranges::max_element(ranks) - ranks.begin());
    };
    const int first = bestBeside({});
    const int second = bestBeside(first);
    return {std::min(first, second) + 1, std::max(first, second) + 1};
}

QString purposeInWords(const Reading &reading)
{
    const QString inputs = Tr::tr("%Ln measurement(s)", nullptr, reading.inputColumns);
    const QString rows = Tr::tr("%Ln row(s)", nullptr, reading.values.rows());
    const QString target = reading.target.left(60);
    const QString kinds = QString::number(reading.classes.size());
    if (reading.classes.isEmpty())
        return Tr::tr("Predict %1 from %2, with %3.").arg(target, inputs, rows);
    if (reading.isOneHot)
        return Tr::tr("Tell %1 classes apart from %2, with %3.").arg(kinds, inputs, rows);
    return Tr::tr("Tell %1 kinds of %2 from %3, with %4.").arg(kinds, target, inputs, rows);
}

} // namespace plab
