#pragma once

// The steps that a page's calculation task asks for, and what a tutor would say of each entry.

#include "lessons/content/work.h"
#include "lessons/explain/byhand/stepwording.h"
#include "lessons/tasks/diagnosis.h"

namespace plab {

// An answer to it has an entry for each step. That of a worked step is ignored.
class CalculationSheet
{
public:
    // Help comes in this order.
    enum Rung { NoHelp, Formula, FormulaInNumbers, Value };

    static constexpr int kMostSteps = 200;
    static constexpr int kMostRows = 1000;

    // The task must be a calculation. Throws Error if it does not fit its page.
    CalculationSheet(PageTask task, const Work &work, const NumberFormat &format);
    CalculationSheet(const CalculationSheet &) = delete;

    const HandCalculation &calculation() const { return m_calculation; }
    const StepWording &wording() const { return m_wording; }
    int size() const { return int(m_isWorked.size()); }
    bool isWorked(int step) const { return m_isWorked[step]; }
    std::vector<int> askedSteps() const;
    // As a student would type it.
    QString rightEntry(int step) const;

    // An entry that cannot be read counts as none.
    std::vector<Diagnosis> judge(const Answer &answer) const;
    // All four in markup. The cause is the remark without its offer of help.
    QString cause(int step, const Diagnosis &diagnosis) const;
    QString reminder(int step, const Answer &answer) const;
    QString remark(int step, const Diagnosis &diagnosis) const;
    QString help(int step, int rung) const;

private:
    std::optional<TypedNumber> valueIn(const Answer &answer, int step) const;

    HandCalculation m_calculation;
    StepWording m_wording;
    std::vector<bool> m_isWorked;
};

} // namespace plab
