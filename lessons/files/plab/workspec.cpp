#include "lessons/files/plab/workspec.h"

#include "lessons/base/tr.h"

namespace plab {

namespace {

void require(bool condition, const QString &path)
{
    if (!condition) {
        throw InvalidKey{path, Tr::tr("The saved work does not fit this page. Remove the "
                                      "[page.work] tables to open the page without it.")};
    }
}

Position toPosition(const std::vector<std::int64_t> &numbers, const QString &path)
{
    if (numbers.empty())
        return {};
    require(numbers.size() == 2 && numbers[1] <= bounds::kRows, path);
    return {numbers[0], int(numbers[1])};
}

std::vector<std::int64_t> toSpec(Position position)
{
    if (position == Position{})
        return {};
    return {position.epoch, position.row};
}

State buildState(const spec::State &spec, const Setup &base, SetupBuilder &builder,
                 const QString &path)
{
    State state{builder.build(spec, &base, path), toPosition(spec.position, path + ".position"),
                spec};
    require(std::ranges::adjacent_find(spec.pruned, std::greater_equal()) == spec.pruned.end()
                && (spec.pruned.empty()
                    || spec.pruned.back() < std::ssize(state.setup.network.weights())),
            path + ".pruned");
    for (const std::vector<double> *numbers : {&spec.velocity, &spec.squares})
        require(numbers->empty() || numbers->size() == state.setup.network.weights().size(), path);
    if (!spec.mistakes.empty()) {
        require(spec.mistakes.size() == 3 && spec.mistakes[0] <= bounds::kRows
                    && spec.mistakes[1] <= bounds::kRows,
                path + ".mistakes");
        state.mistakes = {int(spec.mistakes[0]), int(spec.mistakes[1]), spec.mistakes[2]};
    }
    return state;
}

Run buildRun(const spec::Run &spec, const Setup &given, SetupBuilder &builder, const QString &path)
{
    require(spec.states.size() >= 2, path);
    Run::Record record{.furthest = toPosition(spec.furthest, path + ".furthest")};
    const Setup *base = &given;
    for (std::size_t index = 0; index + 1 < spec.states.size(); ++index) {
        const spec::State &entry = spec.states[index];
        const QString place = QString("%1.state[%2]").arg(path).arg(index);
        Run::Segment segment{
            std::make_shared<const State>(buildState(entry, *base, builder, place))};
        const Position position = segment.start->position;
        require(index == 0 ? position == Position{}
                           : position > record.segments.back().start->position && base->learns(),
                place);
        if (entry.verdict) {
            segment.verdict = {*entry.verdict, toPosition(entry.verdictAt, place), entry.repeats};
            require(segment.verdict->position >= position, place);
        }
        base = &segment.start->setup;
        record.segments.push_back(std::move(segment));
    }
    record.present = buildState(spec.states.back(), *base, builder,
                                QString("%1.state[%2]").arg(path).arg(spec.states.size() - 1));
    require(record.furthest >= record.present.position
                && record.furthest >= record.segments.back().start->position,
            path + ".furthest");
    for (const Run::Segment &segment : record.segments) {
        if (segment.start->position <= record.present.position)
            base = &segment.start->setup;
    }
    require(record.present.setup.network.layers() == base->network.layers()
                && record.present.setup.training == base->training
                && sameData(record.present.setup, *base)
                && (base->learns() || record.present.position.epoch <= record.furthest.epoch),
            path);
    for (const std::vector<double> &point : spec.curve) {
        require(point.size() == 4 && point[0] <= bounds::kEpochs && point[3] <= bounds::kRows,
                path + ".curve");
        record.curve.push_back({std::int64_t(point[0]), point[1], point[2], int(point[3])});
    }
    for (const std::vector<std::int64_t> &seen : spec.visited) {
        require(seen.size() == 2 && seen[1] <= bounds::kEpochs, path + ".visited");
        record.visited[seen[0]] = seen[1];
    }
    return Run(std::move(record));
}

spec::State toSpec(const State &state, const Setup &base)
{
    spec::State spec{toSpec(state.setup, &base), state.optimizer, toSpec(state.position)};
    const Mistakes &mistakes = state.mistakes;
    if (mistakes != Mistakes())
        spec.mistakes = {mistakes.thisEpoch, mistakes.lastEpoch, mistakes.total};
    return spec;
}

spec::Run toSpec(const Run::Record &record, const Setup &given)
{
    spec::Run spec{.furthest = toSpec(record.furthest)};
    const Setup *base = &given;
    for (const Run::Segment &segment : record.segments) {
        spec::State &state = spec.states.emplace_back(toSpec(*segment.start, *base));
        if (segment.verdict) {
            state.verdict = segment.verdict->kind;
            state.verdictAt = toSpec(segment.verdict->position);
            state.repeats = segment.verdict->repeats;
        }
        base = &segment.start->setup;
    }
    spec.states.push_back(toSpec(record.present, *base));
    for (const CurvePoint &point : record.curve)
        spec.curve.push_back(
            {double(point.epoch), point.loss, point.testLoss, 1.0 * point.mistakes});
    for (const auto &[hash, epoch] : record.visited)
        spec.visited.push_back({hash, epoch});
    return spec;
}

Work buildRuns(const spec::Runs &spec, const Page &page, SetupBuilder &builder, const QString &path)
{
    const int variants = int(page.variants.size());
    require(spec.variant <= std::max(1, variants), path + ".variant");

    Work work{.variant = spec.variant - 1, .draws = spec.draws};
    for (std::size_t index = 0; index < spec.runs.size(); ++index) {
        const spec::Run &run = spec.runs[index];
        const QString place = QString("%1.run[%2]").arg(path).arg(index);
        require(run.variant <= variants, place);
        const Setup &given = page.variants[run.variant - 1].setup;
        const auto built = std::make_shared<const Run>(buildRun(run, given, builder, place));
        work.runs[run.variant - 1] = built;
        // A page's controls and task rely on its shape, so only a sandbox's run may have another.
        for (const Run::Segment &segment : built->record().segments) {
            const Setup &setup = segment.start->setup;
            require(page.sandbox
                        || (setup.network.depth() == given.network.depth()
                            && setup.network.inputs() == given.network.inputs()
                            && setup.data->rawInputs() == given.data->rawInputs()
                            && setup.data->test().rows() == given.data->test().rows()),
                    place);
        }
    }
    return work;
}

Answer checkedAnswer(const Answer &answer, const Page &page, const QString &path)
{
    require(answer.answeredOn.value_or(1) <= std::max(1, int(page.variants.size())),
            path + ".answered_on");
    return answer;
}

Answer buildAnswer(const spec::Answer &spec, PageTask task, SetupBuilder &builder,
                   const QString &path)
{
    Answer answer = checkedAnswer(spec, task.page, path);
    if (spec.solvingAttempt) {
        Work attempt = buildRuns(*spec.solvingAttempt, task.page, builder, path + ".solved_by");
        attempt.answers[task.index] =
            checkedAnswer(*spec.solvingAttempt, task.page, path + ".solved_by");
        answer.solvedBy = std::make_shared<const Work>(std::move(attempt));
        answer.solved = true;
    }
    return answer;
}

spec::Runs runsSpec(const Work &work, const Page &page)
{
    spec::Runs spec{work.variant + 1, work.draws};
    for (const auto &[variant, run] : work.runs) {
        if (run->furthest() == Position{} && run->start() == questionOf(page, work, variant))
            continue;
        spec.runs.push_back(toSpec(run->record(), page.variants[variant].setup));
        spec.runs.back().variant = variant + 1;
    }
    return spec;
}

spec::Answer answerSpec(const Work &work, PageTask task)
{
    spec::Answer spec{work.answer(task.index)};
    if (spec.solvedBy)
        spec.solvingAttempt = {spec.solvedBy->answer(task.index),
                               runsSpec(*spec.solvedBy, task.page)};
    return spec;
}

} // namespace

Work buildWork(const spec::Work &spec, const Page &page, SetupBuilder &builder, const QString &path)
{
    Work work = buildRuns(spec, page, builder, path);
    work.view = spec;
    work.answers[0] = buildAnswer(spec, {page}, builder, path);
    require(spec.laterAnswers.size() < std::max<std::size_t>(1, page.tasks.size()), path + ".next");
    for (int index = 0; index < std::ssize(spec.laterAnswers); ++index)
        work.answers[index + 1] = buildAnswer(spec.laterAnswers[index], {page, index + 1}, builder,
                                              QString("%1.next[%2]").arg(path).arg(index));
    return work;
}

std::optional<spec::Work> toSpec(const Work &work, const Page &page)
{
    spec::Work spec{work.view, answerSpec(work, {page}), runsSpec(work, page)};
    for (int index = 1; index < std::ssize(page.tasks); ++index)
        spec.laterAnswers.push_back(answerSpec(work, {page, index}));
    if (spec.runs.empty()
        && Work{{}, work.variant, work.view, work.draws, work.answers}.isUntouched())
        return std::nullopt;
    return spec;
}

} // namespace plab
