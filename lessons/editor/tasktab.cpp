#include "lessons/editor/tasktab.h"

#include "lessons/base/bounds.h"
#include "lessons/base/markup.h"
#include "lessons/base/numberformat.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/document/authoring.h"
#include "lessons/explain/names.h"
#include "lessons/widgets/smallwidgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTextDocument>

#include <cmath>

namespace plab {

namespace {

// Each is a quantity's name, and then what it means.
QStringList quantitiesOf(const Page &page)
{
    if (page.variants.empty() || page.variants.front().setup.network.isEmpty())
        return {};
    const Setup &setup = page.variants.front().setup;
    const Names names(setup, page.notation);
    QStringList entries{"loss", "correct", "parameters"};
    for (int row = 1; row <= std::min(8, setup.data->rows()) && entries.size() < 200; ++row) {
        for (const NeuronId id : setup.network.neurons()) {
            const QString place =
                QString(".%1.%2.%3 ").arg(id.layer + 1).arg(id.index + 1).arg(row);
            entries
                << "output" + place
                       + Tr::tr("(%1 in row %2)").arg(markup::toPlain(names.neuron(id))).arg(row)
                << "sum" + place
                       + Tr::tr("(%1 in row %2)").arg(markup::toPlain(names.sum(id))).arg(row);
        }
    }
    return entries.mid(0, 200);
}

QString textAt(const QTableWidget &table, int row, int column)
{
    return table.item(row, column)->text().trimmed();
}

bool always(const Task &)
{
    return true;
}

template <typename Kind>
bool isOf(const Task &task)
{
    return task.as<Kind>();
}

} // namespace

template <typename Kind, typename Member>
void TaskTab::addNumber(const char *name, const QString &label, const QString &placeholder,
                        Member member, Limits limits, std::optional<double> usual)
{
    QLineEdit *line = addLine(name, label, placeholder);
    const auto load = [=](const Task &task) {
        setNumber(*line, (task.as<Kind>() ? *task.as<Kind>() : Kind()).*member);
    };
    const auto store = [=](Task &task) {
        auto &value = task.as<Kind>()->*member;
        std::optional<double> typed = numberIn(*line, limits.high);
        typed = typed >= limits.low ? typed : usual;
        value = Kind().*member;
        constexpr bool isFraction = std::is_same_v<decltype(value), double &>
                                    || std::is_same_v<decltype(value), std::optional<double> &>;
        if (typed)
            value = isFraction ? *typed : std::round(*typed);
    };
    m_fields.push_back({line, isOf<Kind>, load, store, true});
}

void TaskTab::addFlag(const char *name, const QString &text, bool Task::*member)
{
    QCheckBox *box = addCheck(name, text);
    const auto applies = [this, member](const Task &task) {
        return task.hasBlanks()
               || (member != &Task::partial
                   && (task.as<FigureTask>() || (m_loaded && (*m_loaded).*member)));
    };
    m_fields.push_back({box, applies, [=](const Task &task) { box->setChecked(task.*member); },
                        [=](Task &task) { task.*member = box->isChecked(); }, true});
}

void TaskTab::addWorkedField()
{
    QLineEdit *line = addLine("task-worked", Tr::tr("Steps shown worked"), "sum, output, delta.2");
    line->setToolTip(Tr::tr("Any of sum, output, error, delta, slope and new-weight. A number "
                            "after a dot chooses a layer, and a second one a neuron."));
    const auto load = [line](const Task &task) {
        const std::vector<QString> names = task.as<CalculationTask>()
                                               ? task.as<CalculationTask>()->worked
                                               : std::vector<QString>();
        line->setText(QStringList(names.begin(), names.end()).join(", "));
    };
    const auto store = [line](Task &task) {
        const QStringList names = line->text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
        task.as<CalculationTask>()->worked.assign_range(names);
    };
    m_fields.push_back({line, isOf<CalculationTask>, load, store, true});
}

void TaskTab::addGoalFields()
{
    constexpr Limits kUsual{0, 100'000};
    addNumber<NumbersTask>("task-tolerance", Tr::tr("Tolerance"), Tr::tr("any honest rounding"),
                           &NumbersTask::tolerance, kUsual);
    m_fields.back().appliesTo = [](const Task &task) {
        return task.hasBlanks() && !task.as<CalculationTask>();
    };
    addNumber<CalculationTask>("task-updates", Tr::tr("Rows or batches to work"), {},
                               &CalculationTask::updates, {1, 100});
    addWorkedField();
    addNumber<PredictStepTask>("task-steps", Tr::tr("Rows or batches ahead"), {},
                               &PredictStepTask::steps, {1, 1000});
    addNumber<ClassifyAllTask>("task-at-least", Tr::tr("Rows needed"), Tr::tr("all"),
                               &ClassifyAllTask::atLeast, {1, bounds::kRows});
    addNumber<ReachLossTask>("task-loss", Tr::tr("Loss to reach"), "0.1", &ScoredTask::loss, kUsual,
                             0.1);
    addNumber<ScoredTask>("task-neurons", Tr::tr("Most hidden neurons"), Tr::tr("any"),
                          &NetworkTask::maxNeurons, {0, bounds::kLayers * bounds::kNeurons});
    addNumber<ScoredTask>("task-epochs", Tr::tr("Most epochs"), Tr::tr("any"),
                          &NetworkTask::maxEpochs, {0, bounds::kEpochs});
    // Only a key that came from format 1 has this, so it shows only where it is set.
    const auto forgives = [](const Task &task) {
        return task.as<ScoredTask>() && task.as<ScoredTask>()->forgivesEpochs;
    };
    QCheckBox *box =
        addCheck("task-forgive-epochs", Tr::tr("Give the points for a longer run too"));
    m_fields.push_back(
        {box,
         [=, this](const Task &task) {
             return isOf<ScoredTask>(task) && m_loaded && forgives(*m_loaded);
         },
         [=](const Task &task) { box->setChecked(forgives(task)); },
         [=](Task &task) { task.as<ScoredTask>()->forgivesEpochs = box->isChecked(); }, true});
    addFlag("task-partial", Tr::tr("Each right number earns its share"), &Task::partial);
    addFlag("task-fresh", Tr::tr("Offer “Another one”"), &Task::fresh);
    addFlag("task-personal", Tr::tr("Draw numbers from the student’s name"), &Task::personal);
}

void TaskTab::addFigureFields()
{
    QCheckBox *hidden = addCheck("task-hidden-plane", Tr::tr("Answer in the hidden plane"));
    m_fields.push_back(
        {hidden, isOf<PlaneTask>,
         [hidden](const Task &task) {
             hidden->setChecked(task.as<PlaneTask>() && task.as<PlaneTask>()->isInHiddenPlane);
         },
         [hidden](Task &task) { task.as<PlaneTask>()->isInHiddenPlane = hidden->isChecked(); },
         true});
    addNumber<FigureTask>("task-share", Tr::tr("Tolerance, as a share of the plot"), {},
                          &FigureTask::tolerance, {0, 1});
    addNumber<LineTask>("task-neuron", Tr::tr("Neuron"), {}, &LineTask::neuron,
                        {1, bounds::kNeurons});
    addNumber<PlacePointTask>("task-row", Tr::tr("Where this row lies"), {},
                              &PlacePointTask::dataRow, {1, bounds::kRows});
    const auto addList = [this](const char *name, const QString &label, const QString &example,
                                auto member) {
        QLineEdit *line = addLine(name, label, example);
        const auto load = [=](const Task &task) {
            QStringList numbers;
            const PlacePointTask goal =
                task.as<PlacePointTask>() ? *task.as<PlacePointTask>() : PlacePointTask();
            for (const double number : goal.*member)
                numbers << shortestText(number);
            line->setText(numbers.isEmpty() ? QString() : u'[' + numbers.join(", ") + u']');
        };
        const auto store = [=](Task &task) {
            const std::vector<double> typed =
                line->text().trimmed().isEmpty()
                    ? std::vector<double>()
                    : parseBlock(line->text().replace(u'(', u'[').replace(u')', u']')).rows.front();
            auto &list = task.as<PlacePointTask>()->*member;
            list.clear();
            for (const double number : typed)
                list.push_back(std::is_same_v<decltype(list), std::vector<int> &>
                                   ? int(number > 0) - int(number < 0)
                                   : number);
        };
        m_fields.push_back({line, isOf<PlacePointTask>, load, store, true});
        return line;
    };
    addList("task-at", Tr::tr("Or at this point"), "[0.5, 1]", &PlacePointTask::at);
    addList("task-sides", Tr::tr("Or on these sides"), "[1, -1]", &PlacePointTask::sides)
        ->setToolTip(Tr::tr("For each neuron in turn: 1 for the high side of its line, −1 for the "
                            "low side, and 0 for on it."));
}

void TaskTab::addTextField(const char *name, const QString &label, QString Task::*member)
{
    QPlainTextEdit *text = addText(name, label, 2);
    m_fields.push_back({text, always, [=](const Task &task) { text->setPlainText(task.*member); },
                        [=](Task &task) { task.*member = textIn(*text); }});
}

void TaskTab::addHelpFields()
{
    QPlainTextEdit *hints =
        addText("task-hints", Tr::tr("Hints: Enter starts the next, Shift+Enter a new line"), 3);
    const auto loadHints = [hints](const Task &task) {
        QStringList all(task.hints.begin(), task.hints.end());
        hints->setPlainText(all.replaceInStrings("\n", QString(QChar::LineSeparator)).join(u'\n'));
    };
    const auto storeHints = [hints](Task &task) {
        QStringList all =
            hints->document()->toRawText().split(QChar::ParagraphSeparator, Qt::SkipEmptyParts);
        all.replaceInStrings(QString(QChar::LineSeparator), "\n");
        task.hints.assign_range(all);
    };
    m_fields.push_back({hints, always, loadHints, storeHints});

    QPlainTextEdit *words = addText("task-solution", Tr::tr("The solution, in words"), 2);
    const auto storeSolution = [words](Task &task) {
        TaskSolution solution = task.solution.value_or(TaskSolution());
        solution.text = textIn(*words);
        task.solution = solution == TaskSolution() ? std::nullopt : std::optional(solution);
    };
    m_fields.push_back({words, always,
                        [words](const Task &task) {
                            words->setPlainText(task.solution.value_or(TaskSolution()).text);
                        },
                        storeSolution});

    QPushButton *take =
        addButton("task-take-weights", Tr::tr("Use the weights on show as the solution"),
                  [this] { emit solutionWeightsRequested(part()); });
    take->setToolTip(
        Tr::tr("Solve the page, then press this. The page goes back to its own weights."));
    // A button has nothing to load or store.
    m_fields.push_back({take, isOf<NetworkTask>, [](const Task &) {}, [](Task &) {}});

    QLineEdit *success = addLine("task-success", Tr::tr("When solved, say"));
    QLineEdit *points = addLine("task-points", Tr::tr("Points", "what a task is worth"));
    const auto isJudged = std::not_fn(isOf<WrittenTask>);
    m_fields.push_back({success, isJudged,
                        [success](const Task &task) { success->setText(task.success); },
                        [success](Task &task) { task.success = success->text(); }});
    m_fields.push_back({points, isJudged,
                        [points](const Task &task) { setNumber(*points, task.points); },
                        [points](Task &task) { task.points = numberIn(*points).value_or(1); }});
}

TaskTab::TaskTab()
    : m_tasks(addTaskChoice()),
      m_kind(addChoice("task-kind", Tr::tr("Kind"),
                       QStringList(Tr::tr("No task")) + titlesOf<TaskKind>()))
{
    addTextField("task-prompt", Tr::tr("The question"), &Task::prompt);

    m_options = addTable("task-options", Tr::tr("Options"),
                         {Tr::tr("Option (tick if right)"), Tr::tr("Why")});
    const auto loadOptions = [this](const Task &task) {
        m_options->setRowCount(0);
        for (const TaskOption &option : task.options())
            addOptionRow(option);
        addOptionRow({});
    };
    m_fields.push_back({m_options, isOf<OptionsTask>, loadOptions,
                        [this](Task &task) { task.as<OptionsTask>()->options = options(); }, true});

    m_blanks = addTable("task-blanks", Tr::tr("Numbers to enter"),
                        {Tr::tr("Label"), Tr::tr("Answer"), Tr::tr("Why")});
    const auto loadBlanks = [this](const Task &task) {
        m_blanks->setRowCount(0);
        for (const TaskBlank &blank : task.blanks())
            addBlankRow(blank);
        addBlankRow({});
    };
    m_fields.push_back({m_blanks, isOf<ListedBlanksTask>, loadBlanks,
                        [this](Task &task) { task.as<ListedBlanksTask>()->blanks = blanks(); },
                        true});
    addFigureFields();
    addGoalFields();
    addHelpFields();
    addTextField("task-after", Tr::tr("Text after the answer (not in a students’ copy)"),
                 &Task::after);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &TaskTab::showFieldsOfKind);
    // There is always an empty row to type the next entry into.
    connect(this, &EditorTab::edited, this, [this] {
        if (m_options->rowCount() > 0
            && !textAt(*m_options, m_options->rowCount() - 1, 0).isEmpty())
            addOptionRow({});
        const auto *last =
            qobject_cast<QComboBox *>(m_blanks->cellWidget(m_blanks->rowCount() - 1, 1));
        if (last && !last->currentText().isEmpty())
            addBlankRow({});
    });
    showFieldsOfKind();
}

QTableWidget *TaskTab::addTable(const char *name, const QString &title, const QStringList &columns)
{
    auto *table = new QTableWidget(0, int(columns.size()), this);
    table->setAccessibleName(title);
    table->setHorizontalHeaderLabels(columns);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setTabKeyNavigation(false);
    table->setFixedHeight(10 * fontMetrics().height());
    form().addRow(table);
    return addField(table, name, &QTableWidget::itemChanged);
}

void TaskTab::addOptionRow(const TaskOption &option)
{
    const QSignalBlocker blocker(m_options);
    const int row = m_options->rowCount();
    m_options->insertRow(row);
    m_options->setItem(row, 0, new QTableWidgetItem(option.text));
    m_options->item(row, 0)->setCheckState(option.correct ? Qt::Checked : Qt::Unchecked);
    m_options->setItem(row, 1, new QTableWidgetItem(option.why));
}

void TaskTab::addBlankRow(const TaskBlank &blank)
{
    const QSignalBlocker blocker(m_blanks);
    const int row = m_blanks->rowCount();
    m_blanks->insertRow(row);
    m_blanks->setItem(row, 0, new QTableWidgetItem(blank.label));
    m_blanks->setItem(row, 2, new QTableWidgetItem(blank.why));
    auto *answer = new QComboBox(m_blanks);
    answer->setAccessibleName(Tr::tr("A number, or a quantity that the program computes"));
    answer->setToolTip(answer->accessibleName());
    answer->setEditable(true);
    answer->addItems(m_quantities);
    answer->view()->setMinimumWidth(16 * fontMetrics().height());
    answer->setEditText(blank.answer ? NumberFormat().exact(*blank.answer) : blank.quantity);
    m_blanks->setCellWidget(row, 1, answer);
    connect(answer, &QComboBox::editTextChanged, this, [this] { noteEdit(m_blanks); });
}

std::optional<TaskKind> TaskTab::kind() const
{
    const int index = m_kind->currentIndex() - 1;
    return index < 0 ? std::nullopt : std::optional(allOf<TaskKind>()[index]);
}

void TaskTab::showFieldsOfKind()
{
    for (const Field &field : m_fields) {
        QWidget *row = field.widget->parent() == this ? field.widget : field.widget->parentWidget();
        form().setRowVisible(row, kind() && field.appliesTo({*kind()}));
    }
}

QComboBox *TaskTab::addTaskChoice()
{
    auto *box = named("task-choice", new QComboBox(this), Tr::tr("Task"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form().addRow(Tr::tr("Task"), box);
    connect(box, &QComboBox::activated, this, [this](int index) {
        setPart(index);
        emit taskChosen();
    });
    return box;
}

int TaskTab::partOn(const Page &page) const
{
    return page.id == m_pageId ? std::min(part(), int(page.tasks.size())) : 0;
}

void TaskTab::listTasks(const Page &page)
{
    m_tasks->clear();
    for (const PageTask task : tasksOf(page))
        m_tasks->addItem(QString("(%1) %2").arg(task.id(), rowOf(task->kind).title));
    m_tasks->addItem(page.tasks.empty() ? Tr::tr("The first task") : Tr::tr("Add another task"));
    m_tasks->setCurrentIndex(part());
}

void TaskTab::load(const Page &page)
{
    m_pageId = page.id;
    m_loaded = part() < std::ssize(page.tasks) ? std::optional(page.tasks[part()]) : std::nullopt;
    m_quantities = quantitiesOf(page);
    listTasks(page);
    m_kind->setCurrentIndex(m_loaded ? int(m_loaded->kind.index()) + 1 : 0);
    showFieldsOfKind();
    for (const Field &field : m_fields)
        field.load(m_loaded.value_or(Task()));
}

void TaskTab::rebase(const Page &page)
{
    // The next task has moved into the place of one that was removed.
    if (!kind() && part() < std::ssize(page.tasks))
        return showPage(page);
    listTasks(page);
}

// Another kind keeps all that it has a use for.
Task TaskTab::taskOfChosenKind() const
{
    Task old = m_loaded.value_or(Task());
    if (old.kind.index() == kind()->index())
        return old;
    Task task{*kind(), old.prompt, old.success,          old.hints, old.solution, old.points,
              {},      old.after,  old.hideUntilAnswered};
    if (task.needsAnswer() && task.solution)
        task.solution = TaskSolution{task.solution->text};
    if (task.as<ScoredTask>() && old.as<ScoredTask>())
        task.as<ScoredTask>()->onTest = old.as<ScoredTask>()->onTest;
    return task;
}

std::vector<TaskOption> TaskTab::options() const
{
    std::vector<TaskOption> all;
    for (int row = 0; row < m_options->rowCount(); ++row) {
        if (const QString text = textAt(*m_options, row, 0); !text.isEmpty())
            all.push_back({text, m_options->item(row, 0)->checkState() == Qt::Checked,
                           textAt(*m_options, row, 1)});
    }
    return all;
}

std::vector<TaskBlank> TaskTab::blanks() const
{
    std::vector<TaskBlank> all;
    for (int row = 0; row < m_blanks->rowCount(); ++row) {
        const QString answer =
            static_cast<QComboBox *>(m_blanks->cellWidget(row, 1))->currentText().trimmed();
        if (answer.isEmpty() && textAt(*m_blanks, row, 0).isEmpty())
            continue;
        // A blank with no answer yet has no quantity either, and so waits as a draft.
        const bool isName = answer.isEmpty() || answer.front().isLetter();
        all.push_back({textAt(*m_blanks, row, 0), isName ? answer.section(u' ', 0, 0) : QString(),
                       isName ? std::nullopt : std::optional(parseNumber(answer)),
                       textAt(*m_blanks, row, 2)});
    }
    return all;
}

void TaskTab::store(Page &page) const
{
    const bool isNew = part() >= std::ssize(page.tasks);
    if (!kind())
        return isNew ? void() : removeTask(page, part());
    Task &task = isNew ? addTask(page) : page.tasks[part()];
    const QString id = task.id;
    task = taskOfChosenKind();
    task.id = id;
    const bool isNewKind = !m_loaded || m_loaded->kind.index() != task.kind.index();
    // A field that was not edited is left alone, since it may not show its text exactly.
    for (const Field &field : m_fields) {
        if (field.appliesTo(task) && (isEdited(field.widget) || (isNewKind && field.isOfKind)))
            field.store(task);
    }
}

} // namespace plab
