#include "app/dialogs/marking/resultstab.h"

#include "lessons/files/marks/classresults.h"
#include "lessons/tasks/marking/review.h"
#include "lessons/widgets/smallwidgets.h"

#include <QPainter>

#include <ranges>

namespace plab {

namespace {

QString talliesText(const std::vector<TaskResults::Tally> &tallies)
{
    QStringList lines;
    for (const auto &[what, students] : tallies)
        lines << Tr::tr("%Ln student(s):", nullptr, students) + u' ' + what;
    return lines.isEmpty() ? "–" : lines.join(u'\n');
}

QString countsText(const TaskResults &task, int handIns)
{
    QStringList parts{Tr::tr("Full marks: %1 of %2").arg(task.fullMarks).arg(handIns)};
    if (task.unanswered > 0)
        parts << Tr::tr("No answer: %1").arg(task.unanswered);
    if (task.unmarked > 0)
        parts << Tr::tr("Answers to mark: %1").arg(task.unmarked);
    return parts.join(" · ");
}

Block successBar(double share, double width, const Style &style)
{
    const QRectF whole(0, 2 * style.unit(), width, 8 * style.unit());
    return {.height = whole.bottom() + 4 * style.unit(),
            .paint = [=, track = style.rule, bar = style.accent](QPainter &painter, Range) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(track);
                painter.drawRoundedRect(whole, 3, 3);
                painter.setBrush(bar);
                painter.drawRoundedRect(whole.adjusted(0, 0, (share - 1) * width, 0), 3, 3);
            }};
}

void fillResults(const ClassMarking &marking, Column &column)
{
    const MarkSheet &sheet = marking.sheet();
    const ClassResults results = resultsOf(sheet);
    const Style &style = column.style();
    const auto percent = [](double share) { return Tr::tr("%1%").arg(qRound(100 * share)); };
    if (results.average && sheet.outOf() > 0) {
        const QString average = results.unmarked > 0
                                    ? Tr::tr("The class’s average so far is %1 of %2, or %3.")
                                    : Tr::tr("The class’s average is %1 of %2, or %3.");
        column.addHeading(average.arg(NumberFormat{1}(*results.average),
                                      pointsInWords(sheet.outOf()),
                                      percent(*results.average / sheet.outOf())),
                          1.15);
    }
    if (results.alike > 0)
        column.addRow({{1,
                        Tr::tr("Students with an answer that may be somebody else’s: %1. The "
                               "notes in the first tab name them.")
                            .arg(results.alike),
                        style.accent}});
    column.addGap(0.5);
    column.addRow(
        {{0.36, Tr::tr("Task, and the share of its points earned"), style.muted, 0.88, true},
         {0.34, Tr::tr("Commonest wrong answers"), style.muted, 0.88, true},
         {0.3, Tr::tr("Commonest slips"), style.muted, 0.88, true}});
    for (const auto &[task, own] : std::views::zip(sheet.columns(), results.tasks)) {
        column.addRule(style.rule);
        column.addGap(0.3);
        Column success(style, 0.32 * column.width());
        success.addRow(
            {{0.82, task.title, {}, 1, true},
             {0.18, own.success ? percent(*own.success) : "–", {}, 1, true, Qt::AlignRight}});
        success.add(successBar(own.success.value_or(0), success.width(), style));
        success.addRow({{1, countsText(own, results.handIns), style.muted, 0.88}});
        Column mistakes(style, column.width());
        mistakes.addRow(
            {{0.36}, {0.34, talliesText(own.wrongAnswers)}, {0.3, talliesText(own.slips)}});
        const Block left = success.asBlock();
        const Block right = mistakes.asBlock();
        column.add({.height = std::max(left.height, right.height),
                    .paint =
                        [left, right](QPainter &painter, Range part) {
                            left.paint(painter, part);
                            right.paint(painter, part);
                        },
                    .words = left.words + u' ' + right.words});
        column.addGap(0.4);
    }
}

} // namespace

ResultsTab::ResultsTab(const ClassMarking &marking, QWidget *parent)
    : ColumnView(std::bind_front(fillResults, std::cref(marking)), parent)
{
    named("results", this, Tr::tr("The class’s results"));
    connect(&marking, &ClassMarking::sheetReplaced, this, &ColumnView::refresh);
}

} // namespace plab
