#include "lessons/sandbox/trainingform.h"

#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"
#include "lessons/content/sandboxedits.h"

namespace plab {

namespace {

// A count of zero stands for "all" or "never", and is shown as an empty field.
std::optional<double> unlessZero(std::int64_t count)
{
    return count > 0 ? std::optional(double(count)) : std::nullopt;
}

std::int64_t wholeUpTo(std::int64_t most, std::optional<double> typed)
{
    return std::int64_t(std::min(typed.value_or(0), double(most)));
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

TrainingForm::TrainingForm(Experiment &experiment, QWidget *parent, Use use)
    : Form(experiment, "training", use == Use::Lesson ? QString() : Tr::tr("Training"), parent)
{
    addRow(enumChoice<Rule>(
        "rule", Tr::tr("Rule"), [this] { return training().rule; },
        [this](Rule rule) {
            this->experiment().restartWith(withRule(setup(), rule), stepName());
        }));
    addRow(number(
               "learning-rate", Tr::tr("Learning rate"), {}, [this] { return training().rate; },
               [this](std::optional<double> rate) { setInTraining(&Training::rate, *rate); }),
           [this] { return setup().learns() && isOffered(Setting::Rate); });
    if (use == Use::Sandbox) {
        addPin();
        beginMore();
    }
    addLoss();
    addBatch();
    if (use == Use::Exercise) {
        addRow(number(
            "updates", Tr::tr("Updates"), Tr::tr("one epoch"),
            [this] { return unlessZero(view().updates); },
            [this](std::optional<double> count) {
                setInView(&View::updates, int(wholeUpTo(100, count)));
            }));
        beginMore();
    }
    addDescent();
    addPenalty();
    if (use == Use::Sandbox)
        addStops();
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
        View next = view();
        next.pinnedCurve.clear();
        next.pinnedLabel.clear();
        experiment().setView(next, stepName());
    });
    addRow(Tr::tr("Compare"), {pin, unpin, new QWidget(this)}, [this] { return setup().learns(); });
    onChange([this, pin, unpin] {
        setUsable(*pin, experiment().snapshot()->run().position().epoch > 0);
        setUsable(*unpin, !view().pinnedCurve.empty());
    });
}

void TrainingForm::addLoss()
{
    addRow(enumChoice<Loss>(
               "loss", Tr::tr("Loss"), [this] { return training().loss; },
               [this](Loss loss) { experiment().edit(withLoss(setup(), loss), stepName()); }),
           [this] { return training().rule == Rule::Backprop; });
}

void TrainingForm::addBatch()
{
    addRow(number(
               "batch", Tr::tr("Batch size"), Tr::tr("all rows"),
               [this] { return unlessZero(training().batch); },
               [this](std::optional<double> rows) {
                   setInTraining(&Training::batch, int(wholeUpTo(bounds::kRows, rows)));
               }),
           [this] { return training().rule == Rule::Backprop && isOffered(Setting::Batch); });
}

void TrainingForm::addDescent()
{
    const auto isBackprop = [this] { return training().rule == Rule::Backprop; };
    addRow(enumChoice<Optimizer>(
               "optimizer", Tr::tr("Optimizer"), [this] { return training().optimizer; },
               [this](Optimizer kind) { setInTraining(&Training::optimizer, kind); }),
           isBackprop);
    addRow(count(
               "momentum", Tr::tr("Momentum"), 0, 99,
               [this] { return qRound(100 * training().momentum); },
               [this](int percent) { setInTraining(&Training::momentum, percent / 100.0); }, "%"),
           [=, this] { return isBackprop() && training().optimizer == Optimizer::Momentum; });
    addRow(check(
               "shuffle", Tr::tr("Shuffle the rows in each epoch"),
               [this] { return training().shuffle; },
               [this](bool on) {
                   Setup next = setup();
                   next.training.shuffle = on;
                   experiment().edit(next, Tr::tr("Shuffle"));
               }),
           [this] { return setup().learns(); });
}

void TrainingForm::addPenalty()
{
    const auto isL1 = [this] {
        return training().l1 + training().l2 > 0 ? training().l1 > training().l2
                                                 : view().penaltyIsL1;
    };
    const auto set = [this](bool l1, double size) {
        Setup next = setup();
        next.training.l1 = l1 ? size : 0;
        next.training.l2 = l1 ? 0 : size;
        next.training.l1Prunes = l1;
        experiment().edit(next, Tr::tr("Penalty"));
    };
    const auto size = [this] { return std::max(training().l1, training().l2); };
    QWidget *kind = choice(
        "penalty-kind", Tr::tr("Kind of penalty"), [] { return QStringList{"L1", "L2"}; },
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
    addRow(number(
               "stop-epoch", Tr::tr("Stop at epoch"), Tr::tr("never"),
               [this] { return unlessZero(view().stopEpoch); },
               [this](std::optional<double> epoch) {
                   setInView(&View::stopEpoch, wholeUpTo(bounds::kEpochs, epoch));
               }),
           learns);
    addRow(number(
               "stop-loss", Tr::tr("Stop at loss"), Tr::tr("never"),
               [this] { return view().stopLoss; },
               [this](std::optional<double> loss) { setInView(&View::stopLoss, loss); }),
           learns);
    addRow(viewCheck("stop-when-right", Tr::tr("Stop when every training row is right"),
                     &View::stopWhenRight),
           [this] { return setup().learns() && setup().coding(); });
}

} // namespace plab
