#include "lessons/tasks/diagnosis.h"

#include "lessons/tasks/rounding.h"

#include <cmath>

namespace plab {

namespace {

// A value that the student may have meant: one that earns the mark, or the result of a slip.
struct Reading
{
    double value = 0;
    StepVerdict verdict{};
    std::optional<Slip> slip;
};

class Diagnoser
{
public:
    explicit Diagnoser(const HandCalculation &calculation) : m_calculation(calculation) {}

    Diagnosis next(const std::optional<TypedNumber> &given)
    {
        const int step = int(m_written.size());
        const double carried = m_calculation.work(step, m_written);
        Diagnosis found{.origin = originOf(step)};
        double meant = m_calculation.work(step, m_unrounded);
        if (given) {
            const Reading reading = read(step, *given, found.origin.has_value());
            found.verdict = reading.verdict;
            found.slip = reading.slip;
            const bool isUnnamed = !found.earnsMark() && !found.slip;
            if (isUnnamed && m_calculation.steps()[step].kind == StepKind::NewWeight) {
                const double old = m_calculation.oldWeight(step, m_written);
                found.isUnchanged = given->value == old;
                found.isOnlyChange = isHonestRounding({std::abs(given->value), given->decimals},
                                                      std::abs(carried - old));
            }
            found.isTooRough = isUnnamed && !found.isUnchanged && given->decimals
                               && *given->decimals < 3 && given->value != 0
                               && isRoundedTo(*given->decimals, given->value, carried);
            meant = reading.value;
        }
        m_written.push_back(given ? given->value : carried);
        m_unrounded.push_back(meant);
        m_origins.push_back(found.verdict == StepVerdict::Right   ? std::nullopt
                            : found.verdict == StepVerdict::Wrong ? std::optional(step)
                                                                  : found.origin);
        return found;
    }

private:
    std::optional<int> originOf(int step) const
    {
        std::optional<int> first;
        for (const int used : m_calculation.uses(step)) {
            if (const std::optional<int> origin = m_origins[used])
                first = std::min(first.value_or(*origin), *origin);
        }
        return first;
    }

    // The nearest reading wins, so no tolerance admits a slip. Of equals, the first listed does.
    Reading read(int step, const TypedNumber &given, bool buildsOnAMistake) const
    {
        const std::vector<double> &right = m_calculation.rightValues();
        const bool isWeight = m_calculation.steps()[step].kind == StepKind::NewWeight;
        const auto oldIn = [&](const std::vector<double> &values) {
            return isWeight ? std::optional(m_calculation.oldWeight(step, values)) : std::nullopt;
        };
        std::optional<Reading> best;
        const auto gapTo = [&given](double value) { return std::abs(given.value - value); };
        const auto consider = [&](const Reading &reading, const std::vector<double> &values) {
            if (isHonestRounding(given, reading.value, oldIn(values))
                && (!best || gapTo(reading.value) < gapTo(best->value) - 1e-12))
                best = reading;
        };

        const StepVerdict carried = buildsOnAMistake ? StepVerdict::Follows : StepVerdict::Right;
        for (const std::vector<double> *values : {&right, &m_written, &m_unrounded})
            consider({m_calculation.work(step, *values), carried}, *values);
        if (best && isHonestRounding(given, right[step], oldIn(right)))
            best->verdict = StepVerdict::Right;
        for (const std::vector<double> *values : {&m_written, &m_unrounded}) {
            for (const auto &[slip, value] : m_calculation.slips(step, *values)) {
                if (!best || best->slip || isRatherSlip(given, value, best->value))
                    consider({value, StepVerdict::Wrong, slip}, *values);
            }
        }
        return best.value_or(Reading{given.value, StepVerdict::Wrong});
    }

    const HandCalculation &m_calculation;
    // A student goes on either from the digits written down, or from those left in the calculator.
    std::vector<double> m_written;
    std::vector<double> m_unrounded;
    std::vector<std::optional<int>> m_origins;
};

} // namespace

EnumRow rowOf(StepVerdict verdict)
{
    switch (verdict) {
    case StepVerdict::Right: return {"right"};
    case StepVerdict::Follows: return {"follows"};
    case StepVerdict::Wrong: return {"wrong"};
    }
    return {};
}

std::vector<Diagnosis> diagnose(const HandCalculation &calculation,
                                std::span<const std::optional<TypedNumber>> given)
{
    Diagnoser diagnoser(calculation);
    std::vector<Diagnosis> found;
    found.reserve(given.size());
    for (const std::optional<TypedNumber> &value : given)
        found.push_back(diagnoser.next(value));
    return found;
}

} // namespace plab
