#pragma once

#include "lessons/editor/editortab.h"

class QTableWidget;

namespace plab {

// The editor's tab for a page's task, of any kind.
class TaskTab : public EditorTab
{
    Q_OBJECT

public:
    TaskTab();
    void store(Page &page) const override;

signals:
    void solutionWeightsRequested();

private:
    void load(const Page &page) override;
    std::optional<Task::Kind> kind() const;
    QTableWidget *addTable(const char *name, const QString &title, const QStringList &columns);
    void addOptionRow(const Task::Option &option);
    void addBlankRow(const Task::Blank &blank);
    void showFieldsOfKind();
    // Whether the field is to be written: if it was edited, or is part of a newly chosen kind.
    bool isDue(const QWidget *field) const;
    Task taskOfChosenKind() const;
    std::vector<Task::Option> options() const;
    std::vector<Task::Blank> blanks() const;
    void storeGoals(Task &task) const;
    void storeTexts(Task &task) const;

    QComboBox *m_kind;
    QPlainTextEdit *m_prompt;
    QTableWidget *m_options;
    QTableWidget *m_blanks;
    QLineEdit *m_tolerance;
    QLineEdit *m_steps;
    QLineEdit *m_atLeast;
    QLineEdit *m_loss;
    QLineEdit *m_maxNeurons;
    QLineEdit *m_maxEpochs;
    QCheckBox *m_forgivesEpochs;
    QCheckBox *m_fresh;
    QCheckBox *m_personal;
    QPlainTextEdit *m_hints;
    QPlainTextEdit *m_solution;
    QPushButton *m_takeWeights;
    QLineEdit *m_success;
    QLineEdit *m_points;
    std::optional<Task> m_loaded;
    QStringList m_quantities;
};

} // namespace plab
