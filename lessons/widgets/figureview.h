#pragma once

// The widget for every panel that is not a table.

#include "lessons/widgets/keypointer.h"
#include "lessons/widgets/panelbody.h"

#include <QTimer>

namespace plab {

// Paints a figure, and passes on pointing, clicks and drags, by mouse or by keys.
class FigureView : public PanelBody
{
    Q_OBJECT

public:
    FigureView(Experiment &experiment, std::unique_ptr<Figure> figure);

    // The figure as it is now, in words.
    QString description();

signals:
    void seekRequested(plab::Position position);

protected:
    void outdate() override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *) override { m_gesture.reset(); }
    void leaveEvent(QEvent *) override { stopPointing(); }
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void paint(QPainter &painter);
    void bringUpToDate();
    void press(QPointF point);
    void pointAt(QPointF point);
    void stopPointing();
    std::optional<Gesture> gestureAt(QPointF point) const;
    void follow(QPointF point);

    std::optional<QPointF> m_pointer;
    std::optional<Gesture> m_gesture;
    QString m_gestureName;
    // A figure answers from its last painting, which an edit may have outdated.
    SnapshotPtr m_painted;
    bool m_isOutdated = true;
    bool m_hasKeyboard = false;
    FigureDescription m_description;
    KeyPointer m_keyPointer;
    QTimer m_descriptionTimer; // tells a screen reader once the figure has stopped changing
};

} // namespace plab
