#pragma once

// The lines of a calculation task: a cell for each step, with what is said of it underneath.

#include "lessons/document/experiment.h"
#include "lessons/tasks/calculationsheet.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace plab {

class MarkupLabel;

class StepCells : public QWidget
{
    Q_OBJECT

public:
    StepCells(Experiment &experiment, QWidget *parent);

signals:
    // The student is at this part, which should be in view.
    void reached(QWidget *part);
    // The last step has been entered.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    // All but the note are null for a worked step.
    struct Line
    {
        MarkupLabel *note = nullptr;

        QLineEdit *cell = nullptr;
        QLabel *verdict = nullptr;
        QToolButton *help = nullptr;
    };

    bool isRecorded() const { return m_experiment.page().task->recorded; }
    void addLine(QGridLayout &grid, int step);
    void addCell(QGridLayout &grid, int step, int row);
    Answer answerOnShow() const;
    void type(int step);
    // Returns false, and says why, if the cell's text cannot be read.
    bool enter(int step);
    void goOnFrom(int step);
    void climb(int step);
    void refresh();
    void refreshLine(int step, const Diagnosis &diagnosis, bool isNeeded);
    QString helpFor(int step, int rung);

    Experiment &m_experiment;
    std::optional<CalculationSheet> m_sheet;
    std::pair<int, int> m_numbers; // the tab and the draw that the sheet is about
    std::vector<Line> m_lines;
    std::vector<std::pair<int, MarkupLabel *>> m_headings;
    MarkupLabel *m_givens = nullptr;
    std::map<std::pair<int, int>, QString> m_helpTexts; // by step and rung
    std::optional<int> m_current;
    std::optional<int> m_typing; // it is judged only once it has been entered
};

} // namespace plab
