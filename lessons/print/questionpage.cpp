// A page of a worksheet: its text, its figures, and its tasks with room for the answers.
#include "lessons/print/pageonpaper.h"

#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/unfolding.h"
#include "lessons/print/printedfigures.h"
#include "lessons/tasks/calculationsheet.h"
#include "lessons/tasks/figurequestion.h"
#include "lessons/tasks/taskcheck.h"

#include <ranges>

namespace plab {

namespace {

constexpr double kHandwriting = 1.55; // the height of a line of it, in lines of print

bool isBlankNetwork(const Page &page, const Setup &setup)
{
    return page.hasTask<NetworkTask>() && !setup.learns()
           && largestMagnitude(setup.network.weights()) == 0;
}

bool asksForResults(const Task &task)
{
    return task.as<PredictStepTask>()
           || std::ranges::any_of(task.blanks(), [](const TaskBlank &blank) {
                  return !blank.answer && blank.quantity != "parameters";
              });
}

// All the tasks are in view at once, as in an assignment, so each hides what would give it away.
Concealment hiddenOnPaper(Page page, const Setup &setup)
{
    page.isAssignment = true;
    Concealment hidden = concealmentOf(page, {});
    if (page.hasTask(asksForResults))
        hidden.parts.push_back(Part::Outputs);
    if (isBlankNetwork(page, setup))
        hidden.parts.append_range(std::array{Part::Outputs, Part::Boundary, Part::Shading});
    return hidden;
}

class QuestionWriter
{
public:
    QuestionWriter(Column &column, const Page &page, const PaperLook &look)
        : m_column(column), m_page(page), m_look(look)
    {
        for (const int tab : tabsOnPaper(page))
            m_starts.push_back(std::make_shared<const Moment>(
                page, Work{.variant = tab}, hiddenOnPaper(page, page.variants[tab].setup),
                page.pace, look.format));
    }

    void addText(const QString &markdown)
    {
        m_column.addMarkdown(m_starts.empty() ? markdown : m_starts.front()->filled(markdown),
                             m_page.pictures);
    }

    void addStartingFigures()
    {
        std::vector<std::vector<PrintedPanel>> tabs;
        for (const std::shared_ptr<const Moment> &start : m_starts) {
            const Readout readout = start->readout();
            const Setup &setup = readout.snapshot.setup();
            std::vector<PrintedPanel> &panels = tabs.emplace_back();
            for (const Panel panel : panelsOnPaper(m_page, setup)) {
                const bool isDrawnOn = m_page.hasTask([panel](const Task &task) {
                    return task.as<FigureTask>() && panelOf(task) == panel;
                });
                const bool isEmpty =
                    panel == Panel::Curve || panel == Panel::Trace
                    || (panel == Panel::HiddenPlane && readout.hides(Part::Outputs))
                    || (panel == Panel::Weights && isBlankNetwork(m_page, setup));
                if (isDrawnOn || !isEmpty)
                    panels.push_back({start, panel, {}, isDrawnOn});
            }
        }
        m_column.addGap(0.5);
        addFiguresOfTabs(m_column, tabs);
        if (m_page.hasTask<FigureTask>())
            m_column.keepWithNext();
    }

    // There is an overload for each family of tasks, so that a new family needs one.
    void addAnswerArea(const OptionsTask &kind, PageTask)
    {
        for (const TaskOption &option : kind.options) {
            m_column.keepWithNext();
            m_column.addGap(0.15);
            addText("> ☐\u2002" + lessonText(m_page, option.text));
        }
    }

    void addAnswerArea(const NumbersTask &, PageTask task)
    {
        // Where the network learns, the answer may take a trace of several updates.
        addRoom(!m_page.variants.empty() && m_page.variants.front().setup.learns() ? 5 : 2);
        std::vector<QString> labels;
        for (const QString &label : blankLabels(task, {}))
            labels.push_back(label.isEmpty() ? Tr::tr("Answer:") : label + " =");
        m_column.keepWithNext();
        addBlanks(labels, 3, kHandwriting);
    }

