#include "run.h"

#include "data/random.h"
#include "learning/loss.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace plab {

namespace {

constexpr std::int64_t kCurvePoints = 1024;
constexpr std::int64_t kVisitedEpochs = 8192;
constexpr std::int64_t kCheckpoints = 512;
constexpr std::int64_t kCheckpointBytes = 32 << 20;
constexpr std::int64_t kProductsBetweenInterrupts = 1 << 17;
constexpr std::int64_t kProductsOfAQuickPass = 1 << 20;

// The smallest power of two whose multiples, up to this epoch, are no more than the budget.
std::int64_t strideFor(std::int64_t epoch, std::int64_t budget)
{
    return std::int64_t(std::bit_ceil(std::uint64_t((epoch + budget - 1) / budget)));
}

bool isDue(std::int64_t epoch, std::int64_t stride)
{
    return (epoch & (stride - 1)) == 0;
}

std::int64_t checkpointBudget(const Network &network)
{
    // Adam keeps two more numbers for each weight.
    const auto bytes = std::int64_t(3 * network.weights().size_bytes());
    return std::clamp<std::int64_t>(kCheckpointBytes / bytes, 2, kCheckpoints);
}

std::int64_t hashOf(const Network &network)
{
    std::uint64_t hash = 1;
    for (const double weight : network.weights())
        hash = mixBits(hash + std::bit_cast<std::uint64_t>(weight + 0.0)) + 1;
    return std::int64_t(hash >> 1);
}

} // namespace

Run::Run(Setup setup)
{
    m_record.present.setup = std::move(setup);
    beginSegment();
}

Run::Run(Record record)
    : m_record(std::move(record)), m_checkpoints{std::make_shared<const State>(m_record.present)}
{}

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

    const State *nearest = segment.start.get();
    const auto consider = [&nearest, target](const State &candidate) {
        if (candidate.position > nearest->position && candidate.position <= target)
            nearest = &candidate;
    };
    consider(state());
    for (const std::shared_ptr<const State> &checkpoint : m_checkpoints)
        consider(*checkpoint);
    if (nearest != &state())
        m_record.present = *nearest;
    if (position() == target || advanceTo(target, interrupt))
        return;

    // The last update overflowed. Replaying to the one before spares each step a backup.
    const Position lastFinite = m_record.furthest;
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
    std::erase_if(m_checkpoints, [now](const auto &kept) { return kept->position >= now; });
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
    std::erase_if(m_checkpoints, [now](const auto &kept) { return kept->position > now; });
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
        m_record.visited[hashOf(setup().network)] = position().epoch;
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
    const std::int64_t checkpointStride =
        strideFor(furthest().epoch, checkpointBudget(setup().network));
    Position reached = position();
    for (std::int64_t untilCheck = stepsPerCheck; position() < target;) {
        if (!trainer.step()) {
            m_record.furthest = reached;
            return false;
        }
        // Member by member, as the trainer wrote them: one wide read would wait for both writes.
        reached.epoch = position().epoch;
        reached.row = position().row;
        if (reached > m_record.furthest) {
            m_record.furthest = reached;
            if (position().row == 0)
                recordEpoch(checkCancelled);
        } else if (position().row == 0 && isDue(position().epoch, checkpointStride)) {
            // A seek starts from the nearest one, so this is missing, as after opening a file.
            m_checkpoints.push_back(std::make_shared<const State>(state()));
        }
        if (--untilCheck == 0) {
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

    const std::int64_t budget = checkpointBudget(setup().network);
    const std::int64_t stride = strideFor(epoch, budget);
    if (!isDue(epoch, stride))
        return;
    if (std::ssize(m_checkpoints) >= budget) {
        std::erase_if(m_checkpoints,
                      [stride](const auto &kept) { return !isDue(kept->position.epoch, stride); });
    }
    m_checkpoints.push_back(std::make_shared<const State>(state()));
}

void Run::judgeEpoch()
{
    Segment &segment = m_record.segments.back();
    const std::int64_t epoch = position().epoch;
    const std::int64_t hash = hashOf(setup().network);
    const auto earlier = m_record.visited.find(hash);
    // A clean epoch proves nothing if an edit fell within it.
    const bool isWhole = segment.start->position <= Position{epoch - 1};
    if (state().mistakes.lastEpoch == 0 && isWhole)
        segment.verdict = Verdict{Verdict::Kind::Converged, position()};
    else if (!setup().training.shuffle && earlier != m_record.visited.end())
        segment.verdict = Verdict{Verdict::Kind::Cycle, position(), earlier->second};
    if (segment.verdict || setup().training.shuffle) {
        m_record.visited.clear();
        return;
    }

    const std::int64_t stride = strideFor(epoch - segment.start->position.epoch, kVisitedEpochs);
    if (!isDue(epoch, stride))
        return;
    if (std::ssize(m_record.visited) > kVisitedEpochs)
        std::erase_if(m_record.visited,
                      [stride](auto seen) { return !isDue(seen.second, stride); });
    m_record.visited[hash] = epoch;
}

void Run::addCurvePoint(const CancelCheck &checkCancelled)
{
    const Loss loss = setup().training.loss;
    const Samples &test = setup().data->test();
    const CurvePoint point{
        position().epoch, meanLoss(loss, setup().network, setup().data->training(), checkCancelled),
        test.rows() > 0 ? meanLoss(loss, setup().network, test, checkCancelled) : 0,
        state().mistakes.lastEpoch};
    if (std::isfinite(point.testLoss))
        m_record.curve.push_back(point);
}

} // namespace plab
