#include "lessons/tasks/marking/review.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/tasks/calculationsheet.h"
#include "lessons/tasks/kinds/numberrules.h"
#include "lessons/tasks/marking/workedkey.h"
#include "lessons/tasks/taskcheck.h"

#include <QRegularExpression>

namespace plab {

namespace {

// It has an overload for each family of tasks, so that a new family without one does not compile.
struct Reviewer
{
    using Lines = std::vector<ReviewLine>;

    const Answer &answer() const { return work.answer(task.index); }
    QString words(const QString &text) const
    {
        return markup::withoutMarkdown(lessonText(task.page, text));
    }
    StepVerdict verdict() const
    {
        return outcome.status == Outcome::Status::Solved ? StepVerdict::Right : StepVerdict::Wrong;
    }

    QString entry(int index) const
    {
        return index < std::ssize(answer().entries) ? answer().entries[index].trimmed() : QString();
    }

    // As it was typed, and with its value if it is arithmetic.
    QString shownEntry(int index) const
    {
        constexpr int kLongest = 200;
        QString typed = markup::literal(entry(index).left(kLongest).simplified());
        try {
            const TypedNumber number = valueOfEntry(entry(index), *task);
            return number.decimals ? typed : typed + " → " + precise()(number.value);
        } catch (const Error &) {
            return typed;
        }
    }

    NumberFormat precise() const { return {format.decimals + 1, format.locale}; }

    Lines operator()(const WrittenTask &) const { return {}; }

    Lines operator()(const OptionsTask &kind) const
    {
        QStringList given;
        QStringList right;
        QStringList remarks;
        for (int index = 0; index < std::ssize(kind.options); ++index) {
            const TaskOption &option = kind.options[index];
            const bool isChosen = contains(answer().choices, index);
            if (isChosen)
                given << words(option.text);
            if (option.correct)
                right << words(option.text);
            if (isChosen && !option.correct && !option.why.isEmpty())
                remarks << words(option.why);
        }
        return {{.given = given.join(u'\n'),
                 .right = right.join(u'\n'),
                 .verdict = given.isEmpty() ? std::nullopt : std::optional(verdict()),
                 .remark = remarks.join(u' ')}};
    }

    Lines operator()(const NumbersTask &kind) const
    {
        Lines lines;
        for (const BlankKey &key : blankKeys(task, work)) {
            const int index = int(lines.size());
            ReviewLine &line = lines.emplace_back(ReviewLine{
                .label = key.label, .given = shownEntry(index), .right = precise()(key.value)});
            if (kind.tolerance > 0)
                line.right += " ± " + format.exact(*kind.tolerance);
            if (line.given.isEmpty())
                continue;
            const BlankMistake mistake = mistakeIn(entry(index), key, *task);
            line.verdict = mistake.explanation.isEmpty() ? StepVerdict::Right : StepVerdict::Wrong;
            line.remark = markup::withoutMarkdown(mistake.explanation);
            line.slip = markup::withoutMarkdown(mistake.slip);
        }
        return lines;
    }

    Lines operator()(const CalculationTask &) const
    {
        const CalculationSheet sheet(task, work, format);
        const std::vector<Diagnosis> found = sheet.judge(answer());
        Lines lines;
        for (int step = 0; step < sheet.size(); ++step) {
            if (sheet.isWorked(step) && !isFull)
                continue;
            ReviewLine &line = lines.emplace_back();
            if (isFull) {
                line.heading = sheet.wording().heading(step);
                line.right = sheet.help(step, CalculationSheet::Value);
            }
            if (sheet.isWorked(step)) {
                line.given = Tr::tr("(given)");
                continue;
            }
            line.label = isFull ? sheet.wording().label(step) : sheet.wording().fullLabel(step);
            line.given = shownEntry(step);
            line.verdict = line.given.isEmpty() ? found[step].verdict
                                                : found[step].verdict.value_or(StepVerdict::Wrong);
            // The sign says that a step follows. Saying why on every line would hide the slip.
            if (found[step].verdict == StepVerdict::Wrong && isFull)
                line.remark = sheet.cause(step, found[step]);
            if (found[step].slip)
                line.slip = rowOf(*found[step].slip).title;
        }
        return lines;
    }

    Lines operator()(const FigureTask &) const
    {
        const bool isAnswered = !answer().marks.empty();
        ReviewLine line{.given = drawnInWords(*task, answer().marks, format),
                        .verdict = isAnswered ? std::optional(verdict()) : std::nullopt};
        if (isFull)
            line.right = rightAnswerInWords(task, work, format);
        if (line.verdict == StepVerdict::Wrong) {
            line.remark = markup::withoutMarkdown(outcome.feedback);
            // The first sentence names the cause, unless it is only arithmetic.
            static const QRegularExpression cause(R"(^[^$\d.。]+[.。])");
            line.slip = cause.match(line.remark).captured();
        }
        return {line};
    }

    Lines operator()(const NetworkTask &) const
    {
        const Run run = runOf(task.page, work);
        const bool isSolved = verdict() == StepVerdict::Right;
        const bool isTried = isSolved || run.setup() != questionOf(task.page, work, work.variant);
        return {{.given = isSolved  ? Tr::tr("The goal is met.")
                          : isTried ? markup::withoutMarkdown(outcome.feedback)
                                    : QString(),
                 .right = isFull ? rightAnswerInWords(task, work, format) : QString(),
                 .verdict = isTried ? std::optional(verdict()) : std::nullopt}};
    }

    PageTask task;
    const Work &work;
    const Outcome &outcome;
    NumberFormat format;
    bool isFull = false;
};

} // namespace

QString ReviewLine::sign() const
{
    if (!verdict)
        return given.isEmpty() ? "–" : "";
    return verdict == StepVerdict::Right ? "✓" : verdict == StepVerdict::Follows ? "(✓)" : "✗";
}

QString ReviewLine::givenInFull() const
{
    if (given.isEmpty())
        return label.isEmpty() ? Tr::tr("no answer") : Tr::tr("%1: no answer").arg(label);
    return label.isEmpty() ? given : label + " = " + given;
}

std::vector<ReviewLine> briefReview(PageTask task, const Work &work, const Outcome &outcome)
{
    return std::visit(Reviewer{task, work, outcome}, task->kind);
}

Review fullReview(PageTask task, const Work &work, const Outcome &outcome,
                  const NumberFormat &format)
{
    return {std::visit(Reviewer{task, work, outcome, format, true}, task->kind),
            task->as<CalculationTask>() ? QStringList() : workingOf(task, work, format),
            reasonOf(task)};
}

QString taskNumber(PageTask task, int page)
{
    const QString id = task.page.tasks.size() > 1 ? task.id() : QString();
    return QString::number(page + 1) + (id.size() > 1 ? " " : "") + id;
}

QString taskTitle(PageTask task, int page)
{
    const QString title = lessonText(task.page, task.page.title);
    return taskNumber(task, page) + ". " + (title.isEmpty() ? rowOf(task->kind).title : title);
}

double pointsOn(std::span<const Page> pages)
{
    double points = 0;
    for (const Page &page : pages) {
        for (const Task &task : page.tasks)
            points += task.points;
    }
    return points;
}

QString pointsText(double points)
{
    return NumberFormat{6}(points);
}

QString pointsInWords(double points)
{
    return points == 1 ? Tr::tr("1 point") : Tr::tr("%1 points").arg(pointsText(points));
}

} // namespace plab