    void addAnswerArea(const CalculationTask &, PageTask task)
    {
        const CalculationSheet sheet(task, {}, m_look.format);
        m_column.keepWithNext();
        m_column.addRow({{.text = sheet.wording().givens().join(",\u2003")}});
        m_column.keepWithNext();
        std::vector<QString> labels;
        // A step's line is long enough for its working, too.
        const auto flush = [&] {
            addBlanks(std::exchange(labels, {}), 3 - int(m_look.room), kHandwriting);
        };
        for (int step = 0; step < sheet.size(); ++step) {
            const QString heading = sheet.wording().heading(step);
            if (!heading.isEmpty() || sheet.isWorked(step))
                flush();
            if (!heading.isEmpty()) {
                m_column.addGap(0.4);
                m_column.addRow({{.text = heading, .size = 0.92, .isBold = true}});
                m_column.keepWithNext();
            }
            if (sheet.isWorked(step))
                m_column.addRow({{.text = sheet.help(step, CalculationSheet::Value)}});
            else
                labels.push_back(markup::asFormula(sheet.wording().label(step) + " ="));
        }
        flush();
    }

    void addAnswerArea(const FigureTask &, PageTask task)
    {
        addRoom(1.5);
        // Tasks that are drawn into one figure stay on its sheet.
        if (task.index + 1 < std::ssize(m_page.tasks)
            && m_page.tasks[task.index + 1].as<FigureTask>())
            m_column.keepWithNext();
    }

    void addAnswerArea(const WrittenTask &, PageTask task)
    {
        const double lines =
            std::clamp(2 + task->points, 4.0, 12.0) * (m_look.room == WorkingRoom::Ample ? 1.5 : 1);
        for (int line = 0; line < lines; ++line) {
            if (line < 3)
                m_column.keepWithNext();
            m_column.addRow({{.hasBlank = true}}, kHandwriting);
        }
    }

    // The given weights stay in the figures. The student's own go into an empty table, in which
    // the layers that the solution leaves alone are already filled.
    void addAnswerArea(const NetworkTask &, PageTask task)
    {
        const Setup &given = m_page.variants.front().setup;
        if (given.learns() || (task->solution && task->solution->epochs > 0))
            return addAnswerArea(WrittenTask(), task);
        const Work solved = withSolution(task, {});
        const Network network = runOf(m_page, solved).setup().network;
        Concealment blanks;
        for (const WeightId id : network.weightIds()) {
            const int layer = id.neuron.layer;
            const bool isKept = network != given.network && layer < given.network.depth()
                                && network.rows(layer) == given.network.rows(layer);
            if (!isKept && !contains(m_page.lockWeights, id))
                blanks.weights.push_back(id);
        }
        blanks.weights.append_range(m_page.hideWeights);
        m_column.keepWithNext();
        m_column.addGap(0.3);
        // Large enough to write in. The room for working is beside it.
        const auto empty =
            std::make_shared<const Moment>(m_page, solved, blanks, Pace::Update, m_look.format);
        addFigures(m_column, {{empty, Panel::Weights, Tr::tr("Your weights")}}, 1);
        addRoom(m_look.room == WorkingRoom::Ample ? 1.5 : 0);
    }

private:
    void addRoom(double lines)
    {
        if (m_look.room == WorkingRoom::None || lines == 0)
            return;
        m_column.keepWithNext();
        // Unlike a gap, it is not dropped where a sheet ends.
        m_column.add({.height = lines * (m_look.room == WorkingRoom::Ample ? 3.5 : 1)
                                * m_column.style().lineHeight(),
                      .paint = [](QPainter &, Range) {}});
    }

    void addBlanks(const std::vector<QString> &labels, int inALine, double lines)
    {
        const bool areLong = std::ranges::any_of(
            labels, [](const QString &label) { return markup::toPlain(label).size() > 18; });
        const int count = areLong ? 1 : inALine;
        for (const auto line : labels | std::views::chunk(count)) {
            std::vector<Column::Cell> cells;
            for (const QString &label : line)
                cells.push_back({.share = 1.0 / count, .text = label, .hasBlank = true});
            cells.resize(count, {.share = 1.0 / count});
            m_column.addRow(cells, lines);
        }
        if (!labels.empty())
            m_column.addGap(0.25);
    }

    Column &m_column;
    const Page &m_page;
    const PaperLook &m_look;
    std::vector<std::shared_ptr<const Moment>> m_starts; // of the tabs
};

} // namespace

void addQuestionPage(Column &column, const Page &page, int place, const PaperLook &look)
{
    QuestionWriter writer(column, page, look);
    addPageHeading(column, page, place);
    writer.addText(lessonText(page, page.text));
    if (!page.variants.empty() || !page.tasks.empty())
        column.keepWithNext();
    writer.addStartingFigures();
    for (const PageTask task : tasksOf(page)) {
        addTaskHeading(column, task, place, look);
        writer.addText(promptOf(task));
        std::visit([&](const auto &kind) { writer.addAnswerArea(kind, task); }, task->kind);
    }
}

} // namespace plab
