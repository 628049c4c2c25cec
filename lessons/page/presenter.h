#pragma once

// Shows a lesson full screen, for a lecture.

#include "lessons/page/experimentview.h"

#include <QTimer>

namespace plab {

class RichText;

// A lesson on the whole screen, in large type, moved on by a clicker. It works on a copy that
// starts from the lesson's own values.
class Presenter : public QWidget
{
    Q_OBJECT

public:
    Presenter(const Lesson &lesson, int page, Display display, QWidget *parent);
    ~Presenter() override { delete m_slide; }

    int pageIndex() const { return m_pageIndex; }
    Experiment &experiment() const { return *m_experiment; }

signals:
    // With the page that was reached.
    void ended(int page);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *) override { emit ended(m_pageIndex); }
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    // Where the words stand.
    enum class Layout { Above, BesideSquare, WithColumn };

    int clicksOf(int page) const;
    void showPage(int page);
    void click(int direction);
    void goTo(int page, int clicks);
    RichText *createCaption(bool hasColumn);
    QLayout *createHeading(Layout layout);
    // They lie over the foot of the slide for as long as the mouse moves.
    void showControls();

    Document m_document;
    Display m_display;
    int m_pageIndex = 0;
    int m_clicks = 0;
    std::unique_ptr<Experiment> m_experiment;
    QWidget *m_slide = nullptr;
    QWidget *m_blank = nullptr;
    QTimer m_controlsTimer;
    ExperimentView *m_experimentView = nullptr;
};

} // namespace plab
