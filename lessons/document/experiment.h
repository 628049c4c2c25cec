#pragma once

#include "lessons/base/backgroundjob.h"
#include "lessons/document/document.h"
#include "lessons/explain/focus.h"
#include "lessons/explain/readout.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {

// The page on show. It publishes snapshots, and turns requests into steps of the document.
class Experiment : public QObject
{
    Q_OBJECT

public:
    Experiment(Document &document, int pageIndex, NumberFormat format = {});

    const Page &page() const { return m_document.page(m_pageIndex); }
    const Work &work() const { return m_document.work(m_pageIndex); }
    bool hasData() const { return m_snapshot != nullptr; }
    // These three need a page with data.
    const SnapshotPtr &snapshot() const { return m_snapshot; }
    const Setup &setup() const { return m_snapshot->setup(); }
    Readout readout() const
    {
        return {*m_snapshot, m_format, concealmentOf(page(), work()), page().notation};
    }
    // Unfinished while the snapshot's results are unknown. Once it has finished, catchUp()
    // publishes them without waiting for the event loop.
    QFuture<void> evaluation() const { return m_evaluation.future(); }
    void catchUp() { m_evaluation.deliver(); }
    const Outcome &outcome() const { return m_outcome; }
    const NumberFormat &format() const { return m_format; }
    const Focus &focus() const { return m_focus; }

    void setFormat(const NumberFormat &format);
    void setFocus(const Focus &focus);
    void look(const View &view);
    // The same, as a step that can be undone.
    void setView(const View &view, const QString &description, const QString &gesture = {});
    void selectVariant(int variant);
    // Stops the player, before something that needs the numbers to stay put.
    void pause() { emit interrupted(false); }

    // Takes effect at the present position. Throws Error for a setup that cannot run.
    void edit(const Setup &setup, const QString &description, const QString &gesture = {});
    // The same, but as the start of a new run.
    void restartWith(const Setup &setup, const QString &description, const QString &gesture = {});
    // The present data, layers and settings, with the weights that the run started from.
    Setup rewound() const;
    void reset();
    void drawNewWeights();
    void restoreLessonValues();
    void recordWeights();
    // Brings back the attempt that earned the tick.
    void restoreSolvingAttempt();
    // Shows a moment that the player has reached.
    void advance(SnapshotPtr snapshot);

    void setAnswer(const Answer &answer, const QString &description, const QString &gesture = {});
    // From withSolution(), which can take long.
    void showSolution(Work solved);
    void drawFreshExercise();

    // A name that no earlier drag has had.
    QString newGesture() { return QString::number(++s_gestures); }

signals:
    void changed();
    void focusChanged();
    // The run was changed by something other than the player.
    void interrupted(bool mayPlayOn);

private:
    void commit(Work work, const QString &description, const QString &gesture = {});
    void evaluate(const Work &work);
    Work judged(Work work) const;
    void publish();
    void requireUnlocked(const Setup &next, const Setup &before) const;
    Setup withLocksKept(Setup setup) const;

    static inline qint64 s_gestures = 0;

    Document &m_document;
    int m_pageIndex;
    NumberFormat m_format;
    SnapshotPtr m_snapshot;
    // The results are those of this variant, draw and run; an untouched run is null.
    std::tuple<int, int, std::shared_ptr<const Run>> m_evaluated;
    ResultsPtr m_results;
    LatestJob<ResultsPtr> m_evaluation;
    Outcome m_outcome;
    Focus m_focus;
};

} // namespace plab
