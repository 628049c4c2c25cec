#pragma once

#include "editortab.h"

class QTableWidget;

namespace plab {

// The editor's tab for a page's task, of any kind.
class TaskTab : public EditorTab
{
    Q_OBJECT

public:
    TaskTab();
    void load(const Page &page) override;
    void store(Page &page) const override;
    void setSolutionWeights(const Network &network);

signals:
    void solutionWeightsRequested();

private:
    std::optional<Task::Kind> kind() const;
    QTableWidget *addTable(const char *name, const QString &title, const QStringList &columns);
    void addOptionRow(const Task::Option &option);
    void addBlankRow(const Task::Blank &blank);
    void showFieldsOfKind();
    void storeLists(Task &task) const;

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
    QCheckBox *m_fresh;
    QCheckBox *m_personal;
    QPlainTextEdit *m_hints;
    QPlainTextEdit *m_solution;
    QPushButton *m_takeWeights;
    QLineEdit *m_success;
    QLineEdit *m_points;
    std::vector<Rows> m_weights;
    QStringList m_quantities;
};

} // namespace plab
