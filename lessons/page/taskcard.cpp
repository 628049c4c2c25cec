#include "lessons/page/taskcard.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/page/optionbutton.h"
#include "lessons/page/richtext.h"
#include "lessons/page/stepcells.h"
#include "lessons/tasks/figurequestion.h"
#include "lessons/tasks/kinds/numberrules.h"
#include "lessons/tasks/marking/review.h"
#include "lessons/tasks/practice/freshnumbers.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/markuplabel.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"
#include "lessons/widgets/waiting.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace plab {

namespace {

QString kindOfWork(PageTask task)
{
    if (!task->needsAnswer())
        return Tr::tr("Try it");
    if (task->as<PredictStepTask>() || isPrediction(task))
        return Tr::tr("Predict");
    return task->hasBlanks() || task->as<FigureTask>() ? Tr::tr("Work it out")
                                                       : Tr::tr("Think it through");
}

QString howToDraw(const Task &task)
{
    if (task.as<DrawLineTask>())
        return Tr::tr("Click two points of the line in the plane. You can then drag them.");
    if (task.as<SketchCurveTask>())
        return Tr::tr("Drag across the learning curve’s plot, from left to right.");
    return Tr::tr("Click in the plane.");
}

} // namespace

TaskCard::TaskCard(Experiment &experiment, int index, QWidget *parent)
    : Card(parent), m_experiment(experiment), m_index(index), m_heading(new QLabel(this)),
      m_prompt(new RichText(this))
{
    setObjectName(index == 0 ? QString("task") : QString("task-%1").arg(index + 1));
    setAccessibleName(Tr::tr("Task"));
    m_heading->setFont(styleOf(*this).scaledFont(0.92, true));
    m_prompt->setAccessibleName(Tr::tr("Task"));
    m_prompt->follow(experiment);
    m_prompt->setLessonText(promptOf(pageTask()));
    QBoxLayout *layout = inColumn({m_heading, m_prompt}, this);
    layout->setContentsMargins(12, 9, 12, 9);
    layout->setSpacing(5);
    if (task().as<WrittenTask>()) {
        m_written = named("written", new QPlainTextEdit(this), Tr::tr("Your answer"));
        layout->addWidget(m_written);
        m_written->setTabChangesFocus(true);
        m_written->setFixedHeight(7 * fontMetrics().lineSpacing());
        connect(m_written, &QPlainTextEdit::textChanged, this, [this] { record(false); });
    } else if (task().as<CalculationTask>()) {
        auto *steps = named("steps", new StepCells(experiment, index, this), Tr::tr("The steps"));
        layout->addWidget(steps);
        connect(steps, &StepCells::reached, this, &TaskCard::reached);
        connect(steps, &StepCells::finished, this, [this] { emit grew(m_foot); });
    } else if (task().hasOptions() || task().hasBlanks())
        layout->addLayout(task().hasOptions() ? createOptions() : createBlanks());
    layout->addWidget(m_foot = new QWidget(this));
    m_foot->setFixedHeight(0);
    m_feedback = named("feedback", new RichText(this), Tr::tr("Feedback"));
    m_help = named("help", new RichText(this), Tr::tr("Hint or solution"));
    for (RichText *text : {m_feedback, m_help}) {
        text->follow(experiment);
        layout->addWidget(text);
    }
    layout->addLayout(createButtons());
    experiment.watch(this, [this] { refresh(); });
}

QLayout *TaskCard::createOptions()
{
    auto *layout = new QVBoxLayout;
    layout->setSpacing(1);
    for (const TaskOption &option : task().options()) {
        auto *button = new OptionButton(lessonText(page(), option.text), page().pictures,
                                        task().as<ChoiceTask>(), this);
        button->setObjectName(QString("option-%1").arg(m_options.size() + 1));
        connect(button, &QAbstractButton::clicked, this, [this] { record(false); });
        layout->addWidget(m_options.emplace_back(button));
    }
    return layout;
}

