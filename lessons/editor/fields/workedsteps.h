#pragma once

// The list in which a teacher ticks the steps of a calculation that are shown worked.

#include "lessons/explain/byhand/handcalculation.h"

#include <QTreeWidget>

namespace plab {

class WorkedSteps : public QTreeWidget
{
    Q_OBJECT

public:
    explicit WorkedSteps(QWidget *parent);

    // It keeps its place while the steps stay the same.
    void showSteps(const std::optional<HandCalculation> &calculation,
                   const std::vector<QString> &worked);
    // Before another task is shown.
    void forget();
    std::vector<QString> worked() const;

signals:
    // Once for each press, although a group's tick changes many steps.
    void edited();

protected:
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;

private:
    void list(const HandCalculation &calculation);
    void fitHeight();

    QStringList m_listed; // each step's name and label
    std::vector<QTreeWidgetItem *> m_steps;
};

} // namespace plab
