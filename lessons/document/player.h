#pragma once

// Plays and steps an experiment's run.

#include "lessons/content/pacing.h"
#include "lessons/document/experiment.h"

#include <QElapsedTimer>
#include <QTimer>

#include <array>

namespace plab {

// Moves an experiment along its timeline. Long moves go to a worker, a frame's worth at a time,
// on its own copy of the run.
class Player : public QObject
{
    Q_OBJECT

public:
    static constexpr int kFlatOut = 1'000'000'000;
    static constexpr std::array kSpeeds{1, 2, 4, 10, 30, 100, 300, 1000, 10'000, kFlatOut};

    explicit Player(Experiment &experiment);

    // The page's own length, or further if the run has been further.
    Position timelineEnd() const;
    bool isPlaying() const { return m_isPlaying; }
    bool isBusy() const { return m_goal.has_value(); }
    int speed() const { return m_speed; }

    void setSpeed(int stepsPerSecond);
    void play();
    void pause();
    // Pauses and goes there. Does nothing for no move.
    void go(const std::optional<Move> &move);

    // From now on, moves this run to wherever the other one is.
    void keepInStepWith(const Experiment &leader);

signals:
    void stateChanged();

private:
    void announceState();
    void tick();
    void leap();
    void pursue(const Move &goal);
    void startSlice();
    void arrive(const SnapshotPtr &snapshot);
    void cancel();
    Position pausePosition() const;

    Experiment &m_experiment;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_owedSteps = 0;
    int m_speed = 0;
    bool m_isPlaying = false;
    std::optional<Move> m_goal;
    std::optional<std::pair<Position, Position>> m_followed; // the last target, and from where
    BackgroundJob<SnapshotPtr> m_slice;
};

} // namespace plab
