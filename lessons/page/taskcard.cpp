#include "lessons/page/taskcard.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/page/optionbutton.h"
#include "lessons/page/richtext.h"
#include "lessons/page/stepcells.h"
#include "lessons/tasks/kinds/numberrules.h"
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

QString headingFor(const Page &page)
{
    if (!page.task->needsAnswer())
        return Tr::tr("Try it");
    if (page.task->as<PredictStepTask>()
        || (page.task->hasOptions() && !page.hideUntilAnswered.empty()))
        return Tr::tr("Predict");
    return page.task->hasBlanks() ? Tr::tr("Work it out") : Tr::tr("Think it through");
}

} // namespace

TaskCard::TaskCard(Experiment &experiment, QWidget *parent)
    : Card(parent), m_experiment(experiment), m_heading(new QLabel(this)),
      m_prompt(new RichText(this))
{
    setObjectName("task");
    setAccessibleName(Tr::tr("Task"));
    m_heading->setFont(styleOf(*this).scaledFont(0.92, true));
    m_prompt->setAccessibleName(Tr::tr("Task"));
    m_prompt->follow(experiment);
    m_prompt->setLessonText(promptOf(experiment.page()));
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
        auto *steps = named("steps", new StepCells(experiment, this), Tr::tr("The steps"));
        layout->addWidget(steps);
        connect(steps, &StepCells::reached, this, &TaskCard::reached);
        connect(steps, &StepCells::finished, this, &TaskCard::grew);
    } else if (task().needsAnswer())
        layout->addLayout(task().hasOptions() ? createOptions() : createBlanks());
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
    const QStringList names = blankLabels(page(), work());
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
    m_check->setVisible(task().needsAnswer() && !task().recorded && !m_written
                        && !task().as<CalculationTask>());
    m_hint = add("hint", Tr::tr("Hint"), [this] { showHint(); });
    m_solution = add("solution", Tr::tr("Show solution"), [this] { showSolution(); });
    if (task().recorded && !task().needsAnswer())
        makePrimary(*add("record", Tr::tr("Record these weights"), [this] {
            m_experiment.replaceWork(withWeightsRecorded(page(), work()),
                                     Tr::tr("Record these weights"));
        }));
    m_ownSolution = add("own-solution", Tr::tr("Show my solution"),
                        [this] { m_experiment.restoreSolvingAttempt(); });
    if (task().fresh)
        add("another", Tr::tr("Another one"), [this] {
            m_experiment.replaceWork(withFreshExercise(work()), Tr::tr("Draw new numbers"));
        });
    layout->addStretch();
    return layout;
}

