#include "lessons/tasks/copyreview.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/content/unfolding.h"
#include "lessons/explain/quantities.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {
namespace {

QString placeOf(const Lesson &lesson, int index)
{
    const Page &page = lesson.pages[index];
    const QString number = Tr::tr("Page %1").arg(index + 1);
    return page.title.isEmpty()
               ? number
               : Tr::tr("%1 (%2)").arg(number,
                                       quoted(markup::toPlain(lessonText(page, page.title))));
}

// What a student can read off one tab of their copy of a page.
class StudentsView
{
public:
    StudentsView(const Page &copy, int variant)
        : m_page(copy), m_snapshot(runOf(copy, {.variant = variant}), {}, Pace::Update),
          m_readout{m_snapshot, {}, concealmentOf(copy, {})},
          m_panels(panelsOf(copy, m_snapshot.setup(), {}))
    {}

    bool showsQuantity(const QString &name) const
    {
        if (quantityText(name, m_readout).value_or("?") == u'?')
            return false;
        const QString kind = name.section(u'.', 0, 0);
        if (isInText(name))
            return true;
        if (kind == "weight")
            return showsWeights();
        if (kind == "delta" || kind == "slope")
            return contains(m_panels, Panel::Arithmetic) || m_page.pace == Pace::Neuron
                   || m_page.optionsOf(Panel::LossSlice).as<LossSliceOptions>().tangent;
        // The narration gives the score, and works through any row that is selected.
        return QStringList{"sum",      "output",    "loss",         "correct",
                           "accuracy", "test-loss", "test-accuracy"}
            .contains(kind);
    }

    // A whole number is not looked for, since too many others would equal it by chance.
    bool showsNumber(double value, double tolerance) const
    {
        constexpr int kMostRows = 64;
        if (value == std::round(value) || m_snapshot.network().isEmpty()
            || m_readout.hides(Part::Outputs))
            return false;
        const auto isNear = [=](double shown) { return std::abs(shown - value) <= tolerance; };
        for (int row = 0; row < std::min(kMostRows, m_snapshot.data().rows()); ++row) {
            for (const LayerValues &layer : m_snapshot.valuesAt(row)) {
                if (std::ranges::any_of(layer.sums.row(0), isNear)
                    || std::ranges::any_of(layer.outputs.row(0), isNear))
                    return true;
            }
        }
        return isNear(m_snapshot.score().loss);
    }

    bool showsLaterWeights() const
    {
        return canRunInWindow(m_page) && showsWeights() && !m_readout.hides(Part::Weights);
    }

private:
    bool showsWeights() const
    {
        return contains(m_panels, Panel::Weights) || contains(m_panels, Panel::Network)
               || contains(m_panels, Panel::Arithmetic)
               || m_snapshot.setup().training.goesRowByRow();
    }

    bool isInText(const QString &name) const
    {
        bool isFound = false;
        Page page = m_page;
        forEachText(page, [&](const QString &text, const QString &) {
            isFound = isFound || text.contains(u'{' + name + u'}');
        });
        return isFound;
    }

    const Page &m_page;
    Snapshot m_snapshot;
    Readout m_readout;
    std::vector<Panel> m_panels;
};

bool showsAnswer(const Task &task, const StudentsView &view)
{
    if (task.as<PredictStepTask>())
        return view.showsLaterWeights();
    return std::ranges::any_of(task.blanks(), [&](const TaskBlank &blank) {
        return blank.answer
                   ? view.showsNumber(*blank.answer,
                                      task.as<NumbersTask>()->tolerance.value_or(kUsualTolerance))
                   : view.showsQuantity(blank.quantity);
    });
}

// Empty for a page that gives nothing away.
QString weakness(PageTask task, const Page &copy)
{
    const Page &page = task.page;
    for (int variant = 0; variant < int(page.variants.size()); ++variant) {
        if (!task->needsAnswer()
            && checkTask(task, {.variant = variant}).status == Outcome::Status::Solved)
            return Tr::tr("%1 starts solved.");
        if (!task->hasBlanks() || !showsAnswer(*task, StudentsView(copy, variant)))
            continue;
        if (task->as<PredictStepTask>())
            return Tr::tr("%1 shows its own answer to a student who steps forward. Hide its "
                          "controls until it is answered.");
        return Tr::tr("%1 shows its own answer. Hide its outputs or weights until it is answered.");
    }
    return task->after.isEmpty()
               ? QString()
               : Tr::tr("%1 loses the text after its task, which could explain the answer. Put "
                        "what a later task needs into its question.");
}

// Another page that has the same data and network, and hides less.
std::optional<int> pageShowingAnswer(PageTask task, const Lesson &copy)
{
    const Page &page = task.page;
    for (int index = 0;
         task->hasBlanks() && !page.hasTask(&Task::personal) && index < int(copy.pages.size());
         ++index) {
        const Page &other = copy.pages[index];
        for (int variant = 0; variant < int(other.variants.size()); ++variant) {
            const Setup &shown = other.variants[variant].setup;
            const bool isSame = std::ranges::any_of(page.variants, [&](const Variant &asked) {
                return asked.setup.network == shown.network
                       && haveSameRows(*asked.setup.data, *shown.data)
                       && (!task->as<PredictStepTask>() || asked.setup.training == shown.training);
            });
            if (isSame && !other.hasTask(&Task::personal)
                && showsAnswer(*task, StudentsView(other, variant)))
                return index;
        }
    }
    return std::nullopt;
}

} // namespace

QStringList reviewForStudents(const Lesson &lesson)
{
    if (isForStudents(lesson))
        throw Error(Tr::tr(
            "This is already a students’ copy or a hand-in. Make copies from your own file."));
    const Lesson copy = forStudents(lesson).lesson;
    QStringList remarks;
    for (int index = 0; index < int(lesson.pages.size()); ++index) {
        const Page &page = lesson.pages[index];

        if (const QString fault = keyFault(page); !fault.isEmpty() && page.hasTask(&Task::personal))
            throw Error(Tr::tr("%1: %2").arg(placeOf(lesson, index), fault));
        for (const PageTask task : tasksOf(page)) {
            if (const QString pattern = weakness(task, copy.pages[index]); !pattern.isEmpty())
                remarks << pattern.arg(placeOf(lesson, index));
            else if (const std::optional<int> other = pageShowingAnswer(task, copy))
                remarks << Tr::tr("%1 asks for numbers that %2 shows.")
                               .arg(placeOf(lesson, index), placeOf(lesson, *other));
        }
    }
    remarks.removeDuplicates();
    return remarks;
}

QStringList unkeptStarts(const Workbook &workbook)
{
    QStringList remarks;
    for (int index = 0; index < int(workbook.work.size()); ++index) {
        const Page &page = workbook.lesson.pages[index];
        const Work &work = workbook.work[index];
        const bool isChanged = std::ranges::any_of(work.runs, [&](const auto &run) {
            return run.second->start() != questionOf(page, work, run.first);
        });
        // A teacher who has solved the task was trying it, not setting it up.
        if (isChanged && !isTicked(page, work) && page.hasAuthoredStart())
            remarks << Tr::tr("%1 starts from its own weights and data, not from those that you "
                              "have tried on it. The editor can make those the start.")
                           .arg(placeOf(workbook.lesson, index));
    }
    return remarks;
}

} // namespace plab
