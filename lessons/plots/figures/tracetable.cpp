#include "lessons/plots/figures/tracetable.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/pacing.h"
#include "lessons/explain/narration.h"

namespace plab {

namespace {

constexpr int kLinesEitherWay = 100;
constexpr std::size_t kMostWeightColumns = 18;

// The perceptron has guessed, and its update is still to come.
bool isGuessing(const Snapshot &snapshot)
{
    return snapshot.rowTurn() && !snapshot.rowTurn()->isDone;
}

// Where the line that the present moment belongs to ends.
Position endOfPresentLine(const Snapshot &snapshot)
{
    return isGuessing(snapshot) ? snapshot.run().ahead(1) : snapshot.run().position();
}

QString rowsOf(const Readout &readout, const TraceLine &line)
{
    const NumberFormat &format = readout.format;
    if (line.rows == 1)
        return format.count(line.firstRow + 1);
    if (line.rows == readout.snapshot.data().rows())
        return Tr::tr("all");
    return readout.snapshot.setup().training.shuffle
               ? Tr::tr("%Ln row(s)", nullptr, line.rows)
               : format.count(line.firstRow + 1) + u'–' + format.count(line.lastRow + 1);
}

QString tupleOver(const Readout &readout, const std::function<QString(WeightId)> &textOf)
{
    constexpr int kMostShown = 6;
    QStringList items;
    for (const WeightId id : tracedWeights(readout.snapshot.setup())) {
        if (items.size() <= kMostShown)
            items << (items.size() < kMostShown ? textOf(id) : "…");
    }
    return readout.format.tuple(items);
}

} // namespace

const TraceTable::Trace &TraceTable::traceOf(const Snapshot &snapshot) const
{
    static const Trace none;
    const Run &run = snapshot.run();
    const Setup &setup = run.setup();
    // Every cell asks, and making the job would copy the run each time.
    if (m_latest && m_latestOf == std::pair(snapshot.results(), isGuessing(snapshot)))
        return *m_latest;
    const Position to =
        std::max(endOfPresentLine(snapshot), std::min(run.furthest(), run.ahead(kLinesEitherWay)));
    const auto job = [run, to](const CancelCheck &checkCancelled) {
        const std::int64_t first =
            std::max<std::int64_t>(0, stepsTo(run.position(), run.setup()) - kLinesEitherWay);
        Trace trace;
        forEachUpdate(
            run, positionAfter(first, run.setup()), to,
            [&trace](const TraceLine &line) { trace.lines.push_back(line); }, checkCancelled);
        trace.repeat = firstRepeat(run, trace.lines);
        return trace;
    };
    const double cost =
        costOfReplay(run) + 8 * kLinesEitherWay * costOfPass(setup.network, setup.rowsPerStep());
    // The subject leaves out where the lines end while they can lag, or a playing run would show
    // none.
    const Trace *trace = m_trace.of(
        setup, {run.record().segments.back().start, cost <= kCostPerFrame ? to : Position()}, cost,
        m_delivery, job, endOfPresentLine(snapshot));
    m_latest = trace;
    m_latestOf = {snapshot.results(), isGuessing(snapshot)};
    return trace ? *trace : none;
}

void TraceTable::deliverBy(const Delivery &delivery) const
{
    m_delivery = delivery;
    if (!delivery.notify)
        return;
    m_delivery.notify = [this, notify = delivery.notify] {
        m_latest = nullptr;
        notify();
    };
}

std::vector<TraceTable::Kind> TraceTable::columns(const Setup &setup)
{
    using enum Kind;
    if (setup.training.rule == Rule::Perceptron)
        return {Epoch, Row, Inputs, Sum, Output, Target, Error, Change, Weights, Repeat};
    if (setup.training.rule == Rule::Hebb)
        return {Epoch, Row, Inputs, Target, Change, Weights};
    std::vector kinds{Epoch, Row, Loss};
    kinds.insert(kinds.end(),
                 std::min<std::size_t>(setup.network.weightCount(), kMostWeightColumns), Weight);
    return kinds;
}

QSize TraceTable::dimensions(const Snapshot &snapshot) const
{
    return {int(columns(snapshot.setup()).size()), int(traceOf(snapshot).lines.size()) + 1};
}

double TraceTable::columnShare(const Snapshot &snapshot, int column) const
{
    const Network &network = snapshot.network();
    const Kind kind = columns(snapshot.setup())[column];
    // Rows of whole numbers leave the weights short too.
    const double each = snapshot.data().rows() <= kFewRows ? 0.62 : 1;
    const int inputs = std::min(6, network.inputsOf(network.depth() - 1));
    const int outputs = std::min(6, network.outputLayer().neurons);
    if (kind == Kind::Inputs)
        return 0.2 + each * inputs;
    if (kind == Kind::Change || kind == Kind::Weights)
        return 0.2 + each * std::min(6, (inputs + 1) * outputs);
    if (kind == Kind::Output || kind == Kind::Target)
        return 0.65 * outputs;
    return kind == Kind::Repeat                       ? 0.4
           : kind == Kind::Row                        ? 0.8
           : kind == Kind::Sum || kind == Kind::Error ? outputs
                                                      : 1;
}

std::optional<int> TraceTable::currentRow(const Readout &readout) const
{
    const std::vector<TraceLine> &lines = traceOf(readout.snapshot).lines;
    const auto done =
        std::ranges::upper_bound(lines, endOfPresentLine(readout.snapshot), {}, &TraceLine::to)
        - lines.begin();
    return done > 0 ? std::optional(int(done)) : std::nullopt;
}

std::pair<int, int> TraceTable::printedRows(const Readout &readout) const
{
    constexpr int kMostPrinted = 24;
    const int last = currentRow(readout).value_or(0);
    return {std::max(1, last - kMostPrinted + 1), std::min(last, kMostPrinted)};
}

QString TraceTable::heading(const Readout &readout, Kind kind)
{
    const QString inputs =
        readout.snapshot.network().depth() > 1 ? "$h$" : readout.names().inputs();
    const std::map<Kind, QString> headings{{Kind::Epoch, Tr::tr("epoch")},
                                           {Kind::Row, Tr::tr("row")},
                                           {Kind::Inputs, inputs},
                                           {Kind::Sum, "$z$"},
                                           {Kind::Output, "$y$"},
                                           {Kind::Target, "$t$"},
                                           {Kind::Error, "$t - y$"},
                                           {Kind::Change, Tr::tr("change")},
                                           {Kind::Weights, Tr::tr("new weights")},
                                           {Kind::Loss, Tr::tr("loss")}};
    return headings.contains(kind) ? headings.at(kind) : QString();
}

Cell TraceTable::turnCell(const Readout &readout, const TraceLine &line, Kind kind)
{
    const RowTurn &turn = *line.turn;
    const bool isKnown = !readout.hides(Part::Outputs);
    const auto computed = [&](const std::vector<double> &values) {
        return isKnown ? readout.format.tuple(values) : "?";
    };
    const bool isPending =
        isGuessing(readout.snapshot) && line.from == readout.snapshot.run().position();
    if (kind == Kind::Inputs)
        return {turn.values.size() > 1 ? computed(line.inputs) : readout.format.tuple(line.inputs)};
    if (kind == Kind::Target)
        return {readout.format.tuple(line.targets)};
    if (kind == Kind::Sum || kind == Kind::Output)
        return {computed(
            (kind == Kind::Sum ? turn.values.back().sums : turn.values.back().outputs).row(0))};
    if (kind == Kind::Error && isKnown) {
        return {.text = computed(line.errors()) + (turn.isWrong ? " ✗" : " ✓"),
                .tone = turn.isWrong ? Cell::Tone::Wrong : Cell::Tone::Right,
                .spoken = verdictWord(!turn.isWrong)};
    }
    if (!isKnown || isPending)
        return {isKnown ? "" : "?"};
    if (kind == Kind::Weights)
        return {tupleOver(readout, [&](WeightId id) { return readout.weight(line.after, id); })};
    if (!turn.changesWeights())
        return {Tr::tr("none"), Cell::Tone::Muted};
    return {tupleOver(readout, [&](WeightId id) {
        return readout.concealment.hides(id)
                   ? "?"
                   : readout.format(readout.notation.shown(id, line.change(id)));
    })};
}

Cell TraceTable::cell(const Readout &readout, int row, int column) const
{
    constexpr int kFirstWeightColumn = 3;
    const Setup &setup = readout.snapshot.setup();
    const Kind kind = columns(setup)[column];
    const auto weight = kind == Kind::Weight
                            ? std::optional(setup.network.weightIds()[column - kFirstWeightColumn])
                            : std::nullopt;
    const QString title = weight ? readout.names().weight(*weight) : heading(readout, kind);
    const Trace &trace = traceOf(readout.snapshot);
    if (row == 0 || row > std::ssize(trace.lines))
        return {row == 0 ? title : "", Cell::Tone::Heading};

    const TraceLine &line = trace.lines[row - 1];
    Cell cell;
    if (kind == Kind::Epoch || kind == Kind::Row) {
        cell = {kind == Kind::Row ? rowsOf(readout, line)
                                  : readout.format.count(line.from.epoch + 1),
                Cell::Tone::Muted};
    } else if (kind == Kind::Loss || weight) {
        cell.text = weight && !readout.hides(Part::Outputs) ? readout.weight(line.after, *weight)
                                                            : readout.computed(line.loss);
    } else if (kind != Kind::Repeat && line.turn) {
        cell = turnCell(readout, line, kind);
    } else if (const auto [first, last] = readout.hides(Part::Cycle)
                                              ? std::pair(0, -1)
                                              : trace.repeat.value_or(std::pair(0, -1));
               row > first && row <= last + 1
               && trace.lines[last].to <= readout.snapshot.run().position()
               && !readout.hides(Part::Outputs)) {
        cell.bracket = row == first + 1  ? Cell::Bracket::Top
                       : row == last + 1 ? Cell::Bracket::Bottom
                                         : Cell::Bracket::Middle;
        cell.spoken = Tr::tr("part of the repeat");
    }
    const Position present = endOfPresentLine(readout.snapshot);
    cell.tone = line.to > present ? Cell::Tone::Muted : cell.tone;
    cell.isTinted = line.to == present && !readout.hides(Part::Turn);
    cell.position = line.to;
    cell.spoken = (title + u' ' + cell.spoken).trimmed();
    return cell;
}

QString TraceTable::caption(const Readout &readout) const
{
    const Snapshot &snapshot = readout.snapshot;
    const Trace &trace = traceOf(snapshot);
    if (trace.lines.empty())
        return snapshot.run().furthest() == Position{} ? Tr::tr("Each update adds a line.")
                                                       : QString();
    if (!snapshot.setup().training.goesRowByRow())
        return Tr::tr("The loss is that of the line’s rows before its update, and the weights are "
                      "those after it.");
    const QString order =
        Tr::tr("The weights are %1.").arg(markup::asFormula(tupleOver(readout, [&](WeightId id) {
            return readout.names().weight(id);
        })));
    const bool showsRepeat = trace.repeat && !readout.hides(Part::Cycle)
                             && trace.lines[trace.repeat->second].to <= snapshot.run().position()
                             && !readout.hides(Part::Outputs);
    return showsRepeat ? order + u' ' + Tr::tr("From arrow to arrow, the run repeats.") : order;
}

} // namespace plab