QLayout *TaskCard::createBlanks()
{
    auto *layout = new QGridLayout;
    layout->setSpacing(5);
    const QStringList names = blankLabels(pageTask(), work());
    const bool areShort = std::ranges::all_of(
        names, [](const QString &name) { return markup::toPlain(name).size() <= 4; });
    const int perLine = names.size() == 3 && areShort ? 3 : 2;
    for (const QString &name : names) {
        const int index = int(m_entries.size());
        auto *entry = m_entries.emplace_back(new QLineEdit(this));
        entry->setObjectName(QString("entry-%1").arg(index + 1));
        entry->setAccessibleName(name.isEmpty() ? Tr::tr("Your answer") : markup::toSpoken(name));
        entry->setMaxLength(200);
        entry->setMinimumWidth(40);
        auto *label =
            new MarkupLabel(name.isEmpty() ? "" : name + " =", MarkupLabel::Fit::OneLine, this);
        layout->addWidget(label, index / perLine, 2 * (index % perLine), Qt::AlignRight);
        layout->addWidget(entry, index / perLine, 2 * (index % perLine) + 1);
        connect(entry, &QLineEdit::textEdited, this, [this] { record(false); });
        connect(entry, &QLineEdit::returnPressed, this, &TaskCard::submit);
        connect(entry, &QLineEdit::editingFinished, this, [this, entry] {
            // Also sent while the page is being taken down.
            if (!isVisible())
                return;
            checkEntry(*entry);
            refresh();
        });
    }
    return layout;
}

QLayout *TaskCard::createButtons()
{
    auto *layout = new QHBoxLayout;
    const auto add = [this, layout](const char *name, const QString &text, auto slot) {
        QPushButton *button = pushButton(name, text, this, slot);
        layout->addWidget(button);
        return button;
    };
    m_check = add("check", Tr::tr("Check"), [this] { submit(); });
    makePrimary(*m_check);
    m_draw = add("draw", Tr::tr("Draw"), [this] { m_experiment.drawFor(m_index); });
    m_draw->setToolTip(
        Tr::tr("Takes the keyboard to the figure, where the arrows move and Space marks."));
    m_hint = add("hint", Tr::tr("Hint"), [this] { showHint(); });
    m_solution = add("solution", Tr::tr("Show solution"), [this] { showSolution(); });
    if (task().recorded && !task().needsAnswer())
        makePrimary(*add("record", Tr::tr("Record these weights"), [this] {
            m_experiment.replaceWork(withWeightsRecorded(pageTask(), work()),
                                     Tr::tr("Record these weights"));
        }));
    m_ownSolution = add("own-solution", Tr::tr("Show my solution"),
                        [this] { m_experiment.restoreSolvingAttempt(m_index); });
    if (task().fresh)
        add("another", Tr::tr("Another one"), [this] {
            m_experiment.replaceWork(withFreshExercise(page(), work()), Tr::tr("Draw new numbers"));
            emit reached(m_heading);
        });
    layout->addStretch();
    m_skip = add("skip", Tr::tr("Skip"), [this] { passOver(); });
    m_skip->setToolTip(Tr::tr("Goes on without solving this. You can still come back to it."));
    m_skip->setFlat(true);
    return layout;
}

void TaskCard::record(bool submitted)
{
    Answer answer = this->answer();
    answer.submitted = submitted;
    answer.passed = answer.passed || (submitted && isPrediction(pageTask()) && !task().recorded);
    answer.choices.clear();
    for (int index = 0; index < int(m_options.size()); ++index) {
        if (m_options[index]->isChecked())
            answer.choices.push_back(index);
    }
    answer.entries.resize(m_entries.size());
    std::ranges::transform(m_entries, answer.entries.begin(), &QLineEdit::text);
    if (m_written)
        answer.entries = {m_written->toPlainText()};
    const bool isNew = answer.entries != this->answer().entries || (submitted && !task().recorded);
    if (isNew && !m_entries.empty() && page().variants.size() > 1)
        answer.answeredOn = work().variant + 1;
    m_experiment.setAnswer(m_index, answer, Tr::tr("Answer"), submitted ? "" : "answer");
    if (submitted)
        emit grew(m_foot);
}

bool TaskCard::checkEntry(QLineEdit &entry)
{
    // In an assignment the feedback under the blanks already says why.
    return task().recorded || entry.text().trimmed().isEmpty()
           || tryEdit(entry, entry.rect(), [&] { valueOfEntry(entry.text(), task()); });
}

