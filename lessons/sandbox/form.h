#pragma once

// The base of the sandbox's groups of controls. It binds a control to a value of the experiment.

#include "lessons/content/keywords.h"
#include "lessons/document/experiment.h"
#include "lessons/widgets/smallwidgets.h"

#include <QWidget>

namespace plab {

// A titled group of the sandbox's controls, each bound to the experiment. Rows added after
// beginMore() stay folded away until they are asked for.
class Form : public QWidget
{
public:
    template <typename T>
    using Read = std::function<T()>;
    template <typename T>
    using Write = std::function<void(T)>;
    using Condition = std::function<bool()>;

    // An exercise is worked by hand, and so has a number of updates in place of a run. A page of a
    // lesson keeps only the setup, so its forms leave out what changes the view.
    enum class Use { Sandbox, Exercise, Lesson };

    // With no title, the form has no heading.
    Form(Experiment &experiment, const QString &name, const QString &title, QWidget *parent);

protected:
    Experiment &experiment() const { return m_experiment; }
    const Setup &setup() const { return m_experiment.setup(); }
    const View &view() const { return m_experiment.snapshot()->view(); }
    bool isOffered(Setting setting) const;
    // The condition for a row that the page may hide.
    Condition ifOffered(Setting setting) const;

    // A write may throw Error; its reason then shows at the control.
    QWidget *choice(const QString &name, const QString &title, const Read<QStringList> &items,
                    const Read<int> &read, const Write<int> &write);
    QWidget *count(const QString &name, const QString &title, int low, int high,
                   const Read<int> &read, const Write<int> &write, const QString &suffix = {});
    // One of all the values of an enumeration.
    template <typename Enum>
    QWidget *enumChoice(const QString &name, const QString &title, const Read<Enum> &read,
                        const Write<Enum> &write)
    {
        return choice(
            name, title, [titles = titlesOf<Enum>()] { return titles; },
            [read] { return int(read()); }, [write](int index) { write(Enum(index)); });
    }
    // An empty field stands for no value.
    QWidget *number(const QString &name, const QString &title, const QString &placeholder,
                    const Read<std::optional<double>> &read,
                    const Write<std::optional<double>> &write);
    QWidget *check(const QString &name, const QString &text, const Read<bool> &read,
                   const Write<bool> &write);
    QWidget *button(const QString &name, const QString &text, const std::function<void()> &perform);
    QWidget *viewCheck(const QString &name, const QString &text, bool View::*member);

    // A row of one control, labelled with its title.
    void addRow(QWidget *control, const Condition &isShown = {})
    {
        addRow(control->accessibleName(), {control}, isShown);
    }
    // With no label, the widgets take the whole width.
    void addRow(const QString &label, const QList<QWidget *> &widgets,
                const Condition &isShown = {});
    void beginMore();
    // As a step on the undo stack, which is named after the control that is being used.
    template <typename Value>
    void setInView(Value View::*member, const std::type_identity_t<Value> &value) const
    {
        View next = view();
        next.*member = value;
        m_experiment.setView(next, stepName());
    }
    template <typename Value>
    void setInTraining(Value Training::*member, const std::type_identity_t<Value> &value) const
    {
        Setup next = setup();
        next.training.*member = value;
        m_experiment.edit(next, stepName());
    }
    // The title of the control whose edit is being made.
    const QString &stepName() const { return m_stepName; }
    // Runs now, and whenever the experiment changes.
    void onChange(const std::function<void()> &refresh);

    // Makes an edit as a step with this title, and shows at the widget why it was refused.
    void attempt(QWidget &widget, const QString &title, const std::function<void()> &edit);

private:
    void refresh() const;

    Experiment &m_experiment;
    QVBoxLayout *m_layout = nullptr;
    QPushButton *m_more = nullptr;
    bool m_isAddingMore = false;
    QString m_stepName;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace plab
