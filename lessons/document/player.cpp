#include "lessons/document/player.h"

#include "lessons/base/bounds.h"

#include <QDeadlineTimer>

namespace plab {

namespace {

constexpr int kFrameMs = 16;
constexpr int kSliceMs = 14;
constexpr int kImmediateMs = 6;
// Up to this speed the eye can follow each beat of a step.
constexpr int kFastestWithBeats = 4;

int speedFor(const Page &page)
{
    if (page.speed > 0)
        return page.speed;
    const bool isBackprop =
        !page.variants.empty() && page.variants.front().setup.training.rule == Rule::Backprop;
    return isBackprop && page.pace == Pace::Update ? 100 : 1;
}

// Whether even one epoch and its results could take longer than a frame.
bool isHeavy(const Setup &setup)
{
    return 8 * costOfPass(setup.network, setup.data->rows() + setup.data->test().rows())
           > kCostPerFrame;
}

std::int64_t lengthOf(const Experiment &experiment)
{
    const std::int64_t usual = experiment.setup().training.goesRowByRow() ? 10 : 1000;
    return experiment.page().epochs > 0 ? experiment.page().epochs : usual;
}

bool meetsStop(const View &view, const Score &score)
{
    return (view.stopLoss && score.loss <= *view.stopLoss)
           || (view.stopWhenRight && score.correct == int(score.right.size()));
}

// An epoch at a time, to stop on the first that meets the user's goal.
void seekUntilStop(Run &run, const Move &goal, const Run::Interrupt &interrupt)
{
    const auto isMet = [&] {
        return meetsStop(goal.view, score(run.setup(), run.setup().data->training(), interrupt));
    };
    if ((!goal.view.stopLoss && !goal.view.stopWhenRight) || !run.setup().learns() || isMet())
        return run.seek(goal.target, interrupt);
    do {
        run.seek(std::min(goal.target, Position{run.position().epoch + 1}), interrupt);
    } while (run.position() < goal.target && !run.hasDiverged() && !isMet() && !interrupt());
}

SnapshotPtr travel(Run run, const Move &goal, Pace pace, bool isPlaying, int milliseconds,
                   const CancelCheck &checkCancelled)
{
    const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
    const Run::Interrupt interrupt = [&] {
        checkCancelled();
        return deadline.hasExpired();
    };
    const bool hadVerdict = run.verdict().has_value();
    isPlaying ? seekUntilStop(run, goal, interrupt) : run.seek(goal.target, interrupt);
    if (const std::optional<Verdict> verdict = run.verdict(); verdict && isPlaying && !hadVerdict) {
        // The timeline should end where the student sees it end, not where the slice did.
        seekCancellably(run, verdict->position, checkCancelled);
        run.forgetFuture();
    }
    const ResultsPtr results = resultsOf(run, pace, checkCancelled);
    return std::make_shared<const Snapshot>(std::move(run), goal.view, pace, results);
}

} // namespace

Player::Player(Experiment &experiment)
    : m_experiment(experiment), m_speed(speedFor(experiment.page()))
{
    m_timer.setInterval(kFrameMs);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Player::tick);
    connect(&experiment, &Experiment::interrupted, this,
            [this](bool mayPlayOn) { mayPlayOn ? cancel() : pause(); });
}

Position Player::timelineEnd() const
{
    return std::max(Position{lengthOf(m_experiment)}, m_experiment.snapshot()->run().furthest());
}

void Player::setSpeed(int stepsPerSecond)
{
    m_speed = stepsPerSecond;
    if (m_isPlaying)
        cancel();
    announceState();
}

void Player::play()
{
    m_isPlaying = true;
    m_owedSteps = 1;
    m_clock.start();
    m_timer.start();
    announceState();
    tick();
}

void Player::pause()
{
    cancel();
    m_timer.stop();
    if (std::exchange(m_isPlaying, false))
        announceState();
}

void Player::announceState()
{
    m_experiment.setRushing(m_isPlaying && m_experiment.isAnimated() && m_speed > kFastestWithBeats
                            && m_experiment.setup().learns());
    emit stateChanged();
}