void TaskCard::record(bool submitted)
{
    Answer answer = work().answer;
    answer.submitted = submitted;
    answer.choices.clear();
    for (int index = 0; index < int(m_options.size()); ++index) {
        if (m_options[index]->isChecked())
            answer.choices.push_back(index);
    }
    answer.entries.resize(m_entries.size());
    std::ranges::transform(m_entries, answer.entries.begin(), &QLineEdit::text);
    if (m_written)
        answer.entries = {m_written->toPlainText()};
    const bool isNew = answer.entries != work().answer.entries || (submitted && !task().recorded);
    if (isNew && !m_entries.empty() && page().variants.size() > 1)
        answer.answeredOn = work().variant + 1;
    m_experiment.setAnswer(answer, Tr::tr("Answer"), submitted ? "" : "answer");
    if (submitted)
        emit grew();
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

void TaskCard::showHint()
{
    Answer answer = work().answer;
    ++answer.hints;
    m_experiment.setAnswer(answer, Tr::tr("Show a hint"));
    emit grew();
}

void TaskCard::showSolution()
{
    m_experiment.pause();
    tryEdit(*m_solution, m_solution->rect(), [this] {
        const auto solve = [this, unsolved = work()](const CancelCheck &checkCancelled) {
            return withSolution(page(), unsolved, m_experiment.format(), checkCancelled);
        };
        m_experiment.replaceWork(runAndWait(progressDialog(), solve), Tr::tr("Show the solution"));
    });
    emit grew();
}

QString TaskCard::helpText() const
{
    const Answer &answer = work().answer;
    if (answer.solutionShown && task().solution && answer.draws == 0
        && !task().solution->text.isEmpty())
        return Tr::tr("**Solution.** %1").arg(lessonText(page(), task().solution->text));
    if (task().recorded && answer.solved && !page().hideUntilAnswered.empty())
        return Tr::tr("What this page hides stays hidden, since your answer is to be marked.");
    const int shown = std::min(answer.hints, int(task().hints.size()));
    if (shown == 0 || m_experiment.outcome().status == Outcome::Status::Solved)
        return {};
    return Tr::tr("**Hint %1 of %2.** %3")
        .arg(shown)
        .arg(task().hints.size())
        .arg(lessonText(page(), task().hints[shown - 1]));
}

void TaskCard::refreshInputs()
{
    const Answer &answer = work().answer;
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
    const std::vector<bool> &right = m_experiment.outcome().rightBlanks;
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
    const Outcome &outcome = m_experiment.outcome();
    QStringList parts;
    if (outcome.status == Status::Solved) {
        parts << (task().needsAnswer() ? Tr::tr("**Right.** %1") : Tr::tr("**Done.** %1"))
                     .arg(outcome.feedback);
    } else if (outcome.status != Status::Wrong) {
        parts << outcome.feedback;
    } else if (!task().recorded) {
        parts << Tr::tr("**Not yet.** %1").arg(outcome.feedback);
    } else if (!isHalfTyped()) {
        parts << Tr::tr("**Not recorded.** %1").arg(outcome.feedback);
    }
    if (hasLeftSolution())
        parts << Tr::tr(
            "You solved this earlier. That solution is kept, and is what will be marked.");
    parts << mismatchWithQuestion(page(), work());
    parts.removeAll(QString());
    return parts.join("\n\n").trimmed();
}

// Whether an entry, such as "−" or "1/", is no number yet but would be with one more digit.
bool TaskCard::isHalfTyped() const
{
    return !work().answer.submitted
           && std::ranges::any_of(m_entries, [this](const QLineEdit *entry) {
                  return entry->hasFocus()
                         && unreadableEntry({.entries = {entry->text() + u'1'}}, task()).isEmpty()
                         && !unreadableEntry({.entries = {entry->text()}}, task()).isEmpty();
              });
}

bool TaskCard::hasLeftSolution() const
{
    return page().isAssignment && !task().needsAnswer() && !task().recorded && work().solvedBy
           && m_experiment.outcome().status != Outcome::Status::Solved;
}

void TaskCard::refresh()
{
    using Status = Outcome::Status;
    refreshInputs();
    const Style style = styleOf(*this);
    const Answer &answer = work().answer;
    const Outcome &outcome = m_experiment.outcome();
    const bool isSolved = outcome.status == Status::Solved;
    const QString heading = headingFor(page());
    m_heading->setText(!answer.solved           ? heading
                       : task().isJudgedLater() ? Tr::tr("✓ %1: answered").arg(heading)
                                                : Tr::tr("✓ %1: done").arg(heading));
    setTextColour(*m_heading, answer.solved ? style.right : style.accent);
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
    const Answer &answer = work().answer;
    const bool isSolved = m_experiment.outcome().status == Outcome::Status::Solved;

    const bool hasHints = answer.hints < int(task().hints.size());
    // With no hints to go through, the solution waits for one attempt.
    const bool hasTried = !task().hints.empty() || answer.submitted || !task().needsAnswer();
    m_check->setEnabled(!answer.choices.empty() || !m_entries.empty());
    makePrimary(*m_check, !isSolved);
    setShown(*m_ownSolution, hasLeftSolution());
    setShown(*m_hint, hasHints && !isSolved);
    setShown(*m_solution, !hasHints && hasTried && !isSolved && !task().recorded && !m_written
                              && (task().needsAnswer() || task().solution));
}

} // namespace plab
