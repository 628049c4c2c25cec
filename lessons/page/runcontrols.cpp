#include "lessons/page/runcontrols.h"

#include "lessons/base/tr.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QComboBox>
#include <QSlider>
#include <QToolButton>

namespace plab {

namespace {

constexpr std::int64_t kMostNotches = 1'000'000;

enum class Unit { Row, Batch, Epoch, Neuron };

Unit unitOf(const Setup &setup, Pace pace)
{
    if (pace == Pace::Neuron)
        return Unit::Neuron;
    if (setup.training.rule == Rule::Backprop && setup.stepsPerEpoch() == 1)
        return Unit::Epoch;
    return setup.rowsPerStep() == 1 ? Unit::Row : Unit::Batch;
}

// A unit's name on the step button, and a speed in that unit.
struct UnitWords
{
    QString name;
    QString speed;
};

UnitWords wordsFor(Unit unit, int speed = 1)
{
    switch (unit) {
    case Unit::Row: return {Tr::tr("Row"), Tr::tr("%Ln row(s)/s", nullptr, speed)};
    case Unit::Batch: return {Tr::tr("Batch"), Tr::tr("%Ln batch(es)/s", nullptr, speed)};
    case Unit::Epoch: return {Tr::tr("Epoch"), Tr::tr("%Ln epoch(s)/s", nullptr, speed)};
    case Unit::Neuron: break;
    }
    return {Tr::tr("Step"), Tr::tr("%Ln step(s)/s", nullptr, speed)};
}

} // namespace

RunCommandRow rowOf(RunCommand command)
{
    switch (command) {
    case RunCommand::PlayPause:
        return {{"play", Tr::tr("Play or pause")}, Qt::Key_F5, Control::Play};
    case RunCommand::Step: return {{"step", Tr::tr("One step forward")}, Qt::Key_F6, Control::Step};
    case RunCommand::StepBack:
        return {{"step-back", Tr::tr("One step back")}, Qt::SHIFT | Qt::Key_F6, Control::Step};
    case RunCommand::Epoch:
        return {{"epoch", Tr::tr("One epoch forward")}, Qt::Key_F7, Control::Epoch};
    case RunCommand::EpochBack:
        return {{"epoch-back", Tr::tr("One epoch back")}, Qt::SHIFT | Qt::Key_F7, Control::Epoch};
    case RunCommand::Reset: return {{"reset", Tr::tr("Reset to the start")}, Qt::CTRL | Qt::Key_R};
    case RunCommand::NewWeights:
        return {{"new-weights", Tr::tr("Draw new random weights")},
                Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                Control::NewWeights};
    }
    return {};
}

RunControls::RunControls(Experiment &experiment, Player &player, QWidget *parent)
    : QWidget(parent), m_experiment(experiment), m_player(player)
{
    setAccessibleName(Tr::tr("Controls"));
    QBoxLayout *layout =
        inRow({createButton(RunCommand::Reset), createButton(RunCommand::NewWeights)}, this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addSpacing(4);
    for (const RunCommand command : {RunCommand::EpochBack, RunCommand::StepBack,
                                     RunCommand::PlayPause, RunCommand::Step, RunCommand::Epoch})
        layout->addWidget(createButton(command));
    layout->addSpacing(6);

    m_timeline = named("timeline", new QSlider(Qt::Horizontal, this), Tr::tr("Timeline"));
    m_position = new QLabel(this);
    m_position->setAlignment(Qt::AlignCenter);
    m_speed = named("speed", new QComboBox(this), Tr::tr("Speed"));
    m_speed->setToolTip(Tr::tr("Speed"));
    layout->addWidget(m_timeline, 100);
    layout->addWidget(m_position);
    layout->addStretch(1);
    layout->addWidget(m_speed);

    connect(m_timeline, &QSlider::valueChanged, this, &RunControls::scrub);
    connect(m_speed, &QComboBox::activated, this,
            [this] { m_player.setSpeed(m_speed->currentData().toInt()); });
    connect(&player, &Player::stateChanged, this, &RunControls::refresh);
    experiment.watch(this, [this] { refresh(); });
}

QAbstractButton *RunControls::createButton(RunCommand command)
{
    const QString icon = command == RunCommand::NewWeights ? "dice" : keyword(command);
    const bool hasText = command == RunCommand::PlayPause || command == RunCommand::Step
                         || command == RunCommand::Epoch;
    QAbstractButton *button = nullptr;
    if (hasText)
        button = new QPushButton(themedIcon(icon), {}, this);
    else
        button = iconButton(icon, rowOf(command).title, this);
    button->setObjectName(keyword(command));
    const QString keys = rowOf(command).shortcut.toString(QKeySequence::NativeText);
    button->setToolTip(QString("%1 (%2)").arg(
        rowOf(command).title, isLocked(command) ? Tr::tr("locked on this page") : keys));
    connect(button, &QAbstractButton::clicked, this, [this, command] { perform(command); });
    return m_buttons[command] = button;
}

bool RunControls::offers(Control control) const
{
    return !withholdsControls(page())
           && contains(controlsOf(page(), m_experiment.setup()), control);
}

bool RunControls::offers(RunCommand command) const
{
    const Setup &setup = m_experiment.setup();
    const bool stepIsEpoch = unitOf(setup, page().pace) == Unit::Epoch;
    switch (command) {
    case RunCommand::Reset:
        return !contains(page().hideSettings, Setting::Reset)
               && (offers(Control::Step) || offers(Control::Epoch) || offers(Control::Play)
                   || offers(Control::Timeline));
    case RunCommand::StepBack:
    case RunCommand::Step: return offers(Control::Step) && !(stepIsEpoch && offers(Control::Epoch));
    case RunCommand::EpochBack:
    case RunCommand::Epoch: return offers(Control::Epoch) && setup.learns();
    case RunCommand::PlayPause: return offers(Control::Play);
    case RunCommand::NewWeights: return offers(Control::NewWeights);
    }
    return false;
}

bool RunControls::isLocked(RunCommand command) const
{
    const std::optional<Control> control = rowOf(command).control;
    return control && contains(page().lockControls, *control);
}

std::optional<Move> RunControls::moveFor(RunCommand command) const
{
    const Snapshot &now = *m_experiment.snapshot();
    switch (command) {
    case RunCommand::EpochBack: return epochBack(now.run(), now.view());
    case RunCommand::StepBack: return stepBack(now.run(), now.view(), now.pace());
    case RunCommand::Epoch: return epochForward(now.run(), now.view());
    case RunCommand::Step:
    case RunCommand::PlayPause: return stepForward(now.run(), now.view(), now.pace());
    case RunCommand::Reset:
    case RunCommand::NewWeights: break;
    }
    return std::nullopt;
}

void RunControls::perform(RunCommand command)
{
    if (!offers(command) || !isEnabled())
        return;
    tryEdit(*this, m_buttons[command]->geometry(), [this, command] {
        if (isLocked(command))
            throw Error(Tr::tr("This control is locked on this page."));
        if (command == RunCommand::Reset)
            m_experiment.reset();
        else if (command == RunCommand::NewWeights)
            m_experiment.drawNewWeights();
        else if (command == RunCommand::PlayPause)
            m_player.isPlaying() ? m_player.pause() : m_player.play();
        else
            m_player.go(moveFor(command));
    });
}

void RunControls::relabel()
{
    const Snapshot &now = *m_experiment.snapshot();
    const Unit unit = unitOf(now.setup(), now.pace());
    const QString stepName = wordsFor(unit).name;
    const bool hasBeats =
        now.pace() == Pace::Guess && now.setup().training.rule == Rule::Perceptron;
    m_buttons[RunCommand::Step]->setText(!hasBeats              ? stepName
                                         : now.view().beat == 0 ? Tr::tr("Guess")
                                                                : Tr::tr("Update"));
    QAbstractButton &play = *m_buttons[RunCommand::PlayPause];
    if (const QString text = m_player.isPlaying() ? Tr::tr("Pause") : Tr::tr("Play");
        play.text() != text) {
        play.setText(text);
        play.setIcon(themedIcon(m_player.isPlaying() ? "pause" : "play"));
    }
    // Buttons that change their word keep their width, so that nothing moves under the pointer.
    for (const RunCommand command : {RunCommand::PlayPause, RunCommand::Step}) {
        const QStringList words = command == RunCommand::PlayPause
                                      ? QStringList{Tr::tr("Play"), Tr::tr("Pause")}
                                  : hasBeats ? QStringList{Tr::tr("Guess"), Tr::tr("Update")}
                                             : QStringList{stepName};
        int widest = 0;
        for (const QString &word : words)
            widest = std::max(widest, fontMetrics().horizontalAdvance(word));
        m_buttons[command]->setFixedWidth(widest + 2 * fontMetrics().height() + 10);
    }
    if (std::exchange(m_stepName, stepName) == stepName)
        return;
    m_buttons[RunCommand::Epoch]->setText(Tr::tr("Epoch"));
    std::vector<int> speeds(Player::kSpeeds.begin(), Player::kSpeeds.end());
    if (!contains(speeds, m_player.speed()))
        speeds.insert(std::ranges::upper_bound(speeds, m_player.speed()), m_player.speed());
    m_speed->clear();
    for (const int speed : speeds)
        m_speed->addItem(
            speed == Player::kFlatOut ? Tr::tr("Flat out") : wordsFor(unit, speed).speed, speed);
}

void RunControls::refresh()
{
    const Setup &setup = m_experiment.setup();
    const Position position = m_experiment.snapshot()->run().position();
    relabel();
    bool isOffered = false;
    for (const auto &[command, button] : m_buttons) {
        const bool needsMove = command != RunCommand::Reset && command != RunCommand::NewWeights;
        setShown(*button, offers(command));
        setUsable(*button, !isLocked(command) && (!needsMove || moveFor(command)));
        isOffered = isOffered || offers(command);
    }
    setVisible(isOffered);
    setEnabled(!m_experiment.readout().hides(Part::Controls));
    const bool leadsWithStep = page().pace != Pace::Update || !offers(Control::Play);
    makePrimary(*m_buttons[RunCommand::Step], leadsWithStep);
    makePrimary(*m_buttons[RunCommand::PlayPause], !leadsWithStep);
    m_speed->setCurrentIndex(m_speed->findData(m_player.speed()));
    m_speed->setVisible(offers(Control::Play) && m_experiment.isAnimated());

    const bool hasTimeline = offers(Control::Timeline) && setup.learns();
    m_timeline->setVisible(hasTimeline);
    m_timeline->setEnabled(!contains(page().lockControls, Control::Timeline));
    m_timeline->setToolTip(
        m_timeline->isEnabledTo(this) ? QString() : Tr::tr("This control is locked on this page."));
    m_position->setVisible(hasTimeline);
    const NumberFormat &format = m_experiment.format();
    const Position end = m_player.timelineEnd();
    const bool isUnderWay = position.row > 0 || m_experiment.snapshot()->view().beat > 0;
    m_position->setText(Tr::tr("epoch %1").arg(format.count(position.epoch + int(isUnderWay))));
    m_timeline->setAccessibleDescription(m_position->text());
    m_position->setFixedWidth(
        10 + fontMetrics().horizontalAdvance(Tr::tr("epoch %1").arg(format.count(end.epoch + 1))));
    if (m_timeline->isSliderDown())
        return;
    const QSignalBlocker blocker(m_timeline);
    m_timeline->setMaximum(int(stepsTo(end, setup) / stepsPerNotch()));
    m_timeline->setPageStep(std::max(1, m_timeline->maximum() / 10));
    m_timeline->setValue(int(stepsTo(position, setup) / stepsPerNotch()));
}

std::int64_t RunControls::stepsPerNotch() const
{
    return 1 + stepsTo(m_player.timelineEnd(), m_experiment.setup()) / (kMostNotches + 1);
}

void RunControls::scrub(int notch)
{
    const Position target = positionAfter(notch * stepsPerNotch(), m_experiment.setup());
    m_player.go(moveTo(notch == m_timeline->maximum() ? m_player.timelineEnd() : target,
                       m_experiment.snapshot()->view()));
}

} // namespace plab
