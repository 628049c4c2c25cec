#include "lessons/explain/quantities.h"

#include "core/geometry/separability.h"
#include "core/learning/backprop.h"
#include "lessons/base/markup.h"
#include "lessons/base/math/parser.h"

namespace plab {

namespace {

bool isAboutBound(const QString &name)
{
    return name == "bound" || name == "radius" || name == "margin";
}

bool hasBias(const Network &network)
{
    return network.isEmpty() || network.layer(0).hasBias;
}

std::optional<double> shareRight(const Score &score)
{
    if (!score.correct)
        return std::nullopt;
    return 1.0 * *score.correct / double(score.right.size());
}

std::optional<double> ofWholeRun(const QString &name, const Snapshot &snapshot)
{
    const State &state = snapshot.run().state();
    if (name == "rows")
        return snapshot.data().rows();
    if (name == "test-rows")
        return snapshot.data().test().rows();
    if (isAboutBound(name)) {
        const std::optional<MistakeBound> bound =
            mistakeBound(snapshot.data().training(), hasBias(snapshot.network()));
        if (!bound)
            return std::nullopt;
        return name == "bound"    ? bound->mistakes()
               : name == "radius" ? bound->radius
                                  : bound->margin;
    }
    if (snapshot.network().isEmpty())
        return std::nullopt;
    const std::optional<Score> &test = snapshot.testScore();
    std::map<QString, std::optional<double>> values{
        {"loss", snapshot.score().loss},
        {"correct", snapshot.score().correct},
        {"accuracy", shareRight(snapshot.score())},
        {"test-loss", test ? std::optional(test->loss) : std::nullopt},
        {"test-accuracy", test ? shareRight(*test) : std::nullopt},
        {"epoch", state.position.epoch},
        {"rate", state.setup.training.rate},
        {"mistakes", state.mistakes.lastEpoch},
        {"total-mistakes", state.mistakes.total},
        {"hidden-neurons", snapshot.network().hiddenNeurons()},
        {"parameters", snapshot.network().weightCount()}};
    return values[name];
}

std::optional<QString> textOf(const QString &name, std::optional<double> value,
                              const Readout &readout)
{
    static const QStringList computed{"loss", "correct", "accuracy", "test-loss", "test-accuracy",
                                      "sum",  "output",  "delta",    "slope"};
    if (!value)
        return std::nullopt;
    const QuantityAddress address(name);
    if (address.kind == "weight")
        return readout.weight(address.weight());
    if (computed.contains(address.kind) && readout.hides(Part::Outputs))
        return "?";
    return name.endsWith("accuracy")
               ? readout.format.percent(*value)
               : readout.format(shownQuantity(name, *value, readout.notation));
}

} // namespace

QuantityAddress::QuantityAddress(const QString &name)
{
    QStringList parts = name.split(u'.');
    kind = parts.takeFirst();
    for (const QString &part : std::as_const(parts)) {
        bool isNumber = false;
        const int number = part.toShort(&isNumber);
        numbers.push_back(isNumber ? number : -1);
    }
}

std::optional<double> quantity(const QString &name, const Snapshot &snapshot,
                               const CancelCheck &checkCancelled)
{
    const QuantityAddress address(name);
    if (address.numbers.empty())
        return ofWholeRun(name, snapshot);

    const Network &network = snapshot.network();
    const Samples &samples = snapshot.data().training();
    const Objective objective = snapshot.setup().training.objective();
    if (network.contains(address.weight()) && address.numbers.size() == 3) {
        if (address.kind == "weight")
            return network[address.weight()];
        if (address.kind == "slope")
            return gradientOf(network, objective, samples,
                              checkCancelled)[network.indexOf(address.weight())];
    }

    const bool isOfData = address.kind == "input" || address.kind == "target";
    const std::size_t rowAt = isOfData ? 1 : 2;
    const int row =
        address.numbers.size() > rowAt ? address.at(rowAt) - 1 : snapshot.activeRow().value_or(0);
    if (row < 0 || row >= samples.rows() || address.numbers.size() > rowAt + 1)
        return std::nullopt;
    if (isOfData) {
        const Matrix &values = address.kind == "input" ? samples.inputs : samples.targets;
        const int column = address.at(0) - 1;
        return column >= 0 && column < values.columns() ? std::optional(values(row, column))
                                                        : std::nullopt;
    }
    const NeuronId neuron = address.neuron();
    if (!network.contains(neuron))
        return std::nullopt;
    if (address.kind == "sum")
        return snapshot.valuesAt(row)[neuron.layer].sums(0, neuron.index);
    if (address.kind == "output")
        return snapshot.valuesAt(row)[neuron.layer].outputs(0, neuron.index);
    if (address.kind == "delta")
        return backward(network, objective, samples, row).deltas[neuron.layer][neuron.index];
    return std::nullopt;
}

double shownQuantity(const QString &name, double value, const Notation &notation)
{
    const QuantityAddress address(name);
    if (address.kind == "weight" || address.kind == "slope")
        return notation.shown(address.weight(), value);
    return address.kind == "delta" ? notation.shownDelta(value) : value;
}

double costOfQuantity(const QString &name, const Setup &setup)
{
    const Matrix &inputs = setup.data->training().inputs;
    // mistakeBound() goes over the rows 20 times, or over 400,000 rows if that is more.
    if (isAboutBound(name))
        return std::max(4e5, 20.0 * inputs.rows()) * (20 + inputs.columns());
    return name.startsWith("slope.") ? 3 * costOfPass(setup.network, inputs.rows()) : 0;
}

std::optional<QString> quantityText(const QString &name, const Readout &readout)
{
    return textOf(name, quantity(name, readout.snapshot), readout);
}

std::optional<QString> LiveQuantities::text(const QString &name, const Readout &readout,
                                            const Delivery &delivery)
{
    const Setup &setup = readout.snapshot.setup();
    const double cost = costOfQuantity(name, setup);
    if (cost == 0)
        return quantityText(name, readout);
    const auto *value = m_slow[name].of(
        isAboutBound(name) ? Setup{setup.data} : setup, hasBias(setup.network), cost, delivery,
        [name, snapshot = readout.snapshot](const CancelCheck &checkCancelled) {
            return quantity(name, snapshot, checkCancelled);
        });
    return value ? textOf(name, *value, readout) : "?";
}

const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(R"(\{([a-z][a-z0-9.-]*)\})");
    return pattern;
}

QString withPlaceholdersFilled(const QString &text, const QuantityLookup &lookUp)
{
    QString filled;
    for (markup::Piece piece : markup::split(text, true)) {
        const QString source = piece.text;
        std::vector<QStringView> found;
        if (piece.isFormula()) {
            found = math::parse(source).placeholders;
        } else {
            for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(source))
                found.push_back(
                    QStringView(source).sliced(match.capturedStart(), match.capturedLength()));
        }
        std::ranges::reverse(found);
        for (const QStringView name : found) {
            if (const std::optional<QString> value = lookUp(name.sliced(1).chopped(1).toString()))
                piece.text.replace(
                    name.data() - source.data(), name.size(),
                    piece.isFormula() ? u'{' + markup::asFormula(*value).sliced(1).chopped(1) + u'}'
                                      : *value);
        }
        filled += piece.source();
    }
    return filled;
}

QString withPlaceholdersFilled(const QString &text, const Readout &readout)
{
    return withPlaceholdersFilled(
        text, [&readout](const QString &name) { return quantityText(name, readout); });
}

} // namespace plab
