#pragma once

// The model behind the page on show. Widgets read from it and send their edits to it.

#include "lessons/content/unfolding.h"
#include "lessons/document/document.h"
#include "lessons/explain/backgroundvalue.h"
#include "lessons/explain/focus.h"
#include "lessons/explain/readout.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {

// The user's preferences that a page follows.
struct Display
{
    NumberFormat format;
    bool isAnimated = true; // if not, playing goes straight to the end of the timeline
};

// The page on show. It publishes snapshots, and turns requests into steps of the document.
class Experiment : public QObject
{
    Q_OBJECT

public:
    // With a variant, it is the companion of the page's main experiment: it shows that variant
    // whatever
    // tab is open, and judges no task.
    Experiment(Document &document, int pageIndex, Display display = {},
               std::optional<int> variant = {});
    // The variant that the page sets beside the others, if it has one.
    std::unique_ptr<Experiment> makeCompanion() const;

    const Page &page() const { return m_document.page(m_pageIndex); }
    const Work &work() const { return m_variant ? m_companionWork : m_document.work(m_pageIndex); }
    bool hasData() const { return m_snapshot != nullptr; }
    // These three need a page with data.
    const SnapshotPtr &snapshot() const { return m_snapshot; }
    const Setup &setup() const { return m_snapshot->setup(); }
    Readout readout() const
    {
        return {*m_snapshot, m_display.format, concealmentOf(page(), work()),
                notationOf(page(), work()), m_isRushing};
    }
    // Waits until the snapshot's results are known.
    void finishResults(const Waiter &wait = {}) { m_evaluation.finish(wait); }
    const Outcome &outcome(int task) const { return m_outcomes[task]; }
    const NumberFormat &format() const { return m_display.format; }
    bool isAnimated() const { return m_display.isAnimated; }
    // Calls the function now, and after every change for as long as the widget lives.
    void watch(QObject *widget, const std::function<void()> &refresh) const;

    const Focus &focus() const { return m_focus; }

    void setFocus(const Focus &focus);
    // What the step in focus takes from earlier ones, which may have scrolled out of sight. In
    // markup.
    const QString &reminder() const { return m_reminder; }
    void setReminder(const QString &reminder);
    // Changes the view, with no step on the undo stack.
    void look(const View &view);
    // The same, as a step that can be undone.
    void setView(const View &view, const QString &description, const QString &gesture = {});
    void selectVariant(int variant);
    // Stops the player.
    void pause() { emit interrupted(false); }

    // Changes the setup at the run's present position. Throws Error for a setup that cannot run.
    void edit(const Setup &setup, const QString &description, const QString &gesture = {});
    // The same, but as the start of a new run.
    void restartWith(const Setup &setup, const QString &description, const QString &gesture = {});
    // The present data, layers and settings, with the weights that the run started from.
    Setup rewound() const;
    void reset();
    void drawNewWeights();
    void restoreLessonValues();
    // Brings back the attempt that earned the tick.
    void restoreSolvingAttempt(int task);
    // Says whether the run plays too fast for single steps to be followed.
    void setRushing(bool isRushing);
    // Shows a moment that the player has reached.
    void advance(SnapshotPtr snapshot);

    // The task that a press in this panel answers, if any.
    std::optional<int> drawingTask(Panel panel) const;
    void drawFor(int task);
    void setMarks(int task, std::vector<double> marks, const QString &gesture);
    void setAnswer(int task, const Answer &answer, const QString &description,
                   const QString &gesture = {});
    // Pauses, and makes this the page's work, as one step that can be undone.
    void replaceWork(Work work, const QString &description, const QString &gesture = {});

    // A name that no earlier drag has had.
    QString newGesture() { return m_document.newGesture(); }

signals:
    // Comes before changed(), so that a panel which no longer suits the new snapshot can be removed
    // before it is asked to show it.
    void panelsMayChange();
    void changed();
    void focusChanged();
    void reminderChanged();
    // The panel's figure should take the keyboard.
    void drawingRequested(Panel panel);
    // The run was changed by something other than the player.
    void interrupted(bool mayPlayOn);

private:
    void commit(Work work, const QString &description, const QString &gesture = {});
    void evaluate(const Work &work);
    Outcome outcomeOf(PageTask task, const Work &work);
    Work judged(Work work);
    // As the document keeps it: with the main experiment's tab open.
    Work stored(Work work) const;
    void takeLateResult();
    void publish();
    void requireUnlocked(const Setup &next, const Setup &before) const;
    Setup withLocksKept(Setup setup) const;

    Document &m_document;
    int m_pageIndex = 0;
    Display m_display;
    std::optional<int> m_variant;
    Work m_companionWork; // the page's work, with that variant open
    bool m_isRushing = false;
    SnapshotPtr m_snapshot;
    // The results are those of this variant, draw and run; an untouched run is null.
    std::tuple<int, int, std::shared_ptr<const Run>> m_evaluated;
    ResultsPtr m_results;
    BackgroundJob<ResultsPtr> m_evaluation;
    std::vector<Outcome> m_outcomes;
    // By task. The subject is the tab that was answered on, the draw, the entries and the marks.
    std::map<int, BackgroundValue<Outcome,
                                  std::tuple<int, int, std::vector<QString>, std::vector<double>>>>
        m_slowOutcomes;
    std::optional<int> m_chosenDrawing;
    Focus m_focus;
    QString m_reminder;
};

} // namespace plab
