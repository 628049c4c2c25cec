#include "lessons/editor/tasktab.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/numberformat.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/document/authoring.h"
#include "lessons/document/pagesetup.h"
#include "lessons/editor/fields/entrylists.h"
#include "lessons/editor/fields/workedsteps.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <cmath>

namespace plab {

namespace {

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

template <typename Kind>
void TaskTab::addSwitch(const char *name, const QString &text, bool Kind::*member)
{
    QCheckBox *box = addCheck(name, text);
    m_fields.push_back(
        {box, isOf<Kind>,
         [=](const Task &task) { box->setChecked(task.as<Kind>() && task.as<Kind>()->*member); },
         [=](Task &task) { task.as<Kind>()->*member = box->isChecked(); }, true});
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

void TaskTab::addMarkingFields()
{
    QLineEdit *points = addLine("task-points", Tr::tr("Points", "what a task is worth"), "1");
    m_fields.push_back({points, always,
                        [points](const Task &task) { setNumber(*points, task.points); },
                        [points](Task &task) { task.points = numberIn(*points).value_or(1); }});

    enum { Automatic, Always, Never };
    QComboBox *print = addChoice("task-print", Tr::tr("On a worksheet"),
                                 {Tr::tr("if it can be done on paper"), Tr::tr("always"),
                                  Tr::tr("never", "printed on a worksheet")});
    const auto load = [print](const Task &task) {
        print->setCurrentIndex(!task.isPrinted ? Automatic : *task.isPrinted ? Always : Never);
    };
    const auto store = [print](Task &task) {
        const int index = print->currentIndex();
        task.isPrinted = index == Automatic ? std::nullopt : std::optional(index == Always);
    };
    m_fields.push_back({print, always, load, store});
}

void TaskTab::addListFields(QuantityPicker &picker)
{
    m_options = addField(new OptionList(*this), "task-options", &EntryList::edited);
    addRow(m_options);
    m_fields.push_back(
        {m_options, isOf<OptionsTask>,
         [this](const Task &task) { m_options->setOptions(task.options()); },
         [this](Task &task) { task.as<OptionsTask>()->options = m_options->options(); }, true});

    BlankList *blanks = addField(new BlankList(*this, picker), "task-blanks", &EntryList::edited);
    addRow(blanks);
    m_fields.push_back(
        {blanks, isOf<ListedBlanksTask>,
         [blanks](const Task &task) { blanks->setBlanks(task.blanks()); },
         [blanks](Task &task) { task.as<ListedBlanksTask>()->blanks = blanks->blanks(); }, true});
}

void TaskTab::addWorkedField()
{
    const QString label = Tr::tr("Tick the steps that are shown worked");
    m_worked = addField(new WorkedSteps(this), "task-worked", &WorkedSteps::edited);
    m_worked->setAccessibleName(label);
    addRow(columnWidget({plainLabel({}, label, this), m_worked}, this));
    // Its steps depend on the page, and so listSteps() loads them.
    m_fields.push_back(
        {m_worked, isOf<CalculationTask>, [this](const Task &) { m_worked->forget(); },
         [this](Task &task) { task.as<CalculationTask>()->worked = m_worked->worked(); }, true});
}

void TaskTab::addSolutionButtons()
{
    QPushButton *take =
        addButton("task-take-weights", Tr::tr("Use the weights on show as the solution"),
                  [this] { emit solutionWeightsRequested(part()); });
    take->setToolTip(
        Tr::tr("Solve the page, then press this. The page goes back to its own weights."));
    // A button has nothing to load or store.
    m_fields.push_back({take, isOf<NetworkTask>, [](const Task &) {}, [](Task &) {}});
    m_dropWeights = addButton("task-drop-weights", Tr::tr("Remove the solution’s weights"),
                              [this] { noteEdit(m_dropWeights); });
    const auto hasWeights = [this](const Task &task) {
        return isOf<ScoredTask>(task) && m_loaded && m_loaded->solution
               && !m_loaded->solution->weights.empty();
    };
    const auto dropWeights = [](Task &task) {
        const QString text = task.solution.value_or(TaskSolution()).text;
        task.solution = text.isEmpty() ? std::nullopt : std::optional(TaskSolution{text});
    };
    m_fields.push_back({addField(m_dropWeights, "task-drop-weights"), hasWeights,
                        [](const Task &) {}, dropWeights});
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
    addNumber<ClassifyAllTask>("task-within", Tr::tr("Each output within"), Tr::tr("any distance"),
                               &ClassifyAllTask::within, kUsual);
    addNumber<ReachLossTask>("task-loss", Tr::tr("Loss to reach"), "0.1", &ScoredTask::loss, kUsual,
                             0.1);
    addNumber<ScoredTask>("task-neurons", Tr::tr("Most hidden neurons"), Tr::tr("any"),
                          &NetworkTask::maxNeurons, {0, bounds::kLayers * bounds::kNeurons});
    addNumber<ScoredTask>("task-epochs", Tr::tr("Most epochs"), Tr::tr("any"),
                          &NetworkTask::maxEpochs, {0, bounds::kEpochs});
    addSwitch("task-on-test", Tr::tr("Judge it on the test rows"), &ScoredTask::onTest);
    m_fields.back().appliesTo = [this](const Task &task) {
        return isOf<ScoredTask>(task) && hasData()
               && (base().variants.front().setup.data->test().rows() > 0
                   || (m_loaded && isOf<ScoredTask>(*m_loaded)
                       && m_loaded->as<ScoredTask>()->onTest));
    };
    addSwitch("task-forgive-epochs", Tr::tr("Give the points for a longer run too"),
              &NetworkTask::forgivesEpochs);
    // Only a key that came from format 1 has this, so it shows only where it is set.
    m_fields.back().appliesTo = [this](const Task &task) {
        return isOf<ScoredTask>(task) && m_loaded && isOf<ScoredTask>(*m_loaded)
               && m_loaded->as<ScoredTask>()->forgivesEpochs;
    };
    addSolutionButtons();
    addFlag("task-partial", Tr::tr("Each right number earns its share"), &Task::partial);
    addFlag("task-fresh", Tr::tr("Offer “Another one”"), &Task::fresh);
    addFlag("task-personal", Tr::tr("Draw numbers from the student’s name"), &Task::personal);
}

void TaskTab::addFigureFields()
{
    addSwitch("task-hidden-plane", Tr::tr("Answer in the hidden plane"),
              &PlaneTask::isInHiddenPlane);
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

void TaskTab::addTextField(const char *name, const QString &label, int lines, QString Task::*member)
{
    ProseEdit *text = addProse(name, label, lines);
    m_fields.push_back({text, always, [=](const Task &task) { text->setSource(task.*member); },
                        [=](Task &task) { task.*member = text->source(); }});
}

void TaskTab::addHelpFields()
{
    // A heading has nothing to load or store.
    m_fields.push_back(
        {addHeading(Tr::tr("Help and feedback")), always, [](const Task &) {}, [](Task &) {}});
    ProseEdit *hints =
        addProse("task-hints", Tr::tr("Hints: Enter starts the next, Shift+Enter a new line"), 2,
                 ProseEdit::Enter::StartsItem);
    m_fields.push_back({hints, always, [hints](const Task &task) { hints->setItems(task.hints); },
                        [hints](Task &task) { task.hints = hints->items(); }});

    ProseEdit *words = addProse("task-solution", Tr::tr("The solution, in words"), 2);
    const auto storeSolution = [words](Task &task) {
        TaskSolution solution = task.solution.value_or(TaskSolution());
        solution.text = words->source();
        task.solution = solution == TaskSolution() ? std::nullopt : std::optional(solution);
    };
    m_fields.push_back({words, always,
                        [words](const Task &task) {
                            words->setSource(task.solution.value_or(TaskSolution()).text);
                        },
                        storeSolution});

    addTextField("task-success", Tr::tr("When solved, say"), 1, &Task::success);
    m_fields.back().appliesTo = std::not_fn(isOf<WrittenTask>);
    addTextField("task-after", Tr::tr("Text after the answer (not in a students’ copy)"), 2,
                 &Task::after);
}

TaskTab::TaskTab(QuantityPicker &picker)
    : m_tasks(addPartChoice("task-choice", Tr::tr("Task"))),
      m_kind(addChoice("task-kind", Tr::tr("Kind"),
                       QStringList(Tr::tr("No task")) + titlesOf<TaskKind>()))
{
    addMarkingFields();
    addTextField("task-prompt", Tr::tr("The question"), 2, &Task::prompt);
    addListFields(picker);
    addFigureFields();
    addGoalFields();
    addHelpFields();

    connect(m_tasks, &QComboBox::activated, this, &TaskTab::choosePart);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &TaskTab::showFieldsOfKind);
    connect(this, &EditorTab::edited, this, [this] {
        try {
            listSteps(editedPage(base()));
        } catch (const Error &) {
            // The steps stay as they are until the field can be read.
        }
    });
    showFieldsOfKind();
}

std::optional<TaskKind> TaskTab::kind() const
{
    const int index = m_kind->currentIndex() - 1;
    return index < 0 ? std::nullopt : std::optional(allOf<TaskKind>()[index]);
}

void TaskTab::showFieldsOfKind()
{
    const std::optional<TaskKind> chosen = kind();
    for (const Field &field : m_fields)
        showRow(field.widget, chosen && field.appliesTo({*chosen}));
    m_options->setSingle(chosen && std::holds_alternative<ChoiceTask>(*chosen));
    emit currentProseChanged();
}

void TaskTab::listSteps(const Page &page)
{
    if (part() >= std::ssize(page.tasks))
        return;
    const Task &task = page.tasks[part()];
    if (const auto *goal = task.as<CalculationTask>())
        m_worked->showSteps(calculationOf(page, task), goal->worked);
}

int TaskTab::partOn(const Page &page) const
{
    return page.id == base().id ? std::min(part(), int(page.tasks.size())) : 0;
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
    m_loaded = part() < std::ssize(page.tasks) ? std::optional(page.tasks[part()]) : std::nullopt;
    listTasks(page);
    m_kind->setCurrentIndex(m_loaded ? int(m_loaded->kind.index()) + 1 : 0);
    showFieldsOfKind();
    for (const Field &field : m_fields)
        field.load(m_loaded.value_or(Task()));
    listSteps(page);
}

void TaskTab::rebase(const Page &page)
{
    EditorTab::rebase(page);
    // The next task has moved into the place of one that was removed.
    if (!kind() && part() < std::ssize(page.tasks))
        return showPage(page);
    listTasks(page);
    if (isEdited(m_dropWeights))
        showRow(m_dropWeights, false);
}

// Another kind keeps all that it has a use for.
Task TaskTab::taskOfChosenKind() const
{
    Task old = m_loaded.value_or(Task());
    if (old.kind.index() == kind()->index())
        return old;
    Task task{*kind(), old.prompt, old.success,          old.hints, old.solution, old.points,
              {},      old.after,  old.hideUntilAnswered};
    task.isPrinted = old.isPrinted;
    if (task.needsAnswer() && task.solution)
        task.solution = TaskSolution{task.solution->text};
    return task;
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
    dropUnknownSteps(page);
}

} // namespace plab
