#pragma once

// The lines of a calculation task: a line for each step, which it judges as it is entered.

#include "lessons/document/experiment.h"
#include "lessons/page/stepline.h"
#include "lessons/tasks/calculationsheet.h"

#include <QWidget>

namespace plab {

class StepCells : public QWidget
{
    Q_OBJECT

public:
    StepCells(Experiment &experiment, int task, QWidget *parent);

signals:
    // The student is at this part, which should be in view.
    void reached(QWidget *part);
    // The last step has been entered.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    PageTask task() const { return {m_experiment.page(), m_task}; }
    const Answer &answer() const { return m_experiment.work().answer(m_task); }
    int rungOf(int step) const;
    bool isShownWorked(int step) const;
    void addLine(int step);
    // Returns whether the key was its own.
    bool takeKey(int step, const QKeyEvent &key);
    void takeNumbers();
    Answer answerOnShow() const;
    void type(int step);
    // Returns false, and says why, if the cell's text cannot be read.
    bool enter(int step);
    void goOnFrom(int step);
    void climb(int step);
    void refresh();
    StepLine::Entry entryOf(int step, const Diagnosis &diagnosis);
    QString helpFor(int step, int rung);

    Experiment &m_experiment;
    int m_task = 0;
    std::optional<CalculationSheet> m_sheet;
    std::pair<int, int> m_numbers; // the tab and the draw that the sheet is about
    std::vector<StepLine> m_lines;
    std::vector<std::pair<int, MarkupLabel *>> m_headings;
    MarkupLabel *m_givens = nullptr;
    QLabel *m_advice = nullptr;
    std::map<std::pair<int, int>, QString> m_helpTexts; // by step and rung
    std::map<int, QString> m_followed; // entries that have followed from an earlier mistake
    std::optional<int> m_current;
    std::optional<int> m_typing; // it is judged only once it has been entered
};

} // namespace plab
