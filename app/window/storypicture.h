#pragma once

// A button on the front page that shows a page of the course running by itself.

#include "lessons/content/lesson.h"
#include "lessons/plots/drawing/figure.h"

#include <QAbstractButton>
#include <QTimer>

namespace plab {

class StoryPicture : public QAbstractButton
{
public:
    // Without animation it shows the end of the page's run.
    StoryPicture(const Page &page, const QString &title, const QString &caption, bool isAnimated,
                 QWidget *parent);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint() * 0.6; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void advance();

    Run m_run;
    Position m_end;
    View m_view;
    int m_rest = 0; // ticks spent at the end
    std::unique_ptr<Figure> m_figure;
    QTimer m_timer;
};

} // namespace plab