// Text that is no number does not count as a try.
void TaskCard::submit()
{
    for (QLineEdit *entry : m_entries) {
        if (!checkEntry(*entry))
            return entry->setFocus();
    }
    record(true);
}

void TaskCard::passOver()
{
    Answer next = answer();
    next.passed = true;
    m_experiment.setAnswer(m_index, next, Tr::tr("Skip"));
    emit grew(m_foot);
}

void TaskCard::showHint()
{
    Answer answer = this->answer();
    ++answer.hints;
    m_experiment.setAnswer(m_index, answer, Tr::tr("Show a hint"));
    emit grew(m_foot);
}

void TaskCard::showSolution()
{
    m_experiment.pause();
    tryEdit(*m_solution, m_solution->rect(), [this] {
        const auto solve = [this, unsolved = work()](const CancelCheck &checkCancelled) {
            return withSolution(pageTask(), unsolved, m_experiment.format(), checkCancelled);
        };
        m_experiment.replaceWork(runAndWait(progressDialog(), solve), Tr::tr("Show the solution"));
    });
    emit grew(m_foot);
}

QString TaskCard::helpText() const
{
    const Answer &answer = this->answer();
    if (answer.solutionShown && task().solution && work().draws == 0
        && !task().solution->text.isEmpty())
        return Tr::tr("**Solution.** %1").arg(lessonText(page(), task().solution->text));
    if (task().recorded && answer.solved && !page().hideUntilAnswered.empty()
        && m_index + 1 == std::ssize(page().tasks))
        return Tr::tr("What this page hides stays hidden, since your answer is to be marked.");
    const int shown = std::min(answer.hints, int(task().hints.size()));
    if (shown == 0 || outcome().status == Outcome::Status::Solved)
        return {};
    return Tr::tr("**Hint %1 of %2.** %3")
        .arg(shown)
        .arg(task().hints.size())
        .arg(lessonText(page(), task().hints[shown - 1]));
}

void TaskCard::refreshInputs()
{
    const Answer &answer = this->answer();
    for (int index = 0; index < int(m_options.size()); ++index) {
        // An exclusive button cannot otherwise be unticked, as undo needs.
        const bool isExclusive = m_options[index]->autoExclusive();
        m_options[index]->setAutoExclusive(false);
        m_options[index]->setChecked(contains(answer.choices, index));
        m_options[index]->setAutoExclusive(isExclusive);
    }
    const Style style = styleOf(*this);
    if (const QString text = answer.entries.empty() ? QString() : answer.entries.front();
        m_written && m_written->toPlainText() != text) {
        const QSignalBlocker blocker(m_written);
        m_written->setPlainText(text);
    }
    const std::vector<bool> &right = this->outcome().rightBlanks;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const QString text = index < answer.entries.size() ? answer.entries[index] : QString();
        if (m_entries[index]->text() != text)
            m_entries[index]->setText(text);
        setTextColour(*m_entries[index], index >= right.size() ? style.ink
                                         : right[index]        ? style.right
                                                               : style.wrong);
    }
}

QString TaskCard::feedbackText() const
{
    using Status = Outcome::Status;
    const Outcome &outcome = this->outcome();
    if (isLeftBehind())
        return Tr::tr("**Done.** %1").arg(QString()).trimmed();
    QStringList parts;
    if (outcome.status == Status::Solved && !answer().solutionShown) {
        parts << (task().needsAnswer() ? Tr::tr("**Right.** %1") : Tr::tr("**Done.** %1"))
                     .arg(outcome.feedback);
    } else if (outcome.status != Status::Wrong) {
        parts << outcome.feedback;
    } else if (!task().recorded) {
        parts << Tr::tr("**Not yet.** %1").arg(outcome.feedback);
    } else if (!isHalfTyped()) {
        parts << Tr::tr("**Not recorded.** %1").arg(outcome.feedback);
    }
    if (task().as<FigureTask>()
        && (outcome.status == Status::Open || outcome.status == Status::Recorded))
        parts << (m_experiment.drawingTask(panelOf(task())) == m_index
                      ? howToDraw(task())
                      : Tr::tr("Press Draw to answer this in the figure."));
    if (hasLeftSolution())
        parts << Tr::tr(
            "You solved this earlier. That solution is kept, and is what will be marked.");
    parts << mismatchWithQuestion(pageTask(), work());
    parts.removeAll(QString());
    return parts.join("\n\n").trimmed();
}

