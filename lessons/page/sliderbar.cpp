#include "lessons/page/sliderbar.h"

#include "lessons/base/tr.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/widgets/inlineerror.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

#include <cmath>

namespace plab {

namespace {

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
           || std::ranges::count(concealment.weights, NeuronId(), &WeightId::neuron) > 0;
}

} // namespace

SliderBar::SliderBar(Experiment &experiment, QWidget *parent)
    : QWidget(parent), m_experiment(experiment), m_layout(new QHBoxLayout(this))
{
    m_layout->setContentsMargins(4, 0, 0, 0);
    m_layout->setSpacing(8);
    for (const Control control : controlsOf(experiment.page(), experiment.setup())) {
        if (withholdsControls(experiment.page()))
            break;
        int first = m_layout->count();
        add(control);
        while (contains(experiment.page().lockControls, control) && first < m_layout->count()) {
            QWidget *part = m_layout->itemAt(first++)->widget();
            part->setEnabled(false);
            part->setToolTip(Tr::tr("This control is locked on this page."));
        }
    }
    m_layout->addStretch(1);
    if (m_layout->count() == 1)
        hide();
    const auto lock = [this] { setEnabled(!m_experiment.readout().hides(Part::Controls)); };
    connect(&experiment, &Experiment::changed, this, lock);
    lock();
}

void SliderBar::add(Control control)
{
    switch (control) {
    case Control::Rate:
        return addTraining(
            "rate", Tr::tr("Learning rate"),
            {0.001, 0.003, 0.01, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 10, 30, 100},
            &Training::rate);
    case Control::Penalty:
        return addTraining("penalty", Tr::tr("Penalty on large weights"),
                           {0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1}, &Training::l2);
    case Control::Neurons:
        return add({"neurons",
                    Tr::tr("Hidden neurons"),
                    {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24},
                    [this] { return m_experiment.setup().network.layer(0).neurons; },
                    [this](double value, const QString &gesture) {
                        // From the lesson's weights, so that a size always gives the same run.
                        Setup setup = m_experiment.setup();
                        setup.network =
                            m_experiment.page().variants[m_experiment.work().variant].setup.network;
                        m_experiment.restartWith(withHiddenNeurons(setup, int(value)),
                                                 Tr::tr("Change the hidden neurons"), gesture);
                    }});
    case Control::Line:
        // The line's rotation and position would give its weights away.
        if (m_experiment.page().isAssignment
            && hidesFirstNeuron(m_experiment.readout().concealment))
            return;
        addPose("rotation", Tr::tr("Rotation"), evenly(-36, 36, 0.2), &LinePose::degrees, "°");
        return addPose("position", Tr::tr("Position"), evenly(-40, 40, 20), &LinePose::offset, {});
    case Control::Steepness:
        return addView("steepness", Tr::tr("Steepness"),
                       {1, 1.5, 2, 3, 4, 6, 8, 12, 20, 30, 50, 100}, &View::steepness);
    case Control::Morph:
        return addView("morph", Tr::tr("Through the network"), evenly(0, 60, 60), &View::morph);
    case Control::Step:
    case Control::Epoch:
    case Control::Play:
    case Control::Timeline:
    case Control::NewWeights: return; // These are in RunControls.
    }
}

void SliderBar::addTraining(const char *name, const QString &title, std::vector<double> values,
                            double Training::*member)
{
    add({name, title, std::move(values),
         [this, member] { return m_experiment.setup().training.*member; },
         [this, member, title](double value, const QString &gesture) {
             Setup setup = m_experiment.setup();
             setup.training.*member = value;
             m_experiment.edit(setup, title, gesture);
         }});
}

void SliderBar::addView(const char *name, const QString &title, std::vector<double> values,
                        double View::*member)
{
    add({name, title, std::move(values),
         [this, member] { return m_experiment.snapshot()->view().*member; },
         [this, member](double value, const QString &) {
             View view = m_experiment.snapshot()->view();
             view.*member = value;
             m_experiment.look(view);
         },
         member == &View::morph ? "%" : ""});
}

void SliderBar::addPose(const char *name, const QString &title, std::vector<double> values,
                        double LinePose::*member, const QString &unit)
{
    const auto pose = [this] {
        const LinePose exact = poseOf(m_experiment.setup().network, {});
        // The weights are in hundredths, so finer digits of the pose are only their rounding.
        return LinePose{std::round(exact.degrees), std::round(20 * exact.offset) / 20};
    };
    add({name, title, std::move(values), [pose, member] { return pose().*member; },
         [this, pose, member](double value, const QString &gesture) {
             LinePose wanted = pose();
             wanted.*member = value;
             m_experiment.edit(withPose(m_experiment.setup(), {}, wanted), Tr::tr("Move the line"),
                               gesture);
         },
         unit});
}

void SliderBar::add(const Slider &dial)
{
    auto *slider = new QSlider(Qt::Horizontal, this);
    slider->setObjectName(dial.name);
    slider->setAccessibleName(dial.title);
    slider->setMaximum(int(dial.values.size()) - 1);
    slider->setPageStep(std::max(1, slider->maximum() / 8));
    slider->setMaximumWidth(30 * fontMetrics().height());
    auto *value = new QLabel(this);
    value->setMinimumWidth(fontMetrics().horizontalAdvance("−0.0000"));
    m_layout->addWidget(new QLabel(dial.title, this));
    m_layout->addWidget(slider, 100);
    m_layout->addWidget(value);

    const auto gesture = std::make_shared<QString>(m_experiment.newGesture());
    connect(slider, &QSlider::sliderPressed, this,
            [this, gesture] { *gesture = m_experiment.newGesture(); });
    connect(slider, &QSlider::valueChanged, this, [slider, dial, gesture](int index) {
        tryEdit(*slider, slider->rect(), [&] { dial.write(dial.values[index], *gesture); });
    });
    const auto refresh = [this, slider, value, dial] {
        const double now = dial.read();
        const NumberFormat format{4, m_experiment.format().locale};
        value->setText(dial.unit == u'%' ? format.percent(std::round(100 * now) / 100)
                                         : format(now) + dial.unit);
        // The slider itself knows only the number of its notch.
        slider->setAccessibleDescription(value->text());
        const auto nearest = std::ranges::min_element(
            dial.values, {}, [now](double v) { return std::abs(v - now); });
        const QSignalBlocker blocker(slider);
        if (!slider->isSliderDown())
            slider->setValue(int(nearest - dial.values.begin()));
    };
    connect(&m_experiment, &Experiment::changed, this, refresh);
    refresh();
}

} // namespace plab
