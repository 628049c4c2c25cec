#include "app/dialogs/handindialog.h"

#include "app/dialogs/commondialogs.h"
#include "lessons/base/markup.h"
#include "lessons/tasks/handinstate.h"
#include "lessons/tasks/marking/review.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QDir>
#include <QHeaderView>
#include <QTimer>
#include <QTreeWidget>

namespace plab {

namespace {

using enum TaskState::Progress;

bool isAllAnswered(const std::vector<TaskState> &states)
{
    return std::ranges::count(states, Answered, &TaskState::progress) == std::ssize(states);
}

QString progressInWords(const TaskState &state, const Task &task)
{
    switch (state.progress) {
    case Untouched: return Tr::tr("Not answered");
    case Begun:
        return task.needsAnswer() ? Tr::tr("Partly answered")
               : task.recorded    ? Tr::tr("Not recorded yet")
                                  : Tr::tr("Not solved yet");
    case Answered: return task.isJudgedLater() ? Tr::tr("Answered") : Tr::tr("Solved");
    }
    return {};
}

QTreeWidget *taskList(const Workbook &handIn, const std::vector<TaskState> &states, QWidget *parent)
{
    const Style style = styleOf(*parent);
    QTreeWidget *list = roomyList("hand-in-tasks", Tr::tr("Your answers"), parent);
    list->setHeaderLabels({Tr::tr("Task"), Tr::tr("Points"), Tr::tr("Your answer")});
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const TaskState &state : states) {
        const PageTask task{handIn.lesson.pages[state.page], state.task};
        auto *item =
            new QTreeWidgetItem(list, {markup::toPlain(taskTitle(task, state.page)),
                                       pointsText(task->points), progressInWords(state, *task)});
        item->setTextAlignment(1, Qt::AlignCenter);
        if (state.progress != Answered) {
            item->setFont(2, style.scaledFont(1, true));
            item->setForeground(2, style.wrong);
        }
    }
    return list;
}

} // namespace

PageView::Factory handInBar(const Document &document, std::function<void()> handIn,
                            QObject *receiver)
{
    return [&document, handIn = std::move(handIn), receiver](const Experiment &, QWidget *parent) {
        auto *bar = new QWidget(parent);
        QLabel *count = plainLabel("answered", {}, bar);
        QPushButton *button = pushButton("hand-in", Tr::tr("Hand In…"), bar,
                                         [=] { QTimer::singleShot(0, receiver, handIn); });
        inRow({{count, 1}, button}, bar)->setContentsMargins(2, 0, 4, 0);
        const auto refresh = [&document, count, button] {
            const std::vector<TaskState> states = taskStatesOf(document.workbook());
            count->setText(answeredInWords(states));
            makePrimary(*button, isAllAnswered(states));
        };
        QObject::connect(&document, &Document::workChanged, bar, refresh);
        refresh();
        return bar;
    };
}

HandInChoice askToHandIn(const Workbook &handIn, QWidget *parent)
{
    const std::vector<TaskState> states = taskStatesOf(handIn);
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Hand In"));
    QLabel *title = plainLabel(
        {}, Tr::tr("%1 (%2)").arg(markup::toPlain(handIn.lesson.title), handIn.lesson.student),
        &dialog);
    title->setFont(styleOf(*parent).scaledFont(1.25, true));
    QLabel *summary = plainLabel(
        "hand-in-summary",
        isAllAnswered(states)
            ? Tr::tr("You have answered every task.")
            : Tr::tr("%1. Double-click a task, or press Enter on it, to go there. You can also "
                     "hand in as it is.")
                  .arg(answeredInWords(states)),
        &dialog);
    QTreeWidget *list = taskList(handIn, states, &dialog);
    QDialogButtonBox *buttons =
        dialogButtons(dialog, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton *save = buttons->button(QDialogButtonBox::Save);
    save->setText(Tr::tr("&Save the Hand-in…"));
    makePrimary(*save);
    buttons->button(QDialogButtonBox::Cancel)->setText(Tr::tr("&Keep Working"));
    inColumn({title, summary, {list, 1}, buttons}, &dialog)->setSpacing(10);
    dialog.resize(QSize(42, 15 + int(std::min<std::size_t>(states.size(), 14) * 2))
                  * dialog.fontInfo().pixelSize());
    scrollIfTooLarge(dialog);
    save->setFocus();

    std::optional<int> page;
    QObject::connect(list, &QTreeWidget::activated, &dialog, [&](const QModelIndex &index) {
        page = states[index.row()].page;
        dialog.reject();
    });
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    return {isAccepted && !page, page};
}

void showHandedIn(const Workbook &handIn, const QString &path, QWidget *parent)
{
    showMessage(parent, QMessageBox::Information,
                Tr::tr("Your hand-in is saved, with %1:\n\n%2\n\nIt has not been sent anywhere. "
                       "Upload this file to your course site, or send it to your teacher. If you "
                       "change an answer, hand in again.")
                    .arg(answeredInWords(taskStatesOf(handIn)), QDir::toNativeSeparators(path)));
}

} // namespace plab
