#include "lessons/tasks/practice/freshnumbers.h"

#include "core/data/random.h"
#include "lessons/base/error.h"
#include "lessons/content/setupedits.h"
#include "lessons/tasks/practice/poorsteps.h"
#include "lessons/tasks/practice/problem.h"

#include <set>

namespace plab {

namespace {

// A hand-in is marked by drawing its numbers again, so these must stay as they are.
constexpr int kCandidates = 64;
constexpr int kMostScreenedWeights = 40;

// Zero for a draw that could not be better.
int flawsOf(const Setup &setup, bool wantsUpdate)
{
    constexpr int kWorst = 1000;
    const HandCalculation calculation(setup, {});
    bool updates = false;
    for (int step = 0; step < std::ssize(calculation.steps()); ++step) {
        const HandStep &own = calculation.steps()[step];
        updates = updates
                  || (own.kind == StepKind::NewWeight
                      && calculation.rightValues()[step] != setup.network[own.id]);
    }
    const std::set<double> values(setup.network.weights().begin(), setup.network.weights().end());
    // Up to three weights can all differ, so that one taken from the wrong place shows.
    const bool hasTwins = std::ssize(values) < std::min(3, setup.network.weightCount());
    return poorSteps(calculation) + int(hasTwins)
           + (setup.learns() && updates != wantsUpdate ? kWorst : 0);
}

std::uint64_t bestDrawFrom(std::uint64_t first, const Setup &setup, bool wantsUpdate)
try {
    if (setup.network.weightCount() > kMostScreenedWeights || setup.rowsPerStep() > kCandidates)
        return first;
    std::pair best{std::numeric_limits<int>::max(), 0};
    for (int offset = 0; offset < kCandidates && best.first > 0; ++offset)
        best =
            std::min(best, {flawsOf(withFreshNumbers(setup, first + offset), wantsUpdate), offset});
    return first + best.second;
} catch (const Error &) {
    // Nobody works so many steps by hand.
    return first;
}

} // namespace

Work withFreshExercise(const Page &page, const Work &work)
{
    // Now and then the perceptron is right already, and the student must see that it has nothing to
    // learn.
    constexpr int kOneIn = 8;
    const Setup &setup = page.variants[work.variant].setup;
    const bool rests = setup.training.rule == Rule::Perceptron && work.draws > 0
                       && mixBits(work.draws) % kOneIn == 0;
    Work next{.variant = work.variant, .draws = int(bestDrawFrom(work.draws + 1, setup, !rests))};
    for (const auto &[task, answer] : work.answers)
        next.answers[task] = {.solved = answer.solved, .solvedBy = answer.solvedBy};
    return next;
}

Page withOwnNumbers(Page page, std::uint64_t seed)
{
    // What is said of a solution may name the author's numbers, and would now mislead.
    for (Task &task : page.tasks) {
        if (task.as<WrittenTask>() || task.hasOptions())
            continue;
        task.after.clear();
        if (task.solution)
            task.solution->text.clear();
    }
    if (page.problem) {
        const Page drawn = drawProblem(*page.problem, seed);
        page.variants = drawn.variants;
        for (Task &task : page.tasks) {
            if (task.solution && !task.solution->weights.empty() && drawn.tasks.front().solution)
                task.solution->weights = drawn.tasks.front().solution->weights;
        }
        return page;
    }
    const bool isScreened = !page.hasTask(std::not_fn(&Task::screened));
    for (Variant &variant : page.variants)
        variant.setup = withFreshNumbers(
            variant.setup, isScreened ? bestDrawFrom(seed, variant.setup, true) : seed);
    return page;
}

} // namespace plab
