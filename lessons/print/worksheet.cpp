#include "lessons/print/worksheet.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/content/unfolding.h"
#include "lessons/explain/quantities.h"
#include "lessons/page/lessondocument.h"
#include "lessons/plots/drawing/drawnanswer.h"
#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/plots/figures/makefigure.h"
#include "lessons/tasks/calculationsheet.h"
#include "lessons/tasks/figurequestion.h"
#include "lessons/tasks/practice/freshnumbers.h"
#include "lessons/tasks/taskcheck.h"
#include "lessons/widgets/waiting.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace plab {

namespace {

constexpr double kSheetWidth = 820; // so that the figures' type comes out at 10 points
constexpr double kMargin = 64;
constexpr double kGap = 14;

// What a student is asked to find is left blank, in tables and in planes.
Concealment leftBlank(const Page &page, const Work &work)
{
    Concealment hidden = concealmentOf(page, work);
    const Setup setup = runOf(page, work).setup();
    if (!page.hasTask<NumbersTask>() && !page.hasTask<NetworkTask>())
        return hidden;
    hidden.parts.push_back(Part::Outputs);
    if (!page.hasTask<NetworkTask>() || setup.learns())
        return hidden;
    hidden.parts.insert(hidden.parts.end(), {Part::Boundary, Part::Shading});
    const Network solved = runOf(page, withSolutions(page, work)).setup().network;
    for (const WeightId id : setup.network.weightIds()) {
        const bool isGiven =
            page.hasTask([](const Task &task) { return task.solution.has_value(); })
            && solved.contains(id.neuron)
            && std::ranges::equal(solved.row(id.neuron), setup.network.row(id.neuron));
        if (!isGiven && !contains(page.lockWeights, id))
            hidden.weights.push_back(id);
    }
    return hidden;
}

// The key has every step worked. On the student's sheet, a part's blanks share their lines.
QStringList stepsOnPaper(const CalculationSheet &sheet, bool isKey)
{
    QStringList parts{sheet.wording().givens().join(",\u2003")};
    // With more, a label could be parted from its blank at the end of a line.
    constexpr int kBlanksInALine = 3;
    int blanks = 0;
    for (int step = 0; step < sheet.size(); ++step) {
        for (const QString &heading :
             sheet.wording().heading(step).split(u'\n', Qt::SkipEmptyParts)) {
            parts << "**" + heading + "**";
            blanks = 0;
        }
        const bool isBlank = !isKey && !sheet.isWorked(step);
        if (!isBlank)
            parts << sheet.help(step, CalculationSheet::Value);
        else
            (blanks % kBlanksInALine > 0 ? parts.last() += "\u2003 " : parts.emplace_back()) +=
                markup::asFormula(sheet.wording().label(step) + " =") + u' '
                + QString("\\_").repeated(12);
        blanks = isBlank ? blanks + 1 : 0;
    }
    return parts;
}

// Links mean nothing on paper.
QString withoutLinks(QString markdown)
{
    static const QRegularExpression link(R"(\[([^\]]*)\]\(term:[^)]*\))");
    return markdown.replace(link, R"(\1)");
}

} // namespace

QPageSize::PageSizeId usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

Worksheet::Worksheet(Lesson lesson, const WorksheetOptions &options, NumberFormat format)
    : m_lesson(std::move(lesson)), m_options(options), m_format(std::move(format))
{}

void Worksheet::newSheet()
{
    const QPageSize paper(m_options.paper);
    const QSizeF points = paper.size(QPageSize::Point);
    m_painter = &m_pdf.addPage(paper, kSheetWidth);
    m_body = QRectF(0, 0, kSheetWidth, kSheetWidth * points.height() / points.width())
                 .adjusted(kMargin, kMargin + 16, -kMargin, -kMargin);
    m_top = m_body.top();
    const Style style = Style::greyscale();
    QStringList heading{lessonTitle(m_lesson)};
    heading.removeAll(QString());
    if (m_options.variant > 0)
        heading << Tr::tr("variant %1").arg(m_options.variant);
    if (m_options.isKey)
        heading << Tr::tr("answer key");
    const QRectF line(m_body.left(), kMargin - 24, m_body.width(), 24);
    drawText(*m_painter, line.adjusted(0, 0, -260, 0), Qt::AlignLeft, heading.join(" · "),
             style.scaledFont(1, true), style.ink);
    if (!m_options.isKey)
        drawText(*m_painter, line, Qt::AlignRight, Tr::tr("Name: %1").arg(QString(28, u'_')),
                 style.font, style.ink);
    drawText(*m_painter, {line.left(), m_body.bottom() + 12, line.width(), 24}, Qt::AlignHCenter,
             m_format.count(++m_sheets), style.smallFont(), style.muted);
}

