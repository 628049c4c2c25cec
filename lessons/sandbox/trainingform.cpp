#include "lessons/sandbox/trainingform.h"

#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"
#include "lessons/content/sandboxedits.h"
#include "lessons/widgets/focusring.h"

namespace plab {

namespace {

Form::Read<QStringList> fixed(const QStringList &items)
{
    return [items] { return items; };
}

// A short label, with just enough to tell the pinned run from the next one.
QString summary(const Setup &setup, const NumberFormat &format)
{
    QStringList sizes{QString::number(setup.network.inputs())};
    for (const Layer &layer : setup.network.layers())
        sizes << QString::number(layer.neurons);
    return Tr::tr("pinned: %1, rate %2").arg(sizes.join(u'-'), format.exact(setup.training.rate));
}

} // namespace

TrainingForm::TrainingForm(Experiment &experiment, QWidget *parent)
    : Form(experiment, "training", Tr::tr("Training"), parent)
{
    addRow(Tr::tr("Rule"), {enumChoice<Rule>(
                               "rule", Tr::tr("Rule"), [this] { return training().rule; },
                               [this](Rule rule) {
                                   this->experiment().restartWith(withRule(setup(), rule),
                                                                  Tr::tr("Rule"));
                               })});
    addRow(Tr::tr("Learning rate"),
           {number(
               "learning-rate", Tr::tr("Learning rate"), {}, [this] { return training().rate; },
               [this](std::optional<double> rate) {
                   changeTraining(Tr::tr("Learning rate"),
                                  [=](Training &next) { next.rate = *rate; });
               })},
           [this] { return setup().learns() && isOffered(Setting::Rate); });
    addPin();
    beginMore();
    addDescent();
    addPenalty();
    addStops();
}

void TrainingForm::changeTraining(const QString &description,
                                  const std::function<void(Training &)> &change) const
{
    Setup next = setup();
    change(next.training);
    experiment().edit(next, description);
}

void TrainingForm::addPin()
{
    QWidget *pin = button("pin", Tr::tr("Pin this run"), [this] {
        View next = view();
        next.pinnedLabel = summary(setup(), experiment().format());
        next.pinnedCurve.clear();
        const Run &run = experiment().snapshot()->run();
        for (const CurvePoint &point : run.curve()) {
            const double height = training().rule == Rule::Perceptron ? point.mistakes : point.loss;
            if (point.epoch <= run.position().epoch)
                next.pinnedCurve.insert(next.pinnedCurve.end(), {double(point.epoch), height});
        }
        experiment().setView(next, Tr::tr("Pin this run"), "pin");
        experiment().restartWith(experiment().rewound(), {}, "pin");
    });
    pin->setToolTip(Tr::tr("Keeps this run’s curve and goes back to the same start, so that you "
                           "can change a setting and compare."));
    QWidget *unpin = button("unpin", Tr::tr("Unpin"), [this] {
        changeView(Tr::tr("Unpin"), [](View &next) {
            next.pinnedCurve.clear();
            next.pinnedLabel.clear();
        });
    });
    addRow(Tr::tr("Compare"), {pin, unpin, new QWidget(this)}, [this] { return setup().learns(); });
    onChange([this, pin, unpin] {
        for (const auto &[control, isUsable] :
             {std::pair(pin, experiment().snapshot()->run().position().epoch > 0),
              {unpin, !view().pinnedCurve.empty()}}) {
            if (!isUsable)
                releaseFocus(*control);
            control->setEnabled(isUsable);
        }
    });
}

void TrainingForm::addDescent()
{
    const auto isBackprop = [this] { return training().rule == Rule::Backprop; };
    addRow(Tr::tr("Loss"),
           {enumChoice<Loss>(
               "loss", Tr::tr("Loss"), [this] { return training().loss; },
               [this](Loss loss) { experiment().edit(withLoss(setup(), loss), Tr::tr("Loss")); })},
           isBackprop);
    addRow(Tr::tr("Optimizer"),
           {enumChoice<Optimizer>(
               "optimizer", Tr::tr("Optimizer"), [this] { return training().optimizer; },
               [this](Optimizer kind) {
                   changeTraining(Tr::tr("Optimizer"),
                                  [=](Training &next) { next.optimizer = kind; });
               })},
           isBackprop);
    addRow(Tr::tr("Momentum"),
           {count(
               "momentum", Tr::tr("Momentum"), 0, 99,
               [this] { return qRound(100 * training().momentum); },
               [this](int percent) {
                   changeTraining(Tr::tr("Momentum"),
                                  [=](Training &next) { next.momentum = percent / 100.0; });
               },
               "%")},
           [=, this] { return isBackprop() && training().optimizer == Optimizer::Momentum; });
    addRow(Tr::tr("Batch size"),
           {number(
               "batch", Tr::tr("Batch size"), Tr::tr("all rows"),
               [this] {
                   return training().batch > 0 ? std::optional<double>(training().batch)
                                               : std::nullopt;
               },
               [this](std::optional<double> rows) {
                   changeTraining(Tr::tr("Batch size"), [=](Training &next) {
                       next.batch = int(std::min<double>(rows.value_or(0), bounds::kRows));
                   });
               })},
           [=, this] { return isBackprop() && isOffered(Setting::Batch); });
    addRow({},
           {check(
               "shuffle", Tr::tr("Shuffle the rows in each epoch"),
               [this] { return training().shuffle; },
               [this](bool on) {
                   changeTraining(Tr::tr("Shuffle"), [=](Training &next) { next.shuffle = on; });
               })},
           [this] { return setup().learns(); });
}

void TrainingForm::addPenalty()
{
    const auto isL1 = [this] {
        return training().l1 + training().l2 > 0 ? training().l1 > training().l2
                                                 : view().penaltyIsL1;
    };
    const auto set = [this](bool l1, double size) {
        changeTraining(Tr::tr("Penalty"), [=](Training &next) {
            next.l1 = l1 ? size : 0;
            next.l2 = l1 ? 0 : size;
            next.l1Prunes = l1;
        });
    };
    const auto size = [this] { return std::max(training().l1, training().l2); };
    QWidget *kind = choice(
        "penalty-kind", Tr::tr("Kind of penalty"), fixed({"L1", "L2"}),
        [isL1] { return isL1() ? 0 : 1; },
        [=, this](int index) {
            View next = view();
            next.penaltyIsL1 = index == 0;
            experiment().look(next);
            set(index == 0, size());
        });
    QWidget *strength = number("penalty-size", Tr::tr("Strength of the penalty"), {}, size,
                               [=](std::optional<double> value) { set(isL1(), *value); });
    addRow(Tr::tr("Penalty"), {kind, strength}, [this] {
        return training().rule == Rule::Backprop
               && (isOffered(Setting::PenaltyKind) || isOffered(Setting::PenaltySize));
    });
    kind->setVisible(isOffered(Setting::PenaltyKind));
    strength->setVisible(isOffered(Setting::PenaltySize));
}

void TrainingForm::addStops()
{
    const auto learns = [this] { return setup().learns(); };
    addRow(Tr::tr("Stop at epoch"),
           {number(
               "stop-epoch", Tr::tr("Stop at epoch"), Tr::tr("never"),
               [this] {
                   return view().stopEpoch > 0 ? std::optional(double(view().stopEpoch))
                                               : std::nullopt;
               },
               [this](std::optional<double> epoch) {
                   changeView(Tr::tr("Stop at epoch"), [=](View &next) {
                       next.stopEpoch =
                           std::int64_t(std::min<double>(epoch.value_or(0), bounds::kEpochs));
                   });
               })},
           learns);
    addRow(Tr::tr("Stop at loss"),
           {number(
               "stop-loss", Tr::tr("Stop at loss"), Tr::tr("never"),
               [this] { return view().stopLoss; },
               [this](std::optional<double> loss) {
                   changeView(Tr::tr("Stop at loss"), [=](View &next) { next.stopLoss = loss; });
               })},
           learns);
    addRow({},
           {viewCheck("stop-when-right", Tr::tr("Stop when every training row is right"),
                      &View::stopWhenRight)},
           [this] { return setup().learns() && setup().coding(); });
}

} // namespace plab
