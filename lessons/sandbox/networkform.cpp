#include "lessons/sandbox/networkform.h"

#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"
#include "lessons/content/sandboxedits.h"

namespace plab {

namespace {
constexpr int kOutput = bounds::kLayers - 1;
}

NetworkForm::NetworkForm(Experiment &experiment, QWidget *parent, Use use)
    : Form(experiment, "network", use == Use::Lesson ? QString() : Tr::tr("Network"), parent),
      m_use(use)
{
    if (use == Use::Sandbox) {
        addActivations();
        // The diagram's buttons change the sizes one at a time.
        beginMore();
        addSizes();
    } else {
        addSizes();
        addActivations();
    }
}

void NetworkForm::addActivations()
{
    for (int index = 0; index < kOutput; ++index)
        addRow(Tr::tr("Layer %1").arg(index + 1), {activationChoice(index), frozenCheck(index)},
               [this, index] { return index < hiddenLayers(); });
    addRow(Tr::tr("Output"), {activationChoice(kOutput), frozenCheck(kOutput)});
}

void NetworkForm::addSizes()
{
    addRow(count(
               "depth", Tr::tr("Hidden layers"), 0, kOutput, [this] { return hiddenLayers(); },
               [this](int hidden) { setDepth(hidden); }),
           ifOffered(Setting::Layers));
    for (int index = 0; index < kOutput; ++index) {
        addRow(count(
                   QString("neurons-%1").arg(index + 1),
                   Tr::tr("Neurons in layer %1").arg(index + 1), 1, bounds::kNeurons,
                   [this, index] { return layer(index).neurons; },
                   [this, index](int count) {
                       setInLayer(index, &Layer::neurons, count, stepName());
                   }),
               [this, index] { return index < hiddenLayers(); });
    }
}

void NetworkForm::setDepth(int hidden) const
{
    std::vector<Layer> layers = setup().network.layers();
    // A lesson's network is often worked by hand, so its first hidden layer is small and familiar.
    if (const Layer output = layers.back(); m_use == Use::Lesson && layers.size() == 1)
        layers.insert(layers.begin(), isHardLimiter(output.activation)
                                          ? Layer{2, output.activation, output.atZero}
                                          : Layer{2, Activation::Sigmoid});
    experiment().edit(withLayers(setup(), withHiddenLayers(layers, hidden)), stepName());
}

template <typename Value>
void NetworkForm::setInLayer(int index, Value Layer::*member, Value value,
                             const QString &description) const
{
    std::vector<Layer> layers = setup().network.layers();
    layers[std::min(index, hiddenLayers())].*member = value;
    experiment().edit(withLayers(setup(), layers), description);
}

QWidget *NetworkForm::activationChoice(int index)
{
    const QString title = index == kOutput ? Tr::tr("Activation of the output")
                                           : Tr::tr("Activation of layer %1").arg(index + 1);
    const auto offered = [this, index] {
        const bool hasSoftmax =
            index == kOutput
            && (setup().data->outputs() > 1 || layer(index).activation == Activation::Softmax);
        std::vector<Activation> all = allOf<Activation>();
        if (!hasSoftmax)
            std::erase(all, Activation::Softmax);
        return all;
    };
    QWidget *box = choice(
        index == kOutput ? "output-activation" : QString("activation-%1").arg(index + 1), title,
        [offered] { return titlesOf(offered()); },
        [=, this] { return indexIn(offered(), layer(index).activation); },
        [=, this](int chosen) { setInLayer(index, &Layer::activation, offered()[chosen], title); });
    if (!isOffered(Setting::Activation))
        box->hide();
    return box;
}

QWidget *NetworkForm::frozenCheck(int index)
{
    QWidget *box = check(
        QString("frozen-%1").arg(index + 1), Tr::tr("frozen"),
        [this, index] { return layer(index).frozen == Frozen::All; },
        [this, index](bool on) {
            setInLayer(index, &Layer::frozen, on ? Frozen::All : Frozen::None,
                       Tr::tr("Freeze or thaw a layer"));
            if (!on && layer(index).frozen == Frozen::All)
                throw Error(
                    Tr::tr("This layer cannot learn: a hard limiter has no slope to pass back."));
        });
    box->setToolTip(Tr::tr("Training leaves a frozen layer’s weights as they are."));
    return box;
}

} // namespace plab