void Worksheet::place(double height, const std::function<void(QPainter &)> &paint)
{
    if (!m_painter || (m_top + height > m_body.bottom() && m_top > m_body.top()))
        newSheet();
    // What is taller than a sheet shrinks to fit one.
    const double scale = std::min(1.0, m_body.height() / height);
    m_painter->save();
    m_painter->translate(m_body.left(), m_top);
    m_painter->scale(scale, scale);
    paint(*m_painter);
    m_painter->restore();
    m_top += scale * height;
}

void Worksheet::placeText(const QTextDocument &text, double heightAfter)
{
    if (!m_painter
        || (m_top > m_body.top() && m_top + text.size().height() + heightAfter > m_body.bottom()))
        newSheet();
    QAbstractTextDocumentLayout &layout = *text.documentLayout();
    double top = 0;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        const auto bottomOf = [&layout](const QTextBlock &each) {
            return layout.blockBoundingRect(each).bottom();
        };
        // Paragraphs gather until the sheet is full.
        if (block.next().isValid() && m_top + bottomOf(block.next()) - top <= m_body.bottom())
            continue;
        const double bottom = block.next().isValid() ? bottomOf(block) : text.size().height();
        place(bottom - top, [&](QPainter &painter) {
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette.setColor(QPalette::Text, Style::greyscale().ink);
            context.clip = {0, top + 0.5, text.textWidth(), bottom - top - 1};
            painter.translate(0, -top);
            painter.setClipRect(context.clip.adjusted(0, -1, 0, 1));
            layout.draw(&painter, context);
        });
        top = bottom;
        if (block.next().isValid())
            newSheet();
    }
}

QString Worksheet::taskText(PageTask asked, const Work &work) const
{
    const Page &page = asked.page;
    const Task &task = *asked;
    const bool isKey = m_options.isKey;
    if (isKey && (task.recorded || page.isAssignment))
        throw Error(Tr::tr("This is the students’ copy, which has no answer key."));
    QStringList parts{page.tasks.size() > 1
                          ? Tr::tr("**Task (%1).** %2").arg(asked.id(), promptOf(asked))
                          : Tr::tr("**Task.** %1").arg(promptOf(asked))};
    if (task.points != 1)
        parts.front() = Tr::tr("%1 (points: %2)").arg(parts.front(), m_format.exact(task.points));
    for (const TaskOption &option : task.options())
        parts << "> "
                     + (isKey && option.correct ? "☒ " + lessonText(page, option.text) + " — "
                                                      + lessonText(page, option.why)
                                                : "☐ " + lessonText(page, option.text));
    if (task.as<CalculationTask>())
        parts += stepsOnPaper(CalculationSheet(asked, work, m_format), isKey);
    QStringList blanks;
    for (const BlankKey &key : blankKeys(asked, work))
        blanks << (key.label.isEmpty() ? "" : key.label + " = ")
                      + (isKey ? "**" + m_format(key.value) + "**" : QString("\\_").repeated(12));
    if (!blanks.isEmpty())
        parts << "> " + blanks.join("\u2003\u2003");
    if (task.as<WrittenTask>() && !isKey)
        parts += QStringList(5, QString("\\_").repeated(100));
    if (isKey && task.solution && !task.solution->text.isEmpty()
        && !(m_options.variant > 0 && page.hasTask(&Task::drawsNumbers)))
        parts << Tr::tr("**Solution.** %1").arg(lessonText(page, task.solution->text));
    if (isKey)
        parts << lessonText(page, task.after);
    return withoutLinks(parts.join("\n\n"));
}

