#include "lessons/explain/names.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"

namespace plab {

namespace {

// The number of one among several. One that stands alone has none.
QString numberAmong(int index, int count)
{
    return count > 1 ? QString::number(index + 1) : QString();
}

QString variable(const QString &letter, const QString &index, std::optional<int> layer = {})
{
    return u'$' + letter
           + (index.size() > 1  ? "_{" + index + u'}'
              : index.isEmpty() ? ""
                                : u'_' + index)
           + (layer ? QString("^{(%1)}").arg(*layer + 1) : "") + u'$';
}

QString givenName(const std::vector<std::string> &names, int index, const Notation &notation)
{
    if (index >= int(names.size()))
        return {};
    constexpr int kMostShown = 1000;
    const QString name = QString::fromStdString(names[index]).left(kMostShown);
    return markup::literal(notation.translatesNames ? courseText(name) : name);
}

} // namespace

QString Names::bias() const
{
    if (m_notation.threshold)
        return Tr::tr("threshold");
    return m_notation.offset ? Tr::tr("offset") : Tr::tr("bias");
}

QString Names::weightRow(NeuronId id) const
{
    int number = id.index + 1;
    for (int layer = 0; layer < id.layer; ++layer)
        number += m_setup.network.layer(layer).neurons;
    return m_notation.numberedRows ? QString("w%1").arg(number) : neuron(id);
}

QString Names::rawInput(int index) const
{
    const QString given = givenName(m_setup.data->source().inputNames, index, m_notation);
    return given.isEmpty()
               ? variable(m_notation.input, numberAmong(index, m_setup.data->rawInputs()))
               : given;
}

QString Names::source(int layer, int index) const
{
    if (layer > 0)
        return neuron({layer - 1, index});
    const std::vector<Feature> &features = m_setup.data->source().features;
    return features.empty() ? rawInput(index)
                            : rowOf(features[index]).title.replace(u'x', m_notation.input);
}

QString Names::neuron(NeuronId id) const
{
    const Network &network = m_setup.network;
    if (id.layer == network.depth() - 1)
        return variable("y", numberAmong(id.index, network.outputLayer().neurons));
    return variable("h", QString::number(id.index + 1),
                    network.depth() > 2 ? std::optional(id.layer) : std::nullopt);
}

QString Names::ofNeuron(const QString &letter, NeuronId id) const
{
    const Network &network = m_setup.network;
    const int neurons = network.layer(id.layer).neurons;
    const bool isOutput = id.layer == network.depth() - 1;
    if (isOutput && neurons == 1)
        return variable(letter, {});
    const bool needsLayer = network.depth() > 2 || (isOutput && network.depth() > 1);
    return variable(letter, QString::number(id.index + 1),
                    needsLayer ? std::optional(id.layer) : std::nullopt);
}

QString Names::sum(NeuronId id) const
{
    return ofNeuron("z", id);
}

QString Names::delta(NeuronId id) const
{
    return ofNeuron("δ", id);
}

QString Names::target(int index) const
{
    return variable("t", numberAmong(index, m_setup.data->outputs()));
}

QString Names::quantity(int index) const
{
    const QString given = givenName({m_setup.data->source().targetName}, 0, m_notation);
    return given.isEmpty() || m_setup.data->outputs() > 1 ? target(index) : given;
}

QString Names::weight(WeightId id) const
{
    if (m_notation.isThreshold(id))
        return ofNeuron("θ", id.neuron);
    const Network &network = m_setup.network;
    const int neurons = network.layer(id.neuron.layer).neurons;
    const bool isSecondOfTwo = network.depth() == 2 && id.neuron.layer == 1;
    const auto layer = network.depth() > 2 ? std::optional(id.neuron.layer) : std::nullopt;
    const QString number = numberAmong(id.neuron.index, neurons);
    if (id.input == 0 && !m_notation.offset)
        return variable(isSecondOfTwo ? "c" : "b", number, layer);
    const bool needsComma = neurons > 9 || (neurons > 1 && network.inputsOf(id.neuron.layer) > 9);
    return variable(isSecondOfTwo ? "v" : "w",
                    number + (needsComma ? "," : "") + QString::number(id.input), layer);
}

QString Names::weightInWords(WeightId id) const
{
    if (id.input == 0)
        return Tr::tr("%1 of %2", "the bias of a neuron").arg(bias(), neuron(id.neuron));
    return Tr::tr("weight from %1 to %2")
        .arg(source(id.neuron.layer, id.input - 1), neuron(id.neuron));
}

QString Names::givenClassName(int index) const
{
    return givenName(m_setup.data->source().classNames, index, m_notation);
}

QString activationSymbol(Activation activation)
{
    const ActivationRow row = rowOf(activation);
    return u'$' + (row.symbol.isEmpty() ? "\\operatorname{" + row.title + u'}' : row.symbol) + u'$';
}

} // namespace plab
