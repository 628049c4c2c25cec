#include "lessons/print/feedback.h"

#include "lessons/base/markup.h"
#include "lessons/files/ziparchive.h"
#include "lessons/plots/export/pdfpages.h"
#include "lessons/print/reviewblocks.h"

#include <ranges>

namespace plab {

namespace {

QString earnedOf(double points, double most)
{
    return Tr::tr("%1 of %2").arg(pointsText(points), pointsInWords(most));
}

Column feedbackFor(const MarkSheet &sheet, const MarkSheet::Row &row, const Style &style,
                   ReviewWriter &writer)
{
    Column column = Sheets::column(style);
    column.addHeading(sheet.title(), 1.5,
                      row.hasGrade() ? earnedOf(row.total(), sheet.outOf()) : QString());
    column.addRow({{1, Tr::tr("Feedback for %1").arg(markup::literal(row.name)), style.muted}});
    column.addRule(style.ink);
    for (const auto &[place, task] : std::views::enumerate(sheet.columns())) {
        const MarkSheet::FinalMark &mark = row.finalMarks[place];
        column.addGap(0.9);
        column.addHeading(task.title, 1.15,
                          !mark.points      ? Tr::tr("not marked yet")
                          : task.points > 0 ? earnedOf(*mark.points, task.points)
                                            : QString());
        writer.addReview(column, row.marks[place], int(place));
        if (mark.comment.isEmpty() && (task.isWritten || !mark.isTeachers))
            continue;
        column.addGap(0.55);
        column.addRow({{1, Tr::tr("From your teacher"), style.accent, 0.88, true}});
        column.keepWithNext();
        // Unlike a student's words, a teacher's may hold formulas.
        column.addRow(
            {{1,
              mark.comment.isEmpty() ? Tr::tr("Your teacher has set these points.") : mark.comment,
              style.accent}});
    }
    return column;
}

} // namespace

QByteArray feedbackZip(const MarkSheet &sheet, const FeedbackPlan &plan,
                       QPageSize::PageSizeId paper, const NumberFormat &format,
                       const StepRunner &runSteps)
{
    const Style style = Style::light();
    ReviewWriter writer(format, true);
    std::vector<ZipEntry> entries;
    runSteps(int(plan.files.size()), [&](int index) {
        const MarkSheet::Row &row = sheet.rows()[plan.files[index].row];
        PdfPages pdf;
        Sheets sheets(paper, std::bind_front(&PdfPages::addPage, &pdf));
        sheets.beginBooklet(sheet.title(), markup::literal(row.name));
        sheets.add(feedbackFor(sheet, row, style, writer));
        entries.push_back({plan.files[index].name, pdf.finish()});
    });
    return zipOf(entries, kFeedbackComment);
}

} // namespace plab