void Worksheet::addPage(int index)
{
    Page page = m_lesson.pages[index];
    if (m_options.variant > 0 && page.hasTask(&Task::drawsNumbers))
        page = withOwnNumbers(std::move(page), 1000'000 * m_options.variant + 1000 * index);
    const auto solve = [&page](const CancelCheck &checkCancelled) {
        return withSolutions(page, {}, checkCancelled);
    };
    const Work work =
        m_options.isKey && !page.tasks.empty() ? runAndWait(progressDialog(), solve) : Work();
    const Style style = Style::greyscale();
    const double width = kSheetWidth - 2 * kMargin;
    QString markdown =
        QString("### %1. %2\n\n").arg(index + 1).arg(lessonText(page, page.title))
        + (m_options.isKey ? "" : withoutLinks(lessonText(page, page.text)) + "\n\n");
    // A calculation is long, and starts from what the figures show, so it comes after them.
    QString working;
    for (const PageTask task : tasksOf(page))
        (task->as<CalculationTask>() || !working.isEmpty() ? working : markdown) +=
            taskText(task, work) + "\n\n";

    std::optional<Snapshot> snapshot;
    std::optional<Scene> scene;
    std::vector<Panel> panels;
    if (!page.variants.empty()) {
        snapshot = waitForSnapshot(progressDialog(), runOf(page, work), work.view,
                                   m_options.isKey ? Pace::Update : page.pace);
        scene.emplace(Scene{{*snapshot, m_format,
                             m_options.isKey ? concealmentOf(page, work) : leftBlank(page, work),
                             page.notation},
                            style});
        scene->delivery.wait = progressDialog();
        scene->pixelsPerUnit = 2;
        scene->leavesBlanks = true;
        for (QString *part : {&markdown, &working})
            *part =
                runAndWait(progressDialog(), [&] { return withPlaceholdersFilled(*part, *scene); });
        panels = panelsOf(page, snapshot->setup(), work.view);
        // An untrained run has no curve to print.
        std::erase_if(panels, [&](Panel panel) {
            return panel == Panel::Curve && snapshot->run().position() == Position{}
                   && !page.hasTask<SketchCurveTask>();
        });
    }
    LessonDocument text;
    text.setPictures(page.pictures);
    text.setLessonText(markdown, style.font);
    text.setTextWidth(width);

    // Two columns of figures, each put under the shorter one.
    const double column = panels.size() == 1 ? 0.75 * width : (width - 2 * kGap) / 2;
    std::array<double, 2> tops{kGap, kGap};
    std::vector<std::pair<std::unique_ptr<Figure>, QRectF>> figures;
    for (const Panel panel : panels) {
        const int side = tops[1] < tops[0] ? 1 : 0;
        std::unique_ptr<Figure> figure = makeFigure(panel, optionsShown(page, work, panel));
        const QRectF rect(side * (column + 2 * kGap), tops[side] + style.lineHeight(), column,
                          figure->heightFor(column, *scene));
        tops[side] = rect.bottom() + kGap;
        figures.emplace_back(std::move(figure), rect);
    }
    const double height = std::max(tops[0], tops[1]) + kGap;
    placeText(text, height);
    place(height, [&](QPainter &painter) {
        for (std::size_t at = 0; at < figures.size(); ++at) {
            const QRectF &rect = figures[at].second;
            drawText(
                painter,
                {rect.left(), rect.top() - style.lineHeight(), rect.width(), style.lineHeight()},
                Qt::AlignLeft, panelTitle(page, panels[at]), style.scaledFont(0.92, true),
                style.muted);
            FigureDescription description;
            scene->description = page.hasTask<FigureTask>() ? &description : nullptr;
            figures[at].first->paint(painter, rect, *scene);

            if (scene->description)
                paintDrawnAnswers(painter, page, work, panels[at], *scene);
        }
    });
    if (!working.isEmpty()) {
        text.setLessonText(working, style.font);
        text.setTextWidth(width);
        placeText(text, 0);
    }
}

} // namespace plab
