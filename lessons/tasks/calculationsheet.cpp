#include "lessons/tasks/calculationsheet.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/tasks/rounding.h"

namespace plab {

namespace {

// For a value that no known slip explains: what most often goes wrong in such a step.
QString whatToCheck(StepKind kind, Rule rule)
{
    switch (kind) {
    case StepKind::Sum:
        return Tr::tr("Check that each weight meets its own input, and check the signs.");
    case StepKind::Output:
        return Tr::tr("Check which activation this neuron has, and which values that can give.");
    case StepKind::Error: return Tr::tr("Check that you take this row’s output from its target.");
    case StepKind::Delta:
        return Tr::tr(
            "Check the blame that arrives here, and the slope of this neuron’s own activation.");
    case StepKind::Slope:
        return Tr::tr(
            "Check that you multiply by this weight’s input, and not by the weight itself.");
    case StepKind::NewWeight:
        return rule == Rule::Backprop
                   ? Tr::tr("Check the old value, the rate and this weight’s own slope.")
                   : Tr::tr("Check the old value, and that the change is multiplied by this "
                            "weight’s input.");
    }
    return {};
}

} // namespace

CalculationSheet::CalculationSheet(PageTask task, const Work &work, const NumberFormat &format)
    : m_calculation(questionOf(task.page, work, work.answeredVariant(task.index)),
                    task.page.notation, task->as<CalculationTask>()->updates),
      m_wording(m_calculation, format), m_isWorked(m_calculation.steps().size())
{
    if (size() > kMostSteps || m_calculation.setup().data->rows() > kMostRows) {
        throw Error(Tr::tr("A calculation task may have at most %1 steps, and its data %L2 rows. "
                           "Use a smaller network or batch, or fewer updates.")
                        .arg(kMostSteps)
                        .arg(kMostRows));
    }
    for (const QString &name : task->as<CalculationTask>()->worked) {
        const std::vector<int> steps = m_calculation.stepsNamed(name);
        for (const int step : steps)
            m_isWorked[step] = true;
        if (steps.empty())
            throw Error(Tr::tr("No step’s name begins with %1.").arg(quoted(name)));
    }
    if (askedSteps().empty())
        throw Error(Tr::tr("This calculation leaves no step to the student."));
}

std::vector<int> CalculationSheet::askedSteps() const
{
    std::vector<int> steps;
    for (int step = 0; step < size(); ++step) {
        if (!isWorked(step))
            steps.push_back(step);
    }
    return steps;
}

QString CalculationSheet::rightEntry(int step) const
{
    return asTyped(m_calculation.rightValues()[step], m_wording.format().decimals,
                   m_wording.format());
}

std::optional<TypedNumber> CalculationSheet::valueIn(const Answer &answer, int step) const
try {
    if (!isWorked(step) && (step >= std::ssize(answer.entries) || answer.entries[step].isEmpty()))
        return std::nullopt;
    return parseArithmetic(isWorked(step) ? rightEntry(step) : answer.entries[step]);
} catch (const Error &) {
    return std::nullopt;
}

std::vector<Diagnosis> CalculationSheet::judge(const Answer &answer) const
{
    std::vector<std::optional<TypedNumber>> given(size());
    for (int step = 0; step < size(); ++step)
        given[step] = valueIn(answer, step);
    return diagnose(m_calculation, given);
}

QString CalculationSheet::reminder(int step, const Answer &answer) const
{
    constexpr int kMostShown = 6;
    QStringList values;
    for (const int used : m_calculation.uses(step)) {
        if (const std::optional<TypedNumber> value = valueIn(answer, used);
            value && values.size() < kMostShown)
            values << markup::asFormula(m_wording.label(used) + " = "
                                        + m_wording.format()(value->value));
    }
    return values.isEmpty() ? QString()
                            : Tr::tr("From the earlier steps: %1").arg(values.join("; "));
}

QString CalculationSheet::cause(int step, const Diagnosis &diagnosis) const
{
    if (diagnosis.verdict == StepVerdict::Follows) {
        return Tr::tr("This step is done right, but it builds on your %1, which is not.")
            .arg(m_wording.fullLabel(diagnosis.origin.value_or(step)));
    }
    if (diagnosis.verdict != StepVerdict::Wrong)
        return {};
    if (diagnosis.slip)
        return m_wording.advice(step, *diagnosis.slip);
    if (diagnosis.isUnchanged)
        return Tr::tr("That is the old value, but this step changes it.");
    if (diagnosis.isOnlyChange)
        return Tr::tr("That is only the change. The step asks for the new value.");
    if (diagnosis.isTooRough)
        return Tr::tr("That is rounded too far. Keep more decimals.");
    return {};
}

QString CalculationSheet::remark(int step, const Diagnosis &diagnosis) const
{
    if (QString known = cause(step, diagnosis);
        !known.isEmpty() || diagnosis.verdict != StepVerdict::Wrong)
        return known;
    const HandStep &own = m_calculation.steps()[step];
    return Tr::tr("Not yet. %1 Type ? for help.")
        .arg(whatToCheck(own.kind, m_calculation.setup().training.rule));
}

QString CalculationSheet::help(int step, int rung) const
{
    if (rung == NoHelp)
        return {};
    WrittenLine line = m_wording.line(step);
    if (rung == Formula)
        line.numbers.clear();
    if (rung < Value)
        line.result.clear();
    return line.inFull();
}

} // namespace plab
