#include "lessons/explain/chain.h"

#include "core/learning/backprop.h"

namespace plab {

namespace {

constexpr int kMostPaths = 3;

double totalSlope(const Chain &chain, const std::function<double(double)> &rounded)
{
    const auto along = [&rounded](const std::vector<Chain::Step> &steps) {
        double product = 1;
        for (const Chain::Step &step : steps)
            product *= rounded(step.slope);
        return product;
    };
    double sum = 0;
    for (const Chain::Path &path : chain.paths)
        sum += along(path.steps) * rounded(path.lastSlope);
    return along(chain.trunk) * sum;
}

} // namespace

Chain chainOf(const Readout &readout, WeightId weight, int row)
{
    const Snapshot &snapshot = readout.snapshot;
    const Network &network = snapshot.network();
    const Samples &samples = snapshot.data().training();
    const Objective objective = snapshot.setup().training.objective();
    const std::vector<LayerValues> values = snapshot.valuesAt(row);
    const Rows deltas = backward(network, objective, samples, row).deltas;
    const Names names = readout.names();
    const int last = network.depth() - 1;

    // Adds a neuron's sum, and its output unless that depends on other sums too, as under softmax.
    const auto addNeuron = [&](std::vector<Chain::Step> &steps, NeuronId id, double slope,
                               double reach, bool withOutput) {
        const Activation activation = network.layer(id.layer).activation;
        const double z = values[id.layer].sums(0, id.index);
        steps.push_back({slope, {names.sum(id), z, reach * slope, {id}}});
        if (!withOutput || activation == Activation::Softmax)
            return;
        const double bend = activationSlope(activation, z);
        steps.push_back({bend,
                         {names.neuron(id),
                          values[id.layer].outputs(0, id.index),
                          reach * slope * bend,
                          {id}}});
    };
    const auto slopeIntoLoss = [&](NeuronId id, bool isFromOutput) {
        const double y = values[id.layer].outputs(0, id.index);
        if (!isFromOutput)
            return deltas[id.layer][id.index];
        const double t = samples.targets(row, id.index);
        return objective.loss == Loss::Squared
                   ? objective.factor() * (y - t)
                   : (t < 1 ? (1 - t) / (1 - y) : 0) - (t > 0 ? t / y : 0);
    };

    const NeuronId own = weight.neuron;
    Chain chain{{names.weight(weight), readout.notation.shown(weight, network[weight]), 1,
                 Focus::on(weight)}};
    const double input = weight.input == 0
                             ? readout.notation.shown(weight, 1)
                             : snapshot.inputsTo(own.layer, row, values)[weight.input - 1];
    addNeuron(chain.trunk, own, input, 1, true);
    if (own.layer == last)
        chain.paths.push_back({{}, slopeIntoLoss(own, chain.trunk.size() == 2)});
    for (NeuronId fed{own.layer + 1, 0}; network.contains(fed); ++fed.index) {
        const double link = network[{fed, own.index + 1}];
        if (network.layer(fed.layer).neurons > kMostPaths && fed.index > 0) {
            chain.paths.resize(2);
            ++chain.paths.back().others;
            chain.paths.back().lastSlope += link * deltas[fed.layer][fed.index];
            continue;
        }
        Chain::Path &path = chain.paths.emplace_back();
        addNeuron(path.steps, fed, link, chain.trunk.back().node.reach, fed.layer == last);
        path.lastSlope = slopeIntoLoss(fed, path.steps.size() == 2);
    }
    const double loss = lossOf(objective, network.outputLayer().activation, values.back(),
                               samples.targets.selectRows(std::array{row}));
    chain.loss = {"$L$", loss, input * deltas[own.layer][own.index]};
    chain.skipsLayers = own.layer + 1 < last;
    return chain;
}

int decimalsFor(const Chain &chain, const NumberFormat &format)
{
    int decimals = format.decimals;
    const auto rounded = [&decimals](double value) {
        return QString::number(value, 'f', decimals).toDouble();
    };
    const auto agrees = [&] {
        const double scale = std::pow(10, format.decimals);
        return std::abs(totalSlope(chain, rounded) * scale - std::round(chain.loss.reach * scale))
               <= 0.5;
    };
    while (decimals < format.decimals + 3 && !agrees())
        ++decimals;
    return decimals;
}

QString productOf(const Chain &chain, const std::function<QString(double)> &textOf)
{
    const auto along = [&textOf](const std::vector<Chain::Step> &steps) {
        QString factors;
        for (const Chain::Step &step : steps)
            factors += asFactor(textOf(step.slope)) + " × ";
        return factors;
    };
    QStringList paths;
    for (const Chain::Path &path : chain.paths)
        paths << along(path.steps) + asFactor(textOf(path.lastSlope));
    return along(chain.trunk)
           + (paths.size() > 1 ? u'(' + paths.join(" + ") + u')' : paths.front());
}

} // namespace plab
