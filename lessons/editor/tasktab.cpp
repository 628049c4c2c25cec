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

namespace plab {

namespace {

using Kind = Task::Kind;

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

} // namespace

TaskTab::TaskTab()
    : m_kind(addChoice("task-kind", Tr::tr("Kind"),
                       {Tr::tr("No task"), Tr::tr("Get the rows right"), Tr::tr("Reach a loss"),
                        Tr::tr("Set given weights"), Tr::tr("Choose one"), Tr::tr("Choose several"),
                        Tr::tr("Enter a number"), Tr::tr("Fill in several numbers"),
                        Tr::tr("Predict the next step"), Tr::tr("Write an answer")})),
      m_prompt(addText("task-prompt", Tr::tr("The question"), 2)),
      m_options(addTable("task-options", Tr::tr("Options"),
                         {Tr::tr("Option (tick if right)"), Tr::tr("Why")})),
      m_blanks(addTable("task-blanks", Tr::tr("Numbers to enter"),
                        {Tr::tr("Label"), Tr::tr("Answer"), Tr::tr("Why")})),
      m_tolerance(addLine("task-tolerance", Tr::tr("Tolerance"))),
      m_steps(addLine("task-steps", Tr::tr("Steps ahead"))),
      m_atLeast(addLine("task-at-least", Tr::tr("Rows needed"), Tr::tr("all"))),
      m_loss(addLine("task-loss", Tr::tr("Loss to reach"), "0.1")),
      m_maxNeurons(addLine("task-neurons", Tr::tr("Most hidden neurons"), Tr::tr("any"))),
      m_maxEpochs(addLine("task-epochs", Tr::tr("Most epochs"), Tr::tr("any"))),
      m_forgivesEpochs(
          addCheck("task-forgive-epochs", Tr::tr("Give the points for a longer run too"))),
      m_fresh(addCheck("task-fresh", Tr::tr("Offer “Another one”"))),
      m_personal(addCheck("task-personal", Tr::tr("Draw numbers from the student’s name"))),
      m_hints(
          addText("task-hints", Tr::tr("Hints: Enter starts the next, Shift+Enter a new line"), 3)),
      m_solution(addText("task-solution", Tr::tr("The solution, in words"), 2)),
      m_takeWeights(
          addButton("task-take-weights", Tr::tr("Use the weights on show as the solution"))),
      m_success(addLine("task-success", Tr::tr("When solved, say"))),
      m_points(addLine("task-points", Tr::tr("Points", "what a task is worth")))
{
    m_takeWeights->setToolTip(
        Tr::tr("Solve the page, then press this. The page goes back to its own weights."));
    connect(m_takeWeights, &QPushButton::clicked, this, &TaskTab::solutionWeightsRequested);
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
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setHorizontalHeaderLabels(columns);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setTabKeyNavigation(false);
    table->setFixedHeight(10 * fontMetrics().height());
    form().addRow(table);
    connect(table, &QTableWidget::itemChanged, this, [this, table] { noteEdit(table); });
    return table;
}

void TaskTab::addOptionRow(const Task::Option &option)
{
    const QSignalBlocker blocker(m_options);
    const int row = m_options->rowCount();
    m_options->insertRow(row);
    m_options->setItem(row, 0, new QTableWidgetItem(option.text));
    m_options->item(row, 0)->setCheckState(option.correct ? Qt::Checked : Qt::Unchecked);
    m_options->setItem(row, 1, new QTableWidgetItem(option.why));
}

void TaskTab::addBlankRow(const Task::Blank &blank)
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

std::optional<Task::Kind> TaskTab::kind() const
{
    return m_kind->currentIndex() == 0 ? std::nullopt
                                       : std::optional(Kind(m_kind->currentIndex() - 1));
}

void TaskTab::showFieldsOfKind()
{
    const Task task{kind().value_or(Kind::Written)};
    const bool watches = !task.needsAnswer() && task.kind != Kind::SetWeights;
    const std::initializer_list<std::pair<QWidget *, bool>> fields{
        {m_prompt, true},
        {m_options, task.hasOptions()},
        {m_blanks, task.hasBlanks() && task.kind != Kind::PredictStep},
        {m_tolerance, task.hasBlanks()},
        {m_steps, task.kind == Kind::PredictStep},
        {m_atLeast, task.kind == Kind::ClassifyAll},
        {m_loss, task.kind == Kind::ReachLoss},
        {m_maxNeurons, watches},
        {m_maxEpochs, watches},
        {m_forgivesEpochs, watches && m_loaded && m_loaded->forgivesEpochs},
        {m_fresh, task.hasBlanks()},
        {m_personal, task.hasBlanks()},
        {m_hints, true},
        {m_solution, true},
        {m_takeWeights, !task.needsAnswer()},
        {m_success, task.kind != Kind::Written},
        {m_points, task.kind != Kind::Written}};
    for (const auto &[widget, isShown] : fields)
        form().setRowVisible(widget->parent() == this ? widget : widget->parentWidget(),
                             isShown && kind());
}

void TaskTab::load(const Page &page)
{
    const Task task = page.task.value_or(Task());
    const Task::Solution solution = task.solution.value_or(Task::Solution());
    m_loaded = page.task;
    m_kind->setCurrentIndex(page.task ? int(task.kind) + 1 : 0);
    showFieldsOfKind();
    m_prompt->setPlainText(task.prompt);
    m_quantities = quantitiesOf(page);
    m_options->setRowCount(0);
    m_blanks->setRowCount(0);
    for (const Task::Option &option : task.options)
        addOptionRow(option);
    for (const Task::Blank &blank : task.blanks)
        addBlankRow(blank);
    addOptionRow({});
    addBlankRow({});
    setNumber(*m_tolerance, task.tolerance);
    setNumber(*m_steps, task.steps);
    setNumber(*m_atLeast, task.atLeast);
    setNumber(*m_loss, task.loss);
    setNumber(*m_maxNeurons, task.maxNeurons);
    setNumber(*m_maxEpochs, task.maxEpochs);
    setNumber(*m_points, task.points);
    m_fresh->setChecked(task.fresh);
    m_personal->setChecked(task.personal);
    m_forgivesEpochs->setChecked(task.forgivesEpochs);
    QStringList hints(task.hints.begin(), task.hints.end());
    m_hints->setPlainText(hints.replaceInStrings("\n", QString(QChar::LineSeparator)).join(u'\n'));
    m_solution->setPlainText(solution.text);
    m_success->setText(task.success);
}

bool TaskTab::isDue(const QWidget *field) const
{
    const bool isNewKind = !m_loaded || m_loaded->kind != kind();
    return field->isVisibleTo(this) && (isEdited(field) || isNewKind);
}

// Another kind keeps all that it has a use for.
Task TaskTab::taskOfChosenKind() const
{
    const Task old = m_loaded.value_or(Task());
    if (old.kind == kind())
        return old;
    Task task{*kind(), old.prompt, old.success, old.hints, old.solution, old.points};
    if (task.needsAnswer() && task.solution)
        task.solution = Task::Solution{task.solution->text};
    task.onTest = old.onTest && (task.kind == Kind::ClassifyAll || task.kind == Kind::ReachLoss);
    return task;
}

std::vector<Task::Option> TaskTab::options() const
{
    std::vector<Task::Option> all;
    for (int row = 0; row < m_options->rowCount(); ++row) {
        if (const QString text = textAt(*m_options, row, 0); !text.isEmpty())
            all.push_back({text, m_options->item(row, 0)->checkState() == Qt::Checked,
                           textAt(*m_options, row, 1)});
    }
    return all;
}

std::vector<Task::Blank> TaskTab::blanks() const
{
    std::vector<Task::Blank> all;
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

void TaskTab::storeGoals(Task &task) const
{
    if (isDue(m_tolerance))
        task.tolerance = numberIn(*m_tolerance).value_or(Task().tolerance);
    if (isDue(m_steps))
        task.steps = countIn(*m_steps, 1, 1000).value_or(1);
    if (isDue(m_atLeast))
        task.atLeast = countIn(*m_atLeast, 1, bounds::kRows);
    if (isDue(m_loss))
        task.loss = numberIn(*m_loss).value_or(0.1);
    if (isDue(m_maxNeurons))
        task.maxNeurons = countIn(*m_maxNeurons, 0, bounds::kLayers * bounds::kNeurons);
    if (isDue(m_maxEpochs))
        task.maxEpochs = countIn<std::int64_t>(*m_maxEpochs, 0, bounds::kEpochs);
    if (isDue(m_forgivesEpochs))
        task.forgivesEpochs = m_forgivesEpochs->isChecked();
    if (isDue(m_points))
        task.points = numberIn(*m_points).value_or(1);
    if (isDue(m_fresh))
        task.fresh = m_fresh->isChecked();
    if (isDue(m_personal))
        task.personal = m_personal->isChecked();
}

void TaskTab::storeTexts(Task &task) const
{
    if (isEdited(m_prompt))
        task.prompt = textIn(*m_prompt);
    if (isEdited(m_success))
        task.success = m_success->text();
    if (isEdited(m_hints)) {
        QStringList hints =
            m_hints->document()->toRawText().split(QChar::ParagraphSeparator, Qt::SkipEmptyParts);
        hints.replaceInStrings(QString(QChar::LineSeparator), "\n");
        task.hints.assign(hints.begin(), hints.end());
    }
    if (isEdited(m_solution)) {
        Task::Solution solution = task.solution.value_or(Task::Solution());
        solution.text = textIn(*m_solution);
        task.solution = solution == Task::Solution() ? std::nullopt : std::optional(solution);
    }
}

void TaskTab::store(Page &page) const
{
    if (!kind())
        return page.task.reset();
    Task &task = page.task.emplace(taskOfChosenKind());
    storeTexts(task);
    if (isDue(m_options))
        task.options = options();
    if (isDue(m_blanks))
        task.blanks = blanks();
    storeGoals(task);
}

} // namespace plab
