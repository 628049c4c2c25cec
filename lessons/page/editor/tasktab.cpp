#include "tasktab.h"

#include "markup.h"
#include "names.h"
#include "numberformat.h"
#include "numberinput.h"
#include "tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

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
      m_fresh(addCheck("task-fresh", Tr::tr("Offer “Another one”"))),
      m_personal(addCheck("task-personal", Tr::tr("Draw numbers from the student’s name"))),
      m_hints(addText("task-hints", Tr::tr("Hints, one to a line"), 3)),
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
    connect(table, &QTableWidget::itemChanged, this, &EditorTab::edited);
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
    connect(answer, &QComboBox::editTextChanged, this, &EditorTab::edited);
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
    m_kind->setCurrentIndex(page.task ? int(task.kind) + 1 : 0);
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
    m_hints->setPlainText(QStringList(task.hints.begin(), task.hints.end()).join(u'\n'));
    m_solution->setPlainText(solution.text);
    m_success->setText(task.success);
    m_weights = solution.weights;
}

void TaskTab::setSolutionWeights(const Network &network)
{
    m_weights.clear();
    for (int layer = 0; layer < network.depth(); ++layer)
        m_weights.push_back(network.rows(layer));
}

void TaskTab::storeLists(Task &task) const
{
    task.options.clear();
    task.blanks.clear();
    for (int row = 0; task.hasOptions() && row < m_options->rowCount(); ++row) {
        if (const QString text = textAt(*m_options, row, 0); !text.isEmpty())
            task.options.push_back({text, m_options->item(row, 0)->checkState() == Qt::Checked,
                                    textAt(*m_options, row, 1)});
    }
    for (int row = 0;
         task.hasBlanks() && task.kind != Kind::PredictStep && row < m_blanks->rowCount(); ++row) {
        const QString answer =
            static_cast<QComboBox *>(m_blanks->cellWidget(row, 1))->currentText().trimmed();
        if (answer.isEmpty())
            continue;
        const bool isName = answer.front().isLetter();
        task.blanks.push_back({textAt(*m_blanks, row, 0),
                               isName ? answer.section(u' ', 0, 0) : QString(),
                               isName ? std::nullopt : std::optional(parseNumber(answer)),
                               textAt(*m_blanks, row, 2)});
    }
}

void TaskTab::store(Page &page) const
{
    if (!kind())
        return page.task.reset();
    Task task = page.task && page.task->kind == kind() ? *page.task : Task{*kind()};
    task.prompt = m_prompt->toPlainText();
    storeLists(task);
    const bool watches = !task.needsAnswer();
    task.tolerance = numberIn(*m_tolerance).value_or(Task().tolerance);
    task.steps = std::min(countIn(*m_steps).value_or(1), 1000);
    task.atLeast = task.kind == Kind::ClassifyAll ? countIn(*m_atLeast) : std::nullopt;
    if (task.kind == Kind::ReachLoss)
        task.loss = numberIn(*m_loss).value_or(0.1);
    task.maxNeurons = watches ? countIn(*m_maxNeurons) : std::nullopt;
    task.maxEpochs = watches ? countIn(*m_maxEpochs) : std::nullopt;
    task.points = numberIn(*m_points).value_or(1);
    task.fresh = task.hasBlanks() && m_fresh->isChecked();
    task.personal = task.hasBlanks() && m_personal->isChecked();
    const QStringList hints = m_hints->toPlainText().split(u'\n', Qt::SkipEmptyParts);
    task.hints.assign(hints.begin(), hints.end());
    task.success = m_success->text();
    Task::Solution solution = task.solution.value_or(Task::Solution());
    solution.text = m_solution->toPlainText();
    solution.weights = watches ? m_weights : std::vector<Rows>();
    const bool hasSolution =
        !solution.text.isEmpty() || !solution.weights.empty() || solution.epochs > 0;
    task.solution = hasSolution ? std::optional(solution) : std::nullopt;
    page.task = std::move(task);
}

} // namespace plab
