#include "lessons/page/sliderbar.h"

#include "lessons/base/tr.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/content/setupedits.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/smallwidgets.h"

#include <QSlider>

#include <cmath>

namespace plab {

namespace {

// What one slider sets, and the values that it offers.
struct SliderSpec
{
    const char *name;
    QString title;
    std::vector<double> values;
    QString unit;
    std::function<double()> read;
    std::function<void(double value, const QString &gesture)> write;
};

std::vector<double> evenly(int low, int high, double divisor)
{
    std::vector<double> values;
    for (int step = low; step <= high; ++step)
        values.push_back(step / divisor);
    return values;
}

bool hidesFirstNeuron(const Concealment &concealment)
{
    return concealment.hides(Part::Weights)
           || std::ranges::contains(concealment.weights, NeuronId(), &WeightId::neuron);
}

SliderSpec forTraining(Experiment &experiment, double Training::*member, SliderSpec spec)
{
    spec.read = [&experiment, member] { return experiment.setup().training.*member; };
    spec.write = [&experiment, member, title = spec.title](double value, const QString &gesture) {
        Setup setup = experiment.setup();
        setup.training.*member = value;
        experiment.edit(setup, title, gesture);
    };
    return spec;
}

SliderSpec forView(Experiment &experiment, double View::*member, SliderSpec spec)
{
    spec.read = [&experiment, member] { return experiment.snapshot()->view().*member; };
    spec.write = [&experiment, member](double value, const QString &) {
        View view = experiment.snapshot()->view();
        view.*member = value;
        experiment.look(view);
    };
    return spec;
}

SliderSpec forPose(Experiment &experiment, double LinePose::*member, SliderSpec spec)
{
    const auto pose = [&experiment] {
        const LinePose exact = poseOf(experiment.setup().network, {});
        // The weights are in hundredths, so finer digits of the pose are only their rounding.
        return LinePose{std::round(exact.degrees), std::round(20 * exact.offset) / 20};
    };
    spec.read = [pose, member] { return pose().*member; };
    spec.write = [&experiment, pose, member](double value, const QString &gesture) {
        LinePose wanted = pose();
        wanted.*member = value;
        experiment.edit(withPose(experiment.setup(), {}, wanted), Tr::tr("Move the line"), gesture);
    };
    return spec;
}

std::vector<SliderSpec> lineSliders(Experiment &experiment)
{
    std::vector sliders{forPose(experiment, &LinePose::degrees,
                                {"rotation", Tr::tr("Rotation"), evenly(-36, 36, 0.2), "°"})};
    if (experiment.setup().network.layer(0).hasBias)
        sliders.push_back(forPose(experiment, &LinePose::offset,
                                  {"position", Tr::tr("Position"), evenly(-40, 40, 20)}));
    return sliders;
}

SliderSpec forNeurons(Experiment &experiment, SliderSpec spec)
{
    spec.read = [&experiment] { return experiment.setup().network.layer(0).neurons; };
    spec.write = [&experiment](double value, const QString &gesture) {
        // From the lesson's weights, so that a size always gives the same run.
        Setup setup = experiment.setup();
        setup.network = experiment.page().variants[experiment.work().variant].setup.network;
        experiment.restartWith(withHiddenNeurons(setup, int(value)),
                               Tr::tr("Change the hidden neurons"), gesture);
    };
    return spec;
}

std::vector<SliderSpec> slidersFor(Control control, Experiment &experiment)
{
    switch (control) {
    case Control::Rate:
        return {forTraining(
            experiment, &Training::rate,
            {"rate",
             Tr::tr("Learning rate"),
             {0.001, 0.003, 0.01, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 10, 30, 100}})};
    case Control::Penalty:
        return {forTraining(experiment, &Training::l2,
                            {"penalty",
                             Tr::tr("Penalty on large weights"),
                             {0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1}})};
    case Control::Neurons:
        return {forNeurons(
            experiment,
            {"neurons", Tr::tr("Hidden neurons"), {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24}})};
    case Control::Line:
        // The line's rotation and position would give its weights away.
        if (experiment.page().isAssignment && hidesFirstNeuron(experiment.readout().concealment))
            return {};
        return lineSliders(experiment);
    case Control::Steepness:
        return {forView(
            experiment, &View::steepness,
            {"steepness", Tr::tr("Steepness"), {1, 1.5, 2, 3, 4, 6, 8, 12, 20, 30, 50, 100}})};
    case Control::Morph:
        return {forView(experiment, &View::morph,
                        {"morph", Tr::tr("Through the network"), evenly(0, 60, 60), "%"})};
    case Control::Step:
    case Control::Epoch:
    case Control::Play:
    case Control::Timeline:
    case Control::NewWeights: break; // These are in RunControls.
    }
    return {};
}

void addSlider(QBoxLayout &layout, Experiment &experiment, const SliderSpec &spec, bool isLocked)
{
    auto *slider = named(spec.name, new QSlider(Qt::Horizontal), spec.title);
    slider->setMaximum(int(spec.values.size()) - 1);
    slider->setPageStep(std::max(1, slider->maximum() / 8));
    const QFontMetrics metrics = layout.parentWidget()->fontMetrics();
    slider->setMaximumWidth(30 * metrics.height());
    auto *value = new QLabel;
    value->setMinimumWidth(metrics.horizontalAdvance("−0.0000"));
    for (QWidget *part : QWidgetList{new QLabel(spec.title), slider, value}) {
        layout.addWidget(part, part == slider ? 100 : 0);
        if (isLocked) {
            part->setEnabled(false);
            part->setToolTip(Tr::tr("This control is locked on this page."));
        }
    }

    const auto gesture = std::make_shared<QString>(experiment.newGesture());
    QObject::connect(slider, &QSlider::sliderPressed, slider,
                     [&experiment, gesture] { *gesture = experiment.newGesture(); });
    QObject::connect(slider, &QSlider::valueChanged, slider, [slider, spec, gesture](int index) {
        tryEdit(*slider, slider->rect(), [&] { spec.write(spec.values[index], *gesture); });
    });
    experiment.watch(slider, [&experiment, slider, value, spec] {
        const double now = spec.read();
        const NumberFormat format{4, experiment.format().locale};
        value->setText(spec.unit == u'%' ? format.percent(std::round(100 * now) / 100)
                                         : format(now) + spec.unit);
        // The slider itself knows only the number of its notch.
        slider->setAccessibleDescription(value->text());
        const auto nearest = std::ranges::min_element(
            spec.values, {}, [now](double v) { return std::abs(v - now); });
        const QSignalBlocker blocker(slider);
        if (!slider->isSliderDown())
            slider->setValue(int(nearest - spec.values.begin()));
    });
}

} // namespace

SliderBar::SliderBar(Experiment &experiment, QWidget *parent) : QWidget(parent)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(8);
    const Page &page = experiment.page();
    for (const Control control : controlsOf(page, experiment.setup())) {
        if (withholdsControls(page))
            break;
        for (const SliderSpec &spec : slidersFor(control, experiment))
            addSlider(*layout, experiment, spec, contains(page.lockControls, control));
    }
    layout->addStretch(1);
    if (layout->count() == 1)
        hide();

    experiment.watch(
        this, [this, &experiment] { setEnabled(!experiment.readout().hides(Part::Controls)); });
}

} // namespace plab