void Player::keepInStepWith(const Experiment &leader)
{
    const auto follow = [this, &leader] {
        const Run &run = m_experiment.snapshot()->run();
        const Position target =
            inStepWith(leader.snapshot()->run().position(), leader.setup(), run.setup());
        m_experiment.setRushing(leader.readout().isRushing);
        const bool isStuck =
            !run.setup().learns() || (run.hasDiverged() && target > run.position());
        // An edit in mid-epoch can shift the batches, so that a target is never met exactly.
        const bool hasTried = std::exchange(m_followed, std::pair(target, run.position()))
                              == std::pair(target, run.position());
        if (!isStuck && !hasTried && target != run.position()
            && leader.work().variant != m_experiment.work().variant)
            pursue(moveTo(target, m_experiment.snapshot()->view()));
    };
    // A timer lets the move that is under way finish first.
    auto *timer = new QTimer(this);
    timer->setSingleShot(true);
    connect(timer, &QTimer::timeout, this,
            [this, timer, follow] { isBusy() ? timer->start(kFrameMs) : follow(); });
    leader.watch(timer, [timer] { timer->start(0); });
}

void Player::go(const std::optional<Move> &move)
{
    pause();
    if (move)
        pursue(*move);
}

void Player::cancel()
{
    m_slice.cancel();
    m_goal.reset();
}

Position Player::pausePosition() const
{
    const std::int64_t chosen = m_experiment.work().view.stopEpoch;
    const Position end{chosen > 0 ? chosen : m_experiment.page().epochs};
    return m_experiment.snapshot()->run().position() < end ? end : Position{bounds::kEpochs};
}

void Player::tick()
{
    if (isBusy())
        return;
    if (!m_experiment.isAnimated())
        return leap();
    const Snapshot &now = *m_experiment.snapshot();
    const bool byBeats = m_speed <= kFastestWithBeats || !now.setup().learns();
    const int beats =
        byBeats && now.pace() == Pace::Guess ? beatsPerStep(now.setup(), now.pace()) : 1;
    // The elapsed time is capped, so that a slow machine plays slower instead of falling behind.
    m_owedSteps += double(std::min<qint64>(m_clock.restart(), 100)) / 1000 * m_speed * beats;
    if (m_owedSteps < 1 && m_speed != kFlatOut)
        return;
    const auto steps = std::int64_t(m_owedSteps);
    m_owedSteps -= double(steps);

    std::optional<Move> move = stepForward(now.run(), now.view(), now.pace());
    if (!move)
        return pause();
    if (!byBeats) {
        const Position wanted = m_speed == kFlatOut ? pausePosition() : now.run().ahead(steps);
        move = moveTo(std::min(wanted, pausePosition()), now.view());
    }
    pursue(*move);
}

void Player::leap()
{
    const Snapshot &now = *m_experiment.snapshot();
    const std::int64_t length = lengthOf(m_experiment);
    const Position next{(now.run().position().epoch / length + 1) * length};
    m_goal =
        moveTo(pausePosition() < Position{bounds::kEpochs} ? pausePosition() : next, now.view());
    if (!now.setup().learns()) {
        m_goal->view.row = now.data().rows() - 1;
        m_goal->view.beat = beatsPerStep(now.setup(), now.pace()) - 1;
    }
    startSlice();
}

void Player::pursue(const Move &goal)
{
    m_goal = goal;
    const Snapshot &now = *m_experiment.snapshot();
    if (isHeavy(now.setup()) || (m_isPlaying && m_speed == kFlatOut))
        return startSlice();
    arrive(travel(now.run(), goal, now.pace(), m_isPlaying, kImmediateMs, [] {}));
}

void Player::startSlice()
{
    m_slice.start(
        [from = m_experiment.snapshot(), goal = *m_goal, stops = m_isPlaying,
         milliseconds =
             m_experiment.isAnimated() ? kSliceMs : -1](const CancelCheck &checkCancelled) {
            return travel(from->run(), goal, from->pace(), stops, milliseconds, checkCancelled);
        },
        [this](const SnapshotPtr &snapshot) { arrive(snapshot); });
}

void Player::arrive(const SnapshotPtr &snapshot)
{
    const Run &run = snapshot->run();
    const Snapshot &before = *m_experiment.snapshot();
    const bool isNewVerdict = run.verdict() && !before.run().verdict();
    const bool isNewStop =
        meetsStop(snapshot->view(), snapshot->score())
        && !(before.results()->isKnown && meetsStop(snapshot->view(), before.score()));
    const bool shouldPause = run.hasDiverged()
                             || (m_isPlaying
                                 && (!m_experiment.isAnimated() || isNewVerdict || isNewStop
                                     || run.position() >= pausePosition()));
    const bool isThere = run.position() >= m_goal->target || !run.setup().learns();
    m_experiment.advance(snapshot);
    if (shouldPause)
        pause();
    else if (isThere)
        m_goal.reset();
    else if (m_goal)
        startSlice();
}

} // namespace plab
