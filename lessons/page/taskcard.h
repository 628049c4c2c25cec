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

// A page's task: the question, the means to answer, hints and feedback.
class TaskCard : public Card
{
    Q_OBJECT

public:
    TaskCard(Experiment &experiment, QWidget *parent);

signals:
    // The student asked for something that appears at the card's foot.
    void grew();
    // The student is working at this part of a long card.
    void reached(QWidget *part);

private:
    const Page &page() const { return m_experiment.page(); }
    const Work &work() const { return m_experiment.work(); }
    const Task &task() const { return *page().task; }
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
    bool hasLeftSolution() const;
    QString helpText() const;

    Experiment &m_experiment;
    QLabel *m_heading = nullptr;
    RichText *m_prompt = nullptr;
    RichText *m_feedback = nullptr;
    RichText *m_help = nullptr;
    std::map<const RichText *, QString> m_said;
    std::vector<QAbstractButton *> m_options;
    std::vector<QLineEdit *> m_entries;
    QPlainTextEdit *m_written = nullptr;
    QPushButton *m_check = nullptr;
    QPushButton *m_hint = nullptr;
    QPushButton *m_solution = nullptr;
    QPushButton *m_ownSolution = nullptr;
};

} // namespace plab
