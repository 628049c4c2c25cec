#pragma once

#include "panelbody.h"

namespace plab {

// Paints a figure, and passes on pointing, clicks and drags.
class FigureView : public PanelBody
{
    Q_OBJECT

public:
    FigureView(Experiment &experiment, std::unique_ptr<Figure> figure);

signals:
    void seekRequested(plab::Position position);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    std::optional<Gesture> gestureAt(QPointF point) const;
    void follow(QPointF point);

    std::optional<QPointF> m_pointer;
    std::optional<Gesture> m_gesture;
    QString m_gestureName;
    // A figure answers from its last painting, which an edit may have outdated.
    SnapshotPtr m_painted;
};

} // namespace plab
