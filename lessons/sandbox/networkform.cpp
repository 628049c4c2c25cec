#include "lessons/sandbox/networkform.h"

#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"
#include "lessons/content/sandboxedits.h"

namespace plab {

namespace {
constexpr int kOutput = bounds::kLayers - 1;
}

NetworkForm::NetworkForm(Experiment &experiment, QWidget *parent)
    : Form(experiment, "network", Tr::tr("Network"), parent)
{
    const auto setDepth = [this](int wanted) {
        changeLayers(Tr::tr("Hidden layers"), [wanted](std::vector<Layer> &layers) {
            const Layer output = layers.back();
            layers.pop_back();
            layers.resize(wanted, layers.empty()
                                      ? Layer{4, Activation::Tanh}
                                      : Layer{layers.back().neurons, layers.back().activation});
            layers.push_back(output);
        });
    };
    addRow(count(
               "depth", Tr::tr("Hidden layers"), 0, kOutput, [this] { return hiddenLayers(); },
               setDepth),
           ifOffered(Setting::Layers));
    for (int index = 0; index < kOutput; ++index) {
        const QString title = Tr::tr("Neurons in layer %1").arg(index + 1);
        QWidget *neurons = count(
            QString("neurons-%1").arg(index + 1), title, 1, bounds::kNeurons,
            [this, index] { return layer(index).neurons; },
            [this, index, title](int count) {
                changeLayers(title,
                             [=](std::vector<Layer> &layers) { layers[index].neurons = count; });
            });
        addRow(Tr::tr("Layer %1").arg(index + 1),
               {neurons, activationChoice(index), frozenCheck(index)},
               [this, index] { return index < hiddenLayers(); });
    }
    addRow(Tr::tr("Output"), {activationChoice(kOutput), frozenCheck(kOutput)});
}

void NetworkForm::changeLayers(const QString &description,
                               const std::function<void(std::vector<Layer> &)> &change) const
{
    std::vector<Layer> layers = setup().network.layers();
    change(layers);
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
        [=, this](int chosen) {
            changeLayers(title, [=, this](std::vector<Layer> &layers) {
                layers[std::min(index, hiddenLayers())].activation = offered()[chosen];
            });
        });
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
            changeLayers(Tr::tr("Freeze or thaw a layer"), [=, this](std::vector<Layer> &layers) {
                layers[std::min(index, hiddenLayers())].frozen = on ? Frozen::All : Frozen::None;
            });
            if (!on && layer(index).frozen == Frozen::All)
                throw Error(
                    Tr::tr("This layer cannot learn: a hard limiter has no slope to pass back."));
        });
    box->setToolTip(Tr::tr("Training leaves a frozen layer’s weights as they are."));
    return box;
}

} // namespace plab
