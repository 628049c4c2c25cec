#include "lessons/tasks/diagnosis.h"

#include <cmath>

namespace plab {

namespace {

constexpr double kRelativeTolerance = 0.005;
// Rounding to two decimals may cost this share of a value. To three or more, it may cost anything.
constexpr double kRoughestShare = 0.05;

bool isRoundedTo(int decimals, double given, double exact)
{
    return std::abs(given - exact) <= 0.5 * std::pow(10, -decimals) * (1 + 1e-9);
}

// A new weight is measured by its change from the old, since that is what the student works out.
bool matches(const TypedNumber &given, double exact, std::optional<double> old)
{
    const double gap = std::abs(given.value - exact);
    if (gap
        <= kRelativeTolerance * std::abs(exact - old.value_or(0)) + 1e-12 * (1 + std::abs(exact)))
        return true;
    if (!given.decimals)
        return false;
    // Nobody types the zeros at the end of 0.000.
    if (isRoundedTo(std::max(3, *given.decimals), given.value, exact))
        return true;
    if (given.value == old)
        return false;
    const int decimals = std::max(2, *given.decimals);
    return isRoundedTo(decimals, given.value, exact)
           && (decimals > 2 || gap <= kRoughestShare * std::abs(exact));
}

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
            found.isTooRough = !found.earnsMark() && !found.slip && given->decimals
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
            if (matches(given, reading.value, oldIn(values))
                && (!best || gapTo(reading.value) < gapTo(best->value) - 1e-12))
                best = reading;
        };

        const StepVerdict carried = buildsOnAMistake ? StepVerdict::Follows : StepVerdict::Right;
        for (const std::vector<double> *values : {&right, &m_written, &m_unrounded})
            consider({m_calculation.work(step, *values), carried}, *values);
        if (best && matches(given, right[step], oldIn(right)))
            best->verdict = StepVerdict::Right;
        for (const std::vector<double> *values : {&m_written, &m_unrounded}) {
            for (const auto &[slip, value] : m_calculation.slips(step, *values)) {
                // A slip too small to show in the digits that were typed cannot be blamed.
                const bool isUnseen =
                    best && !best->slip && given.decimals
                    && isRoundedTo(std::max(2, *given.decimals), given.value, best->value);
                if (!isUnseen)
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
