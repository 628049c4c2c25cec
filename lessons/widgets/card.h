#pragma once

// The background of a panel or a task.

#include <QWidget>

namespace plab {

// A rounded sheet of paper on the window's ground.
class Card : public QWidget
{
public:
    using QWidget::QWidget;

    // An invalid colour gives the usual faint edge.
    void setEdge(const QColor &colour);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QColor m_edge;
};

} // namespace plab