// Whether an entry, such as "−" or "1/", is no number yet but would be with one more digit.
bool TaskCard::isHalfTyped() const
{
    return !answer().submitted && std::ranges::any_of(m_entries, [this](const QLineEdit *entry) {
        return entry->hasFocus()
               && unreadableEntry({.entries = {entry->text() + u'1'}}, task()).isEmpty()
               && !unreadableEntry({.entries = {entry->text()}}, task()).isEmpty();
    });
}

// The text that follows may well ask the student to change the network again.
bool TaskCard::isLeftBehind() const
{
    return !task().needsAnswer() && answer().solved && !page().isAssignment
           && !task().after.isEmpty() && outcome().status != Outcome::Status::Solved;
}

bool TaskCard::hasLeftSolution() const
{
    return page().isAssignment && !task().needsAnswer() && !task().recorded && answer().solvedBy
           && outcome().status != Outcome::Status::Solved;
}

QString TaskCard::heading() const
{
    QString kind = kindOfWork(pageTask());
    if (page().tasks.size() > 1)
        kind = QString("(%1) %2").arg(pageTask().id(), kind);
    if (page().isAssignment && task().points > 0)
        kind = Tr::tr("%1 (%2)").arg(kind, pointsInWords(task().points));
    if (!isSolved(pageTask(), work()))
        return kind;
    // A tick would say that an answer is right, which only its marking can.
    return (task().isJudgedLater()   ? Tr::tr("● %1: answered")
            : answer().solutionShown ? Tr::tr("%1: the solution")
                                     : Tr::tr("✓ %1: done"))
        .arg(kind);
}

void TaskCard::refresh()
{
    using Status = Outcome::Status;
    refreshInputs();
    const Style style = styleOf(*this);
    const Outcome &outcome = this->outcome();
    const bool isSolved = outcome.status == Status::Solved || isLeftBehind();
    m_heading->setText(heading());
    setTextColour(*m_heading, plab::isSolved(pageTask(), work()) && !task().isJudgedLater()
                                  ? style.right
                                  : style.accent);
    setEdge(faded(isSolved ? style.right : style.accent, 0.6));

    m_feedback->setLessonText(feedbackText());
    setTextColour(*m_feedback, isSolved                          ? style.right
                               : outcome.status == Status::Wrong ? style.wrong
                                                                 : style.muted);
    m_help->setLessonText(helpText());

    for (RichText *text : {m_feedback, m_help}) {
        const QString plain = text->spokenText();
        if (std::exchange(m_said[text], plain) != plain && isVisible())
            announce(*text, plain);
    }

    refreshButtons();
}

void TaskCard::refreshButtons()
{
    const Answer &answer = this->answer();
    const bool isSolved = outcome().status == Outcome::Status::Solved || isLeftBehind();
    const bool hasHints = answer.hints < int(task().hints.size());
    // With no hints to go through, the solution waits for one attempt.
    const bool hasTried = !task().hints.empty() || answer.submitted || !task().needsAnswer();
    m_check->setEnabled(!answer.choices.empty() || !m_entries.empty()
                        || answer.marks.size() > (task().as<DrawLineTask>() ? 2 : 0));
    setShown(*m_check, task().needsAnswer() && !task().isJudgedLater()
                           && !task().as<CalculationTask>() && !isSolved);
    setShown(*m_draw, task().as<FigureTask>() && !isSolved);
    const bool holdsBack = !task().after.isEmpty() || m_index + 1 < std::ssize(page().tasks);
    setShown(*m_skip, holdsBack && !page().isAssignment && !isAnswered(pageTask(), work()));
    setShown(*m_ownSolution, hasLeftSolution());
    setShown(*m_hint, hasHints && !isSolved);
    setShown(*m_solution, !hasHints && hasTried && !isSolved && !task().recorded && !m_written
                              && (task().needsAnswer() || task().solution));
}

} // namespace plab
