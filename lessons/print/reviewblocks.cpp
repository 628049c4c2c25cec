#include "lessons/print/reviewblocks.h"

#include "lessons/content/panels.h"
#include "lessons/content/unfolding.h"
#include "lessons/explain/quantities.h"
#include "lessons/print/printedfigures.h"
#include "lessons/tasks/figurequestion.h"
#include "lessons/tasks/taskcheck.h"
#include "lessons/widgets/waiting.h"

namespace plab {

namespace {

// Some twenty sheets. One endless answer must not hold up the whole class's feedback.
constexpr int kLongestShownAnswer = 50'000;

void addSmallHeading(Column &column, const QString &text)
{
    column.addGap(0.55);
    column.addRow({{.text = text, .colour = column.style().muted, .size = 0.88, .isBold = true}});
    column.keepWithNext();
    column.addGap(0.15);
}

QColor colourOf(const ReviewLine &line, const Style &style)
{
    return !line.verdict                          ? style.muted
           : line.verdict == StepVerdict::Wrong   ? style.wrong
           : line.verdict == StepVerdict::Follows ? style.accent
                                                  : style.right;
}

void addAnswerTable(Column &column, const Review &review, bool isCalculation)
{
    const Style &style = column.style();
    const double sign = 30 * style.unit() / column.width();
    const double given = (isCalculation ? 0.27 : 0.5) * (1 - sign);
    const double right = 1 - sign - given;
    column.addGap(0.35);
    column.addRow({{sign},
                   {given, Tr::tr("Answer"), style.muted, 0.88, true},
                   {right, Tr::tr("Right answer"), style.muted, 0.88, true}});
    column.keepWithNext();
    column.addRule(style.muted);
    for (const ReviewLine &line : review.lines) {
        if (!line.heading.isEmpty()) {
            column.addRow({{sign}, {1 - sign, line.heading, style.muted, 0.88}});
            column.keepWithNext();
        }
        const QColor colour = colourOf(line, style);
        column.addRow({{sign, line.sign(), colour, 1, true},
                       {given, line.givenInFull(), colour},
                       {right, line.right}});
        if (!line.remark.isEmpty()) {
            column.keepWithNext();
            column.addRow({{sign}, {1 - sign, line.remark, style.wrong, 0.92}});
        }
        column.addGap(0.15);
    }
    column.addRule(style.rule);
    if (contains(review.lines, StepVerdict::Follows, &ReviewLine::verdict))
        column.addRow({{1, Tr::tr("(✓) follows rightly from an earlier mistake, and counts."),
                        style.muted, 0.88}});
}

} // namespace

Concealment hiddenFromTeacher(const Page &page)
{
    Concealment hidden{page.hide};
    std::erase_if(hidden.parts,
                  [](Part part) { return part == Part::Outputs || part == Part::Weights; });
    return hidden;
}

void addWorkingAndReason(Column &column, const Review &review, const Page &page)
{
    if (!review.working.isEmpty())
        addSmallHeading(column, Tr::tr("Working"));
    for (const QString &line : review.working)
        column.addRow({{.text = line}});
    if (!review.reason.isEmpty())
        addSmallHeading(column, review.lines.empty() ? Tr::tr("A good answer") : Tr::tr("Why"));
    column.addMarkdown(review.reason, page.pictures);
}

ReviewWriter::Texts ReviewWriter::textsOf(const Column &like, const Mark &mark, Review review) const
{
    const Page &page = *mark.page;
    const auto filled = [&](const QString &text, bool isSolved) {
        if (page.variants.empty() || !text.contains(placeholderPattern()))
            return text;
        Work work{.variant = mark.attempt.answeredVariant(mark.taskIndex)};
        if (isSolved)
            work = runAndWait(progressDialog(), [&](const CancelCheck &checkCancelled) {
                return withSolution(mark.task(), work, m_format, checkCancelled);
            });
        return Moment(page, work, {}, Pace::Update, m_format).filled(text);
    };
    Texts texts{{like.style(), like.width()}, {like.style(), like.width()}};
    texts.question.addMarkdown(filled(promptOf(mark.task()), false), page.pictures);
    review.reason = filled(review.reason, true);
    addWorkingAndReason(texts.explanation, review, page);
    return texts;
}

void ReviewWriter::addReview(Column &column, const Mark &mark, int place)
{
    const Review review = fullReview(mark.task(), mark.attempt, mark.outcome, m_format);
    const std::tuple key(place, mark.attempt.answeredVariant(mark.taskIndex), mark.attempt.draws);
    if (mark.page->hasTask(&Task::drawsNumbers) || !m_shared.contains(key))
        m_shared.insert_or_assign(key, textsOf(column, mark, review));
    const Texts &texts = m_shared.at(key);

    column.add(texts.question);
    column.keepWithNext();
    if (!review.lines.empty()) {
        addAnswerTable(column, review, mark.task()->as<CalculationTask>() != nullptr);
    } else if (mark.isAnswered) {
        addSmallHeading(column, Tr::tr("Answer"));
        column.addQuotation(mark.text.size() > kLongestShownAnswer
                                ? mark.text.left(kLongestShownAnswer) + " […]"
                                : mark.text);
    } else {
        addSmallHeading(column, Tr::tr("Answer"));
        column.addRow({{1, Tr::tr("no answer"), column.style().muted}});
    }
    if (!mark.outcome.objection.isEmpty())
        column.addRow({{1, Tr::tr("This does not count: %1.").arg(mark.outcome.objection),
                        column.style().wrong}});
    if (m_hasFigures)
        addAnswerFigures(column, mark);
    column.add(texts.explanation);
}

void ReviewWriter::addAnswerFigures(Column &column, const Mark &mark) const
{
    constexpr int kMostRowsShown = 16;
    constexpr int kMostWeightsShown = 60;
    const PageTask task = mark.task();
    const auto momentOf = [&](const Work &work) {
        return std::make_shared<const Moment>(task.page, unfolded(task.page, work),
                                              hiddenFromTeacher(task.page), Pace::Update, m_format);
    };
    std::vector<PrintedPanel> panels;
    if (task->as<FigureTask>() && mark.isAnswered)
        panels.push_back({momentOf(mark.attempt), panelOf(*task), Tr::tr("Answer"), true});
    if (task->as<FigureTask>() && mark.outcome.status != Outcome::Status::Solved)
        panels.push_back({momentOf(withSolution(task, {.variant = mark.attempt.variant})),
                          panelOf(*task), Tr::tr("Right answer"), true});
    if (task->as<NetworkTask>() && mark.isAnswered) {
        const auto theirs = momentOf(mark.attempt);
        const Setup &setup = theirs->readout().snapshot.setup();
        if (setup.network.weightCount() <= kMostWeightsShown)
            panels.push_back({theirs, Panel::Weights, Tr::tr("Your weights")});
        if (setup.data->rows() <= kMostRowsShown)
            panels.push_back({theirs, Panel::TruthTable});
    }
    if (!panels.empty())
        column.addGap(0.4);
    addFigures(column, panels);
}

} // namespace plab
