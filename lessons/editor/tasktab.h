#pragma once

// The editor's Task tab.

#include "lessons/editor/editortab.h"

namespace plab {

class OptionList;
class QuantityPicker;
class WorkedSteps;

// The editor's tab for a page's tasks, one at a time.
class TaskTab : public EditorTab
{
    Q_OBJECT

public:
    explicit TaskTab(QuantityPicker &picker);

    void rebase(const Page &page) override;

signals:
    void solutionWeightsRequested(int task);

private:
    // One control, and how it reads and writes its part of a task.
    struct Field
    {
        QWidget *widget = nullptr;
        std::function<bool(const Task &)> appliesTo;
        std::function<void(const Task &)> load;
        std::function<void(Task &)> store;
        // It is no part of every task, so a newly chosen kind takes its value.
        bool isOfKind = false;
    };

    void load(const Page &page) override;
    int partOn(const Page &page) const override;
    void store(Page &page) const override;
    void listTasks(const Page &page);
    // Nothing where there is no task.
    std::optional<TaskKind> kind() const;
    // A field that shows for the tasks of one kind or family.
    template <typename Kind, typename Member>
    void addNumber(const char *name, const QString &label, const QString &placeholder,
                   Member member, Limits limits, std::optional<double> usual = {});
    template <typename Kind>
    void addSwitch(const char *name, const QString &text, bool Kind::*member);
    void addFlag(const char *name, const QString &text, bool Task::*member);
    void addMarkingFields();
    void addListFields(QuantityPicker &picker);
    void addWorkedField();
    void addSolutionButtons();
    void addGoalFields();
    void addFigureFields();
    void addHelpFields();
    void addTextField(const char *name, const QString &label, int lines, QString Task::*member);
    void showFieldsOfKind();
    void listSteps(const Page &page);
    Task taskOfChosenKind() const;

    QComboBox *m_tasks = nullptr;
    QComboBox *m_kind = nullptr;
    OptionList *m_options = nullptr;
    WorkedSteps *m_worked = nullptr;
    QPushButton *m_dropWeights = nullptr;
    std::vector<Field> m_fields;
    std::optional<Task> m_loaded;
};

} // namespace plab
