#include "lessons/document/experiment.h"

#include "core/network/reshape.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/narration.h"
#include "lessons/tasks/figurequestion.h"

namespace plab {

namespace {

bool isTickedAlike(const Page &page, const Work &a, const Work &b)
{
    return std::ranges::all_of(
        tasksOf(page), [&](PageTask task) { return a.answer(task.index) == b.answer(task.index); });
}

void requireRunnable(const Setup &setup)
{
    if (const std::optional<Flaw> flaw = findFlaw(setup))
        throw Error(flawInWords(*flaw, setup));
}

} // namespace

Experiment::Experiment(Document &document, int pageIndex, Display display,
                       std::optional<int> variant)
    : m_document(document), m_pageIndex(pageIndex), m_display(std::move(display)),
      m_variant(variant)
{
    connect(&document, &Document::workChanged, this, [this](int page) {
        if (page == m_pageIndex)
            publish();
    });
    connect(&document, &Document::replaying, this, [this] { emit interrupted(false); });
    publish();
}

std::unique_ptr<Experiment> Experiment::makeCompanion() const
{
    return page().compare ? std::make_unique<Experiment>(m_document, m_pageIndex, m_display,
                                                         *page().compare - 1)
                          : nullptr;
}

Work Experiment::stored(Work work) const
{
    work.variant = m_variant ? m_document.work(m_pageIndex).variant : work.variant;
    return work;
}

void Experiment::setRushing(bool isRushing)
{
    if (std::exchange(m_isRushing, isRushing) != isRushing)
        emit changed();
}

void Experiment::evaluate(const Work &work)
{
    const auto found = work.runs.find(work.variant);
    const std::tuple subject{work.variant, work.draws,
                             found == work.runs.end() ? nullptr : found->second};
    if (page().variants.empty() || (m_results && subject == m_evaluated))
        return;
    m_evaluated = subject;
    m_evaluation.cancel();
    const Run run = runOf(page(), work);
    if (costOfResults(run, page().pace) <= kCostPerFrame) {
        m_results = resultsOf(run, page().pace);
        return;
    }
    m_results = unknownResults(run.setup());
    m_evaluation.start(
        [run, pace = page().pace](const CancelCheck &checkCancelled) {
            return resultsOf(run, pace, checkCancelled);
        },
        [this](ResultsPtr results) {
            m_results = std::move(results);
            takeLateResult();
        });
}

// A worker's result may solve the task. The tick is then added without a step on the undo stack.
void Experiment::takeLateResult()
{
    Work next = judged(work());
    if (isTickedAlike(page(), next, work()))
        return publish();
    m_document.changeQuietly(m_pageIndex, std::move(next));
}

Outcome Experiment::outcomeOf(PageTask task, const Work &work)
{
    auto &slow = m_slowOutcomes[task.index];
    const double cost = costOfCheck(task, work);
    if (cost <= kCostPerFrame) {
        // A slow verdict earns its tick when it arrives, so one that is kept could not give it.
        slow.clear();
        return checkTask(task, work, format(), m_results);
    }
    const Answer &answer = work.answer(task.index);
    const Outcome *known =
        slow.of(runOf(page(), work).start(),
                {work.answeredVariant(task.index), work.draws, answer.entries, answer.marks}, cost,
                {[this] { takeLateResult(); }},
                [page = page(), index = task.index, work, format = format()](const CancelCheck &) {
                    return checkTask({page, index}, work, format);
                });
    return known ? *known : Outcome{.feedback = Tr::tr("Computing…")};
}

Work Experiment::judged(Work work)
{
    return m_variant
               ? work
               : withTicks(page(), std::move(work), std::bind_front(&Experiment::outcomeOf, this));
}

void Experiment::publish()
{
    if (m_variant) {
        m_companionWork = m_document.work(m_pageIndex);
        m_companionWork.variant = *m_variant;
    }
    evaluate(work());
    const bool isCurrent =
        m_snapshot && m_snapshot->results() == m_results && work().view == m_snapshot->view();
    if (m_results && !isCurrent)
        m_snapshot =
            std::make_shared<Snapshot>(runOf(page(), work()), work().view, page().pace, m_results);
    m_outcomes.resize(page().tasks.size());
    for (const PageTask task : tasksOf(page()))
        m_outcomes[task.index] =
            !m_variant && isReached(task, work()) ? outcomeOf(task, work()) : Outcome();
    emit panelsMayChange();
    emit changed();
}

void Experiment::requireUnlocked(const Setup &next, const Setup &before) const
{
    const std::optional<ForbiddenChange> forbidden =
        enforcedPermissions(page()).forbiddenChange(before, next);
    if (forbidden == ForbiddenChange::Data)
        throw Error(Tr::tr("The data on this page is locked."));
    if (forbidden == ForbiddenChange::Shape)
        throw Error(Tr::tr("The network’s shape is locked on this page."));
    if (forbidden == ForbiddenChange::Weight)
        throw Error(Tr::tr("That would change a locked weight."));
}

Setup Experiment::withLocksKept(Setup setup) const
{
    const Setup given = questionOf(page(), work(), work().variant);
    const Permissions allowed = enforcedPermissions(page());
    for (const WeightId id : given.network.weightIds()) {
        if (!allowed.allows(id) && setup.network.contains(id))
            setup.network[id] = given.network[id];
    }
    setup.data = allowed.targets ? setup.data : given.data;
    return setup;
}

void Experiment::commit(Work work, const QString &description, const QString &gesture)
{
    evaluate(work);
    m_document.change(m_pageIndex, stored(judged(std::move(work))), description, gesture);
}

void Experiment::replaceWork(Work work, const QString &description, const QString &gesture)
{
    pause();
    commit(std::move(work), description, gesture);
}

void Experiment::watch(QObject *widget, const std::function<void()> &refresh) const
{
    connect(this, &Experiment::changed, widget, refresh);
    refresh();
}

void Experiment::setFocus(const Focus &focus)
{
    if (std::exchange(m_focus, focus) != focus)
        emit focusChanged();
}

void Experiment::setReminder(const QString &reminder)
{
    if (std::exchange(m_reminder, reminder) != reminder)
        emit reminderChanged();
}

void Experiment::look(const View &view)
{
    if (view == work().view)
        return;
    emit interrupted(true);
    Work next = work();
    next.view = view;
    m_document.changeQuietly(m_pageIndex, stored(std::move(next)));
}

void Experiment::setView(const View &view, const QString &description, const QString &gesture)
{
    emit interrupted(true);
    Work next = work();
    next.view = view;
    commit(std::move(next), description, gesture);
}

void Experiment::selectVariant(int variant)
{
    if (variant == work().variant)
        return;
    Work next = work();
    next.variant = variant;
    next.view.beat = 0;
    replaceWork(std::move(next), Tr::tr("Change tab"), "tab");
}

void Experiment::edit(const Setup &setup, const QString &description, const QString &gesture)
{
    if (setup == this->setup())
        return;
    requireRunnable(setup);
    requireUnlocked(setup, this->setup());
    // A run keeps playing through a change of settings or shape, but pauses for a weight or a
    // point.
    emit interrupted(
        !setup.network.hasShapeOf(this->setup().network)
        || (setup.network == this->setup().network && setup.data == this->setup().data));
    Run run = m_snapshot->run();
    run.edit(setup);
    Work next = work();
    next.setRun(std::move(run));
    commit(std::move(next), description, gesture);
}

void Experiment::restartWith(const Setup &setup, const QString &description, const QString &gesture)
{
    requireRunnable(setup);
    requireUnlocked(setup, questionOf(page(), work(), work().variant));
    Work next = work();
    next.setRun(Run(setup));
    next.view.beat = 0;
    next.view.row = -1;
    replaceWork(std::move(next), description, gesture);
}

Setup Experiment::rewound() const
{
    Setup start = setup();
    start.network = reshaped(m_snapshot->run().start().network, start.network.inputs(),
                             start.network.layers(), start.training.seed);
    return start;
}

void Experiment::reset()
{
    restartWith(withLocksKept(rewound()), Tr::tr("Reset"));
}

void Experiment::drawNewWeights()
{
    restartWith(withLocksKept(withNewWeights(setup())), Tr::tr("Draw new weights"));
}

void Experiment::restoreLessonValues()
{
    replaceWork({.variant = work().variant, .draws = work().draws, .answers = work().answers},
                Tr::tr("Restore the lesson’s values"));
}

void Experiment::restoreSolvingAttempt(int task)
{
    const Work &solving = *work().answer(task).solvedBy;
    Work next = work();
    next.variant = solving.variant;
    next.setRun(runOf(page(), solving));
    next.view.beat = 0;
    replaceWork(std::move(next), Tr::tr("Show my solution"));
}

void Experiment::advance(SnapshotPtr snapshot)
{
    Work next = work();
    next.view = m_variant ? next.view : snapshot->view();
    next.setRun(snapshot->run());
    m_evaluated = {next.variant, next.draws, next.runs[next.variant]};
    m_evaluation.cancel();
    m_results = snapshot->results();
    m_snapshot = std::move(snapshot);
    // A companion only follows, so undoing the main run's move takes it back too.
    if (m_variant)
        return m_document.changeQuietly(m_pageIndex, stored(std::move(next)));
    commit(std::move(next), Tr::tr("Move along the timeline"), "timeline");
}

std::optional<int> Experiment::drawingTask(Panel panel) const
{
    std::optional<int> found;
    for (const PageTask task : tasksOf(page())) {
        if (m_variant || !task->as<FigureTask>() || panelOf(*task) != panel
            || !isReached(task, work()))
            continue;
        if (task.index == m_chosenDrawing && (task->recorded || !isSolved(task, work())))
            return task.index;
        // Once an answer is recorded, the next press belongs to the next task.
        const bool isOpen =
            task->as<SketchCurveTask>() ? !isSolved(task, work()) : !isAnswered(task, work());
        if ((task->recorded || isOpen)
            && (!found || m_outcomes[*found].status == Outcome::Status::Recorded))
            found = task.index;
    }
    return found;
}

void Experiment::drawFor(int task)
{
    m_chosenDrawing = task;
    emit changed();
    emit drawingRequested(panelOf(page().tasks[task]));
}

void Experiment::setMarks(int task, std::vector<double> marks, const QString &gesture)
{
    Answer answer = work().answer(task);
    answer.marks = std::move(marks);
    answer.submitted = false;
    if (page().variants.size() > 1)
        answer.answeredOn = work().variant + 1;
    const bool wasOpen = m_outcomes[task].status == Outcome::Status::Open;
    setAnswer(task, answer, Tr::tr("Answer"), gesture);
    if (wasOpen && m_outcomes[task].status == Outcome::Status::Recorded && m_chosenDrawing) {
        m_chosenDrawing.reset();
        emit changed();
    }
}

void Experiment::setAnswer(int task, const Answer &answer, const QString &description,
                           const QString &gesture)
{
    if (answer == work().answer(task))
        return;
    Work next = work();
    next.answers[task] = answer;
    commit(std::move(next), description, gesture);
}

} // namespace plab
