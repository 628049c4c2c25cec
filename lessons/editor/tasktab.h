#pragma once

// The editor's Task tab.

#include "lessons/editor/editortab.h"

class QTableWidget;

namespace plab {

// The editor's tab for a page's tasks, one at a time.
class TaskTab : public EditorTab
{
    Q_OBJECT

public:
    TaskTab();
    void store(Page &page) const override;

    void rebase(const Page &page) override;

signals:
    void solutionWeightsRequested(int task);
    // The tab should be loaded again.
    void taskChosen();

private:
    // One control, and how it reads and writes its part of a task.
    struct Field
    {
        QWidget *widget = nullptr;
        std::function<bool(const Task &)> appliesTo;
        std::function<void(const Task &)> load;
        std::function<void(Task &)> store;
        bool isOfKind =
            false; // it is no part of every task, so a newly chosen kind takes its value
    };

    void load(const Page &page) override;
    int partOn(const Page &page) const override;
    QComboBox *addTaskChoice();
    void listTasks(const Page &page);
    // Nothing where there is no task.
    std::optional<TaskKind> kind() const;
    // A field that shows for the tasks of one kind or family.
    template <typename Kind, typename Member>
    void addNumber(const char *name, const QString &label, const QString &placeholder,
                   Member member, Limits limits, std::optional<double> usual = {});
    void addFlag(const char *name, const QString &text, bool Task::*member);
    void addWorkedField();
    void addGoalFields();
    void addFigureFields();
    void addHelpFields();
    void addTextField(const char *name, const QString &label, QString Task::*member);
    QTableWidget *addTable(const char *name, const QString &title, const QStringList &columns);
    void addOptionRow(const TaskOption &option);
    void addBlankRow(const TaskBlank &blank);
    void showFieldsOfKind();
    Task taskOfChosenKind() const;
    std::vector<TaskOption> options() const;
    std::vector<TaskBlank> blanks() const;

    QComboBox *m_tasks = nullptr;
    QComboBox *m_kind = nullptr;
    QTableWidget *m_options = nullptr;
    QTableWidget *m_blanks = nullptr;
    std::vector<Field> m_fields;
    std::optional<Task> m_loaded;
    QString m_pageId;
    QStringList m_quantities;
};

} // namespace plab
