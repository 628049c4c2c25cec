#include "lessons/editor/tasktab.h"

#include "lessons/base/bounds.h"
#include "lessons/base/markup.h"
#include "lessons/base/numberformat.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/explain/names.h"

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
        // A member that is no plain double, and has no usual value, is a count.
        if (typed)
            value =
                std::is_same_v<decltype(value), double &> || usual ? *typed : std::round(*typed);
    };
    m_fields.push_back({line, isOf<Kind>, load, store, true});
}

void TaskTab::addFlag(const char *name, const QString &text, bool Task::*member)
{
    QCheckBox *box = addCheck(name, text);
    m_fields.push_back({box, isOf<NumbersTask>,
                        [=](const Task &task) { box->setChecked(task.*member); },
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
        task.as<CalculationTask>()->worked.assign(names.begin(), names.end());
    };
    m_fields.push_back({line, isOf<CalculationTask>, load, store, true});
}

void TaskTab::addGoalFields()
{
    constexpr Limits kUsual{0, 100'000};
    addNumber<NumbersTask>("task-tolerance", Tr::tr("Tolerance"), {}, &NumbersTask::tolerance,
                           kUsual);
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
        task.hints.assign(all.begin(), all.end());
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
                  [this] { emit solutionWeightsRequested(); });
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
    : m_kind(addChoice("task-kind", Tr::tr("Kind"),
                       QStringList(Tr::tr("No task")) + titlesOf<TaskKind>()))
{
    QPlainTextEdit *prompt = addText("task-prompt", Tr::tr("The question"), 2);
    m_fields.push_back({prompt, always,
                        [prompt](const Task &task) { prompt->setPlainText(task.prompt); },
                        [prompt](Task &task) { task.prompt = textIn(*prompt); }});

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
    addGoalFields();
    addHelpFields();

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

void TaskTab::load(const Page &page)
{
    m_loaded = page.task;
    m_quantities = quantitiesOf(page);
    m_kind->setCurrentIndex(page.task ? int(page.task->kind.index()) + 1 : 0);
    showFieldsOfKind();
    for (const Field &field : m_fields)
        field.load(page.task.value_or(Task()));
}

// Another kind keeps all that it has a use for.
Task TaskTab::taskOfChosenKind() const
{
    Task old = m_loaded.value_or(Task());
    if (old.kind.index() == kind()->index())
        return old;
    Task task{*kind(), old.prompt, old.success, old.hints, old.solution, old.points};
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
    if (!kind())
        return page.task.reset();
    Task &task = page.task.emplace(taskOfChosenKind());
    const bool isNewKind = !m_loaded || m_loaded->kind.index() != task.kind.index();
    // A field that was not edited is left alone, since it may not show its text exactly.
    for (const Field &field : m_fields) {
        if (field.appliesTo(task) && (isEdited(field.widget) || (isNewKind && field.isOfKind)))
            field.store(task);
    }
}

} // namespace plab
