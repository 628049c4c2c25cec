#pragma once

// Training as a timeline that can be played forwards and back.

#include "learning/checkpoints.h"
#include "learning/cycles.h"

#include <functional>

namespace plab {

struct Verdict
{
    enum class Kind { Converged, Cycle, Diverged };

    Kind kind = Kind::Converged;
    Position position;
    std::int64_t repeats = 0; // A cycle's weights were first seen after this many epochs.

    bool operator==(const Verdict &) const = default;
};

struct CurvePoint
{
    std::int64_t epoch = 0;
    double loss = 0;
    double testLoss = 0; // 0 without a test set
    int mistakes = 0;

    bool operator==(const CurvePoint &) const = default;
};

// A timeline: a start, edits at later positions, and the present. Seeking replays from the
// nearest stored state, so a position always has the same weights however it is reached.
// Copies share their stored states and are cheap.
class Run
{
public:
    // The start or an edit, and what training from there came to.
    struct Segment
    {
        std::shared_ptr<const State> start;
        std::optional<Verdict> verdict;
    };

    // All that a file keeps. Restoring it replays nothing.
    struct Record
    {
        std::vector<Segment> segments;
        State present;
        Position furthest;
        std::vector<CurvePoint> curve;
        VisitedWeights visited; // by a perceptron, since the last edit
    };

    // Asked now and then during a long seek, which ends after the present update on true. To
    // abandon even that update, it may throw, and the run must then be discarded.
    using Interrupt = std::function<bool()>;

    explicit Run(Setup setup);
    explicit Run(Record record);

    const Record &record() const { return m_record; }
    const State &state() const { return m_record.present; }
    const Setup &setup() const { return state().setup; }
    const Setup &start() const { return m_record.segments.front().start->setup; }
    Position position() const { return state().position; }
    Position furthest() const { return m_record.furthest; }
    // Every epoch of a short run, evenly thinned for a long one. With a large setup, the point at
    // the start or at an edit is added by the next seek.
    const std::vector<CurvePoint> &curve() const { return m_record.curve; }
    // The first one reached since the last edit, if the present has come that far.
    std::optional<Verdict> verdict() const;
    bool hasDiverged() const;
    bool isAtEdit() const;

    Position ahead(std::int64_t steps) const;
    Position previous() const;

    // Stops short at a divergence. Fixed weights stay at the start.
    void seek(Position target, const Interrupt &interrupt = {});
    // Replaces all that came after the present.
    void edit(Setup setup);
    // Ends the timeline at the present, unless an edit lies ahead.
    void forgetFuture();

private:
    std::size_t segmentAt(Position position) const;
    void beginSegment();
    bool advanceTo(Position target, const Interrupt &interrupt);
    void measureStart(const CancelCheck &checkCancelled);
    void recordEpoch(const CancelCheck &checkCancelled);
    void judgeEpoch();
    void addCurvePoint(const CancelCheck &checkCancelled);

    Record m_record;
    Checkpoints m_checkpoints;
};

} // namespace plab
