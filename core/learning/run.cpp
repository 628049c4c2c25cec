#include "run.h"

#include "learning/loss.h"
#include "learning/thinning.h"

#include <algorithm>
#include <cmath>

namespace plab {

namespace {

constexpr std::int64_t kCurvePoints = 1024;
constexpr std::int64_t kProductsBetweenInterrupts = 1 << 17;
constexpr std::int64_t kProductsOfAQuickPass = 1 << 20;

} // namespace

Run::Run(Setup setup)
{
    m_record.present.setup = std::move(setup);
    beginSegment();
}

Run::Run(Record record) : m_record(std::move(record))
{
    m_checkpoints.add(state());
}

std::optional<Verdict> Run::verdict() const
{
    const std::optional<Verdict> &found = m_record.segments[segmentAt(position())].verdict;
    return found && found->position <= position() ? found : std::nullopt;
}

bool Run::hasDiverged() const
{
    const std::optional<Verdict> found = verdict();
    return found && found->kind == Verdict::Kind::Diverged;
}

bool Run::isAtEdit() const
{
    const std::size_t segment = segmentAt(position());
    return segment > 0 && m_record.segments[segment].start->position == position();
}

Position Run::ahead(std::int64_t steps) const
{
    const int size = setup().rowsPerStep();
    const int left = std::max(1, (setup().data->rows() - position().row + size - 1) / size);
    if (steps < left)
        return {position().epoch, position().row + int(steps) * size};
    const int perEpoch = setup().stepsPerEpoch();
    return {position().epoch + 1 + (steps - left) / perEpoch,
            int((steps - left) % perEpoch) * size};
}

Position Run::previous() const
{
    const Position now = position();
    if (now == Position{})
        return now;
    const State &origin = *m_record.segments[segmentAt(now) - (isAtEdit() ? 1 : 0)].start;
    const std::int64_t epoch = now.row > 0 ? now.epoch : now.epoch - 1;
    const int end = now.row > 0 ? now.row : origin.setup.data->rows();
    const int first = origin.position.epoch == epoch ? origin.position.row : 0;
    const int size = origin.setup.rowsPerStep();
    return {epoch, first + std::max(0, end - 1 - first) / size * size};
}

void Run::seek(Position target, const Interrupt &interrupt)
{
    measureStart(interrupt);
    target = std::max(target, Position{});
    const Segment &segment = m_record.segments[segmentAt(target)];
    if (!segment.start->setup.learns())
        target = segment.start->position;
    else if (segment.verdict && segment.verdict->kind == Verdict::Kind::Diverged)
        target = std::min(target, segment.verdict->position);

    const bool isOnTheWay = position() > segment.start->position && position() <= target;
    const State &nearest = m_checkpoints.nearest(isOnTheWay ? state() : *segment.start, target);
    if (&nearest != &state())
        m_record.present = nearest;
    if (position() == target || advanceTo(target, interrupt))
        return;

    // The last update overflowed. Replaying to the one before spares each step a backup.
    const Position lastFinite = m_record.furthest = position();
    m_record.present = *segment.start;
    m_record.segments.back().verdict = Verdict{Verdict::Kind::Diverged, lastFinite};
    seek(lastFinite);
}

void Run::edit(Setup setup)
{
    State &present = m_record.present;
    const Position now = present.position;
    if (!setup.network.hasShapeOf(present.setup.network))
        present.optimizer = {};
    else if (setup.training.optimizer != present.setup.training.optimizer)
        present.optimizer = {.pruned = present.optimizer.pruned};
    // A pruned weight learns again once it is given a value, or pruning is switched off.
    std::erase_if(present.optimizer.pruned, [&setup](int index) {
        return !setup.training.l1Prunes || setup.network.weights()[index] != 0;
    });
    present.setup = std::move(setup);

    std::erase_if(m_record.segments, [now](const Segment &s) { return s.start->position >= now; });
    m_checkpoints.dropFrom(now);
    std::erase_if(m_record.curve, [now](const CurvePoint &p) { return Position{p.epoch} >= now; });
    beginSegment();
}

void Run::forgetFuture()
{
    const Position now = position();
    if (m_record.segments.back().start->position > now)
        return;
    m_record.segments.back().verdict = verdict();
    m_record.furthest = now;
    m_checkpoints.dropFrom({now.epoch, now.row + 1});
    std::erase_if(m_record.curve, [now](const CurvePoint &p) { return p.epoch > now.epoch; });
    std::erase_if(m_record.visited, [now](auto seen) { return seen.second > now.epoch; });
}

std::size_t Run::segmentAt(Position position) const
{
    const auto after = std::ranges::upper_bound(m_record.segments, position, {},
                                                [](const Segment &s) { return s.start->position; });
    return std::size_t(after - m_record.segments.begin()) - 1;
}

void Run::beginSegment()
{
    Segment &segment = m_record.segments.emplace_back();
    segment.start = std::make_shared<const State>(state());
    m_record.furthest = position();
    m_record.visited.clear();
    if (setup().network.isEmpty())
        return;
    if (!isFinite(setup())) {
        segment.verdict = Verdict{Verdict::Kind::Diverged, position()};
    } else if (position().row == 0 && setup().training.rule == Rule::Perceptron) {
        noteVisit(m_record.visited, setup().network, position().epoch, position().epoch);
    }
    // A long pass is left until the run first moves, so that an edit is always quick.
    const int rows = setup().data->rows() + setup().data->test().rows();
    if (std::ssize(setup().network.weights()) * rows <= kProductsOfAQuickPass)
        measureStart({});
}

void Run::measureStart(const CancelCheck &checkCancelled)
{
    const bool isMeasured = !curve().empty() && curve().back().epoch >= position().epoch;
    if (!isMeasured && position() == m_record.segments.back().start->position && position().row == 0
        && setup().learns() && !hasDiverged())
        addCurvePoint(checkCancelled);
}

bool Run::advanceTo(Position target, const Interrupt &interrupt)
{
    const CancelCheck checkCancelled = interrupt;
    Trainer trainer(m_record.present, checkCancelled);
    const auto products = std::int64_t(setup().network.weights().size()) * setup().rowsPerStep();
    const std::int64_t stepsPerCheck = 1 + kProductsBetweenInterrupts / products;
    const int rowsPerStep = setup().rowsPerStep();
    const int stepsPerEpoch = setup().stepsPerEpoch();
    for (std::int64_t untilCheck = stepsPerCheck; position() < target;) {
        int steps = int(std::min<std::int64_t>(untilCheck, stepsPerEpoch));
        if (position().epoch == target.epoch)
            steps = std::min(steps, (target.row - position().row + rowsPerStep - 1) / rowsPerStep);
        if (!trainer.step(steps))
            return false;
        // Member by member, as the trainer wrote them: one wide read would wait for both writes.
        Position reached;
        reached.epoch = position().epoch;
        reached.row = position().row;
        const bool isNew = reached > m_record.furthest;
        if (isNew)
            m_record.furthest = reached;
        if (reached.row == 0 && isNew)
            recordEpoch(checkCancelled);
        // A replay adds the checkpoints that are missing, as all are after opening a file.
        else if (reached.row == 0)
            m_checkpoints.addIfDue(state(), furthest().epoch);
        untilCheck -= steps;
        if (untilCheck == 0) {
            if (interrupt && interrupt())
                break;
            untilCheck = stepsPerCheck;
        }
    }
    return true;
}

void Run::recordEpoch(const CancelCheck &checkCancelled)
{
    const std::int64_t epoch = position().epoch;
    if (setup().training.rule == Rule::Perceptron && !m_record.segments.back().verdict)
        judgeEpoch();

    // No checkpoint is due unless a point of the denser curve is.
    const std::int64_t curveStride = strideFor(epoch, kCurvePoints);
    if (!isDue(epoch, curveStride))
        return;
    if (curveStride != strideFor(epoch - curveStride, kCurvePoints)) {
        std::erase_if(m_record.curve,
                      [curveStride](const CurvePoint &p) { return !isDue(p.epoch, curveStride); });
    }
    addCurvePoint(checkCancelled);

    m_checkpoints.addIfDue(state(), epoch);
}

void Run::judgeEpoch()
{
    Segment &segment = m_record.segments.back();
    const std::int64_t epoch = position().epoch;
    const std::optional<std::int64_t> earlier = earlierVisit(m_record.visited, setup().network);
    // A clean epoch proves nothing if an edit fell within it.
    const bool isWhole = segment.start->position <= Position{epoch - 1};
    if (state().mistakes.lastEpoch == 0 && isWhole)
        segment.verdict = Verdict{Verdict::Kind::Converged, position()};
    else if (!setup().training.shuffle && earlier)
        segment.verdict = Verdict{Verdict::Kind::Cycle, position(), *earlier};
    if (segment.verdict || setup().training.shuffle)
        m_record.visited.clear();
    else
        noteVisit(m_record.visited, setup().network, epoch, segment.start->position.epoch);
}

void Run::addCurvePoint(const CancelCheck &checkCancelled)
{
    const Objective objective = setup().training.objective();
    const Samples &test = setup().data->test();
    const CurvePoint point{
        position().epoch,
        lossOf(objective, setup().network, setup().data->training(), checkCancelled),
        test.rows() > 0 ? lossOf(objective, setup().network, test, checkCancelled) : 0,
        state().mistakes.lastEpoch};
    if (std::isfinite(point.testLoss))
        m_record.curve.push_back(point);
}

} // namespace plab
