#pragma once

// The widget for every panel that is not a table.

#include "lessons/widgets/keypointer.h"
#include "lessons/widgets/panelbody.h"
#include "lessons/widgets/plotzoom.h"
#include "lessons/widgets/weightentry.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QVariantAnimation>

namespace plab {

// Paints a figure, and passes on pointing, clicks and drags, by mouse or by keys.
class FigureView : public PanelBody
{
    Q_OBJECT

public:
    FigureView(Experiment &experiment, std::unique_ptr<Figure> figure);

    // The figure as it is now, in words.
    QString description();

    void finishEditing() override { m_entry->finish(); }
    // For a figure that has a range.
    void allowZoom() { m_zoom.emplace(figure()); }
    void restoreZoom();
    // Lets the tasks that name this panel be answered in it.
    void takeAnswersAs(Panel panel);

signals:
    void zoomChanged(bool isZoomed);

protected:
    void outdate() override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *) override { stopPointing(); }
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    // A press on the ground, which becomes a click unless the pointer then moves.
    struct Pan
    {
        Viewport viewport;
        QPointF start;
        bool hasMoved = false;
    };

    void takeChange();
    void paint(QPainter &painter, double motion);
    bool isTurned() const;
    bool canZoom() const { return m_zoom && m_description.viewport; }
    void showZoom();
    // These return whether the key was theirs.
    bool zoomByKey(const QKeyEvent &event);
    bool typeWeight(const QKeyEvent &event);
    void bringUpToDate();
    void press(QPointF point);
    void pointAt(QPointF point);
    void stopPointing();
    std::optional<Gesture> gestureAt(QPointF point) const;
    void follow(QPointF point);
    // The task that a press here would answer.
    std::optional<PageTask> taskAt(QPointF point) const;
    bool isHolding() const { return m_gesture || m_drawing; }
    void letGo();

    std::optional<QPointF> m_pointer;
    std::optional<PlotZoom> m_zoom;
    bool m_isAstray = false; // zoomed, panned or turned
    std::optional<Pan> m_pan;
    std::tuple<int, std::vector<int>, int, std::optional<Preset>>
        m_plotted; // a zoom ends when this changes
    WeightEntry *m_entry = nullptr;
    QVariantAnimation m_motion;
    QElapsedTimer m_sinceStep;
    std::tuple<Position, int, int> m_step; // the position, beat and row that were last shown
    std::optional<Gesture> m_gesture;
    QString m_gestureName;
    std::optional<Panel> m_panel;
    std::function<void(QPointF)> m_drawing; // of an answer
    // A figure answers from its last painting, which an edit may have outdated.
    SnapshotPtr m_painted;
    bool m_isOutdated = true;
    bool m_hasKeyboard = false;
    FigureDescription m_description;
    KeyPointer m_keyPointer;
    QTimer m_descriptionTimer; // tells a screen reader once the figure has stopped changing
};

} // namespace plab
