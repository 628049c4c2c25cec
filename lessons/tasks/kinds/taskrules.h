#pragma once

// How each kind of task is validated, judged and solved. Every file in this folder implements
// TaskRules for one kind, or for a family of them. The rest of the program calls taskcheck.h.

#include "lessons/base/numberformat.h"
#include "lessons/explain/results.h"
#include "lessons/tasks/outcome.h"

namespace plab {

class TaskRules
{
public:
    using Status = Outcome::Status;

    explicit TaskRules(PageTask task) : m_task(task) {}
    virtual ~TaskRules() = default;

    // Throws InvalidKey if the task does not fit its page. The path is the task's in the file.
    virtual void validate(const QString &) const {}
    virtual QString defaultPrompt() const { return {}; }
    // The results are those of the work's run, or null if they have not been computed.
    virtual Outcome check(const Work &work, const NumberFormat &format,
                          const ResultsPtr &results) const = 0;
    // In multiplications, beyond the run's results.
    virtual double costOfCheck(const Work &) const { return 0; }
    // For a task without its key: only whether there is an answer that could be marked.
    virtual Outcome checkRecorded(const Work &work) const = 0;
    // Enters the right answer into work whose answer is empty.
    virtual void solve(Work &, const NumberFormat &, const CancelCheck &) const {}
    // Only a kind that asks for numbers has any.
    virtual QStringList blankLabels(const Work &) const { return {}; }
    virtual std::vector<BlankKey> blankKeys(const Work &) const { return {}; }

    void requireNetwork(const QString &path) const;

protected:
    const Page &page() const { return m_task.page; }
    const Task &task() const { return *m_task; }
    PageTask pageTask() const { return m_task; }
    const Answer &answerIn(const Work &work) const { return work.answer(m_task.index); }
    // The numbers of the tab that the answer was given on. The page must have data.
    Setup question(const Work &work) const;
    Answer &answerToFill(Work &work) const { return work.answers[m_task.index]; }
    Outcome solved(const QString &reason = {}) const;
    static Outcome recordedIf(bool isAnswered);

private:
    PageTask m_task;
};

using RulesPtr = std::unique_ptr<const TaskRules>;

RulesPtr rulesOf(PageTask task);

// One for each kind, so that a kind without rules does not compile.
RulesPtr makeRules(const ClassifyAllTask &, PageTask task);
RulesPtr makeRules(const ReachLossTask &, PageTask task);
RulesPtr makeRules(const SetWeightsTask &, PageTask task);
RulesPtr makeRules(const OptionsTask &, PageTask task);
RulesPtr makeRules(const ListedBlanksTask &, PageTask task);
RulesPtr makeRules(const PredictStepTask &, PageTask task);
RulesPtr makeRules(const CalculationTask &, PageTask task);
RulesPtr makeRules(const PlacePointTask &, PageTask task);
RulesPtr makeRules(const ShadeSideTask &, PageTask task);
RulesPtr makeRules(const DrawLineTask &, PageTask task);
RulesPtr makeRules(const SketchCurveTask &, PageTask task);
RulesPtr makeRules(const WrittenTask &, PageTask task);

} // namespace plab
