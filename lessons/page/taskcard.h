#pragma once

// The widget in which a student reads and answers a task.

#include "lessons/document/experiment.h"
#include "lessons/widgets/card.h"

class QAbstractButton;
class QLabel;
class QLayout;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace plab {

class RichText;

// One task of a page: the question, the means to answer, hints and feedback.
class TaskCard : public Card
{
    Q_OBJECT

public:
    TaskCard(Experiment &experiment, int index, QWidget *parent);

signals:
    // The student asked for something that appears from this part down.
    void grew(QWidget *from);
    // The student is working at this part of a long card.
    void reached(QWidget *part);

private:
    const Page &page() const { return m_experiment.page(); }
    const Work &work() const { return m_experiment.work(); }
    PageTask pageTask() const { return {page(), m_index}; }
    const Task &task() const { return *pageTask(); }
    const Answer &answer() const { return work().answer(m_index); }
    const Outcome &outcome() const { return m_experiment.outcome(m_index); }
    QString heading() const;
    void passOver();
    QLayout *createOptions();
    QLayout *createBlanks();
    QLayout *createButtons();
    void record(bool submitted);
    // Says so at the field, and returns false, if it holds text that is no number.
    bool checkEntry(QLineEdit &entry);
    void submit();
    void showHint();
    void showSolution();
    void refresh();
    void refreshInputs();
    void refreshButtons();
    QString feedbackText() const;
    bool isHalfTyped() const;
    // Whether an assignment was solved, and then changed so that it no longer is.
    bool isLeftBehind() const;
    bool hasLeftSolution() const;
    QString helpText() const;

    Experiment &m_experiment;
    int m_index = 0;
    QLabel *m_heading = nullptr;
    RichText *m_prompt = nullptr;
    RichText *m_feedback = nullptr;
    RichText *m_help = nullptr;
    std::map<const RichText *, QString> m_said;
    std::vector<QAbstractButton *> m_options;
    std::vector<QLineEdit *> m_entries;
    QPlainTextEdit *m_written = nullptr;
    QWidget *m_foot = nullptr; // marks where the feedback begins
    QPushButton *m_check = nullptr;
    QPushButton *m_hint = nullptr;
    QPushButton *m_solution = nullptr;
    QPushButton *m_ownSolution = nullptr;
    QPushButton *m_draw = nullptr;
    QPushButton *m_skip = nullptr;
};

} // namespace plab
