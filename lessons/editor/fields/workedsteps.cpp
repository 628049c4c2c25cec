#include "lessons/editor/fields/workedsteps.h"

#include "lessons/base/markup.h"
#include "lessons/editor/fields/fieldrows.h"
#include "lessons/explain/byhand/stepwording.h"
#include "lessons/tasks/calculationsheet.h"

namespace plab {

namespace {

QString phaseOf(const HandCalculation &calculation, int step)
{
    const HandStep &own = calculation.steps()[step];
    QString phase = own.kind == StepKind::Delta       ? Tr::tr("Backward")
                    : own.kind == StepKind::Slope     ? Tr::tr("Slopes")
                    : own.kind == StepKind::NewWeight ? Tr::tr("New weights")
                                                      : Tr::tr("Forward");
    const HandCalculation::Turn turn = calculation.turnOf(step);
    if (calculation.turns().size() == 1)
        return phase;
    if (calculation.turns().back().update == 0 || !calculation.setup().learns())
        return own.isOfWeight() ? phase : Tr::tr("%1, row %2").arg(phase).arg(turn.row + 1);
    return own.isOfWeight() || calculation.setup().rowsPerStep() == 1
               ? Tr::tr("%1, update %2").arg(phase).arg(turn.update + 1)
               : Tr::tr("%1, update %2, row %3").arg(phase).arg(turn.update + 1).arg(turn.row + 1);
}

} // namespace

WorkedSteps::WorkedSteps(QWidget *parent) : QTreeWidget(parent)
{
    setHeaderHidden(true);
    setUniformRowHeights(true);
    spaceRowsOf(*this);
    connect(this, &QTreeWidget::expanded, this, &WorkedSteps::fitHeight);
    connect(this, &QTreeWidget::collapsed, this, &WorkedSteps::fitHeight);
}

void WorkedSteps::list(const HandCalculation &calculation)
{
    const StepWording wording(calculation, {});
    QStringList phases;
    QStringList labels;
    for (int step = 0; step < std::ssize(calculation.steps()); ++step) {
        phases << phaseOf(calculation, step);
        labels << markup::toPlain(wording.label(step));
    }
    const QStringList names = calculation.names();
    if (std::exchange(m_listed, names + phases + labels) == names + phases + labels)
        return;
    clear();
    m_steps.clear();
    QTreeWidgetItem *group = nullptr;
    for (int step = 0; step < names.size(); ++step) {
        if (!group || phases[step] != phases[step - 1]) {
            group = new QTreeWidgetItem(this, {phases[step]});
            group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
        }
        m_steps.push_back(new QTreeWidgetItem(group, {labels[step]}));
        m_steps.back()->setData(0, Qt::UserRole, names[step]);
        m_steps.back()->setCheckState(0, Qt::Unchecked);
    }
    constexpr int kMostUnfolded = 8;
    if (names.size() <= kMostUnfolded)
        expandAll();
}

void WorkedSteps::showSteps(const std::optional<HandCalculation> &calculation,
                            const std::vector<QString> &worked)
{
    // The ticks stay while the calculation cannot be made, as when its size is half typed.
    setEnabled(calculation && calculation->steps().size() <= CalculationSheet::kMostSteps);
    if (!isEnabled() || !calculation)
        return;
    list(*calculation);
    std::vector<bool> isWorked(m_steps.size());
    for (const QString &name : worked) {
        for (const int step : calculation->stepsNamed(name))
            isWorked[step] = true;
    }
    for (std::size_t step = 0; step < m_steps.size(); ++step)
        m_steps[step]->setCheckState(0, isWorked[step] ? Qt::Checked : Qt::Unchecked);
    fitHeight();
}

void WorkedSteps::forget()
{
    clear();
    m_steps.clear();
    m_listed.clear();
    fitHeight();
}

std::vector<QString> WorkedSteps::worked() const
{
    std::vector<QString> names;
    for (const QTreeWidgetItem *step : m_steps) {
        if (step->checkState(0) == Qt::Checked)
            names.push_back(step->data(0, Qt::UserRole).toString());
    }
    return names;
}

bool WorkedSteps::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    const std::vector<QString> before = worked();
    const bool isHandled = QTreeWidget::edit(index, trigger, event);
    if (worked() != before)
        emit edited();
    return isHandled;
}

void WorkedSteps::fitHeight()
{
    constexpr int kMostRows = 12;
    int rows = 0;
    for (int group = 0; group < topLevelItemCount(); ++group)
        rows += 1 + (topLevelItem(group)->isExpanded() ? topLevelItem(group)->childCount() : 0);
    setFixedHeight(std::clamp(rows, 1, kMostRows)
                       * std::max(sizeHintForRow(0), fontMetrics().height())
                   + 2 * frameWidth());
}

} // namespace plab
