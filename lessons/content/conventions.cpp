#include "lessons/content/conventions.h"

#include "core/network/reshape.h"
#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"

namespace plab {

namespace {

using Option = std::optional<int>;

Option optionIf(bool applies, auto option)
{
    return applies ? Option(int(option)) : std::nullopt;
}

void changeLayers(Setup &setup, const std::function<void(Layer &, int index)> &change)
{
    std::vector<Layer> layers = setup.network.layers();
    for (int index = 0; index < int(layers.size()); ++index)
        change(layers[index], index);
    setup.network = reshaped(setup.network, setup.network.inputs(), layers, setup.training.seed);
}

bool hasLoss(const Setup &setup)
{
    return !isHardLimiter(setup.network.outputLayer().activation);
}

ConventionChoice updateChoice()
{
    enum { ByError, ByTarget, ByHebb };
    return {"update",
            Tr::tr("Update"),
            {Tr::tr("by the error, t − y"), Tr::tr("by the target"), Tr::tr("Hebb: on every row")},
            [](const Conventions &now) {
                const Training &training = now.setup.training;
                return optionIf(training.goesRowByRow(), training.rule == Rule::Hebb ? ByHebb
                                                         : takesMargin(training)     ? ByTarget
                                                                                     : ByError);
            },
            [](Conventions &next, int option) {
                Training &training = next.setup.training;
                training.rule = option == ByHebb ? Rule::Hebb : Rule::Perceptron;
                training.update = option == ByTarget ? Update::Target : Update::Error;
                training.margin.reset();
            }};
}

ConventionChoice atZeroChoice()
{
    return {"at-zero",
            Tr::tr("At a tie"),
            {Tr::tr("output is high (≥)"), Tr::tr("output is low (>)")},
            [](const Conventions &now) {
                Option last;
                for (const Layer &layer : now.setup.network.layers())
                    last = isHardLimiter(layer.activation) ? int(layer.atZero) : last;
                return last;
            },
            [](Conventions &next, int option) {
                changeLayers(next.setup, [option](Layer &layer, int) {
                    layer.atZero = isHardLimiter(layer.activation) ? AtZero(option) : layer.atZero;
                });
            }};
}

// The output has a choice of its own, which stays with it as hidden layers come and go.
ConventionChoice biasChoice(int layer, bool isOutput)
{
    enum { Learned, HeldFixed, Absent };
    const auto isMeant = [=](const Network &network, int index) {
        return isOutput ? index == network.depth() - 1
                        : index == layer && index < network.depth() - 1;
    };
    return {isOutput ? QString("output-bias") : QString("bias-%1").arg(layer + 1),
            isOutput ? Tr::tr("Output bias") : Tr::tr("Layer %1 bias").arg(layer + 1),
            {Tr::tr("ordinary"), Tr::tr("frozen"), Tr::tr("none")},
            [=](const Conventions &now) -> Option {
                const Network &network = now.setup.network;
                const int index = isOutput ? network.depth() - 1 : layer;
                if (!isMeant(network, index))
                    return std::nullopt;
                const Layer &meant = network.layer(index);
                return !meant.hasBias ? Absent : meant.frozen == Frozen::None ? Learned : HeldFixed;
            },
            [=](Conventions &next, int option) {
                const Network before = next.setup.network;
                changeLayers(next.setup, [&](Layer &each, int index) {
                    if (!isMeant(before, index))
                        return;
                    if (each.frozen == Frozen::All && each.hasBias && option == Learned)
                        throw Error(Tr::tr("This whole layer is frozen."));
                    each.hasBias = option != Absent;
                    if (each.frozen != Frozen::All)
                        each.frozen = option == HeldFixed ? Frozen::Biases : Frozen::None;
                });
            },
            true};
}

// Between two activations that books use for the same purpose.
ConventionChoice activationChoice(const QString &name, const QString &title,
                                  const std::vector<Activation> &pair)
{
    return {name, title, titlesOf(pair),
            [pair](const Conventions &now) {
                Option last;
                for (const Layer &layer : now.setup.network.layers())
                    last =
                        contains(pair, layer.activation) ? indexIn(pair, layer.activation) : last;
                return last;
            },
            [pair](Conventions &next, int option) {
                changeLayers(next.setup, [&](Layer &layer, int) {
                    if (contains(pair, layer.activation))
                        layer.activation = pair[option];
                });
            }};
}

std::vector<ConventionChoice> lossChoices()
{
    return {{"half",
             Tr::tr("Squared loss"),
             {Tr::tr("with the ½"), Tr::tr("without the ½")},
             [](const Conventions &now) {
                 const Training &training = now.setup.training;
                 return optionIf(hasLoss(now.setup) && training.loss == Loss::Squared,
                                 !training.half);
             },
             [](Conventions &next, int option) { next.setup.training.half = option == 0; }},
            {"reduce", Tr::tr("Over rows"), titlesOf<Reduce>(),
             [](const Conventions &now) {
                 return optionIf(hasLoss(now.setup), now.setup.training.reduce);
             },
             [](Conventions &next, int option) { next.setup.training.reduce = Reduce(option); }}};
}

std::vector<ConventionChoice> notationChoices()
{
    return {
        {"threshold",
         Tr::tr("Write"),
         {Tr::tr("a bias"), Tr::tr("a threshold θ")},
         [](const Conventions &now) { return Option(now.notation.threshold ? 1 : 0); },
         [](Conventions &next, int option) { next.notation.threshold = option == 1; }},
        {"error-sign", Tr::tr("Sign of δ"), titlesOf<ErrorSign>(),
         [](const Conventions &now) { return optionIf(hasLoss(now.setup), now.notation.error); },
         [](Conventions &next, int option) { next.notation.error = ErrorSign(option); }}};
}

} // namespace

std::vector<ConventionChoice> setupConventionChoices()
{
    std::vector<ConventionChoice> choices = lossChoices();
    choices.push_back(activationChoice("symmetric", Tr::tr("From −1 to 1"),
                                       {Activation::Tanh, Activation::BipolarSigmoid}));
    choices.push_back(activationChoice("rectifier", Tr::tr("Rectifier"),
                                       {Activation::Relu, Activation::LeakyRelu}));
    for (int layer = 0; layer < bounds::kLayers; ++layer)
        choices.push_back(biasChoice(layer, layer == bounds::kLayers - 1));
    choices.push_back(atZeroChoice());
    choices.push_back(updateChoice());
    return choices;
}

std::vector<ConventionChoice> conventionChoices()
{
    std::vector<ConventionChoice> choices = notationChoices();
    choices.append_range(setupConventionChoices());
    return choices;
}

std::optional<int> commonOption(const ConventionChoice &choice, std::span<const Conventions> all)
{
    Option common;
    for (const Conventions &each : all) {
        if (const Option option = choice.read(each))
            common = common.value_or(*option) == *option ? *option : kMixedOptions;
    }
    return common;
}

std::vector<Conventions> conventionsOf(const Page &page)
{
    std::vector<Conventions> all;
    for (const Variant &variant : page.variants) {
        if (!variant.setup.network.isEmpty())
            all.push_back({variant.setup, page.notation});
    }
    return all;
}

std::vector<Conventions> conventionsOf(const Lesson &lesson)
{
    std::vector<Conventions> all;
    for (const Page &page : lesson.pages)
        all.append_range(conventionsOf(page));
    return all;
}

bool takesMargin(const Training &training)
{
    return training.rule == Rule::Perceptron && training.update == Update::Target;
}

} // namespace plab
