#pragma once

// Shows a lesson full screen, for a lecture.

#include "lessons/page/experimentview.h"

namespace plab {

// A lesson on the whole screen, in large type, moved on by a clicker. It works on a copy that
// starts from the lesson's own values.
class Presenter : public QWidget
{
public:
    Presenter(const Lesson &lesson, int page, Display display, QWidget *parent);
    ~Presenter() override { delete m_slide; }

    int pageIndex() const { return m_pageIndex; }
    Experiment &experiment() const { return *m_experiment; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    int clicksOf(int page) const;
    void showPage(int page);
    void click(int direction);

    Document m_document;
    Display m_display;
    int m_pageIndex = 0;
    int m_clicks = 0;
    std::unique_ptr<Experiment> m_experiment;
    QWidget *m_slide = nullptr;
    ExperimentView *m_experimentView = nullptr;
};

} // namespace plab
