#include "lessons/print/worksheet.h"

#include "lessons/base/error.h"
#include "lessons/content/lessontexts.h"
#include "lessons/plots/export/pdfpages.h"
#include "lessons/tasks/marking/review.h"

namespace plab {

Worksheet::Worksheet(Lesson lesson, WorksheetOptions options, Sheets::Feeder feeder)
    : m_lesson(std::move(lesson)), m_options(std::move(options)),
      m_sheets(m_options.paper, std::move(feeder))
{
    if (m_options.choice.empty())
        throw Error(Tr::tr("No page is chosen for printing."));
}

Column Worksheet::beginVariant(int variant)
{
    m_pages = pagesOnPaper(m_lesson, m_options.choice, variant);
    QStringList parts{lessonTitle(m_lesson)};
    parts.removeAll(QString());
    if (variant > 0)
        parts << Tr::tr("variant %1").arg(variant);
    if (m_options.isKey)
        parts << Tr::tr("answer key");
    const double points = m_options.look.hasPoints ? pointsOn(m_pages) : 0;

    const bool isFirst = variant == m_options.variants.front();
    // The key runs on, since all that it has to add for a variant is a few numbers.
    if (!m_options.isKey)
        m_sheets.beginBooklet(parts.join(" · "), Tr::tr("Name: %1").arg(QString(30, u'_')));
    else if (isFirst)
        m_sheets.beginBooklet(lessonTitle(m_lesson), Tr::tr("answer key"));
    Column head = Sheets::column(Style::greyscale());
    head.addGap(2);
    head.addHeading(parts.join(" · "), 1.5);
    if (!m_options.isKey) {
        const auto blank = [](double share, const QString &label) {
            return Column::Cell{.share = share, .text = label, .hasBlank = true};
        };
        std::vector cells{blank(0.45, Tr::tr("Name:")), blank(0.33, Tr::tr("Student number:"))};
        if (points > 0)
            cells.append_range(
                std::array{blank(0.15, Tr::tr("Points:")),
                           Column::Cell{.share = 0.07, .text = "/ " + pointsText(points)}});
        head.addRow(cells, 1.7);
    }
    return head;
}

void Worksheet::take(int step)
{
    const auto [turn, place] = std::div(step, int(m_options.choice.size()));
    if (place == 0)
        m_heading = beginVariant(m_options.variants[turn]);
    const Page &page = m_pages[place];
    const Page &original = m_lesson.pages[std::next(m_options.choice.begin(), place)->first];
    const bool isNews = turn == 0 ? place == 0 || !page.tasks.empty() || !page.variants.empty()
                                  : original.hasTask(&Task::drawsNumbers);
    if (m_options.isKey && !isNews)
        return;
    Column column = std::exchange(m_heading, Sheets::column(Style::greyscale()));
    (m_options.isKey ? addKeyPage : addQuestionPage)(column, page, place, m_options.look);
    m_sheets.add(column);
}

QByteArray worksheetPdf(const Lesson &lesson, const WorksheetOptions &options,
                        const StepRunner &runSteps)
{
    PdfPages pdf;
    Worksheet worksheet(lesson, options, std::bind_front(&PdfPages::addPage, &pdf));
    runSteps(worksheet.steps(), [&worksheet](int step) { worksheet.take(step); });
    return pdf.finish();
}

} // namespace plab
