#include "figureview.h"

#include "refusal.h"

#include <QMouseEvent>

namespace plab {

FigureView::FigureView(Experiment &experiment, std::unique_ptr<Figure> figure)
    : PanelBody(experiment, std::move(figure))
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setLayoutDirection(Qt::LeftToRight);
    connect(&experiment, &Experiment::changed, this, qOverload<>(&QWidget::update));
    connect(&experiment, &Experiment::focusChanged, this, qOverload<>(&QWidget::update));
}

void FigureView::paintEvent(QPaintEvent *)
{
    Scene shown = scene();
    shown.pointer = m_pointer;
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_painted = experiment().snapshot();
    figure().paint(painter, rect(), shown);
}

std::optional<Gesture> FigureView::gestureAt(QPointF point) const
{
    if (!m_painted || !m_painted->network().hasShapeOf(experiment().setup().network))
        return std::nullopt;
    const Concealment concealment = experiment().readout().concealment;
    const std::optional<WeightId> weight = figure().focusAt(point).weight;
    if (concealment.hides(Part::Controls) || (weight && concealment.hides(*weight)))
        return std::nullopt;
    return figure().gestureAt(point, *experiment().snapshot());
}

void FigureView::follow(QPointF point)
{
    const bool isApplied = tryEdit(*this, QRect(point.toPoint(), QSize(1, 12)), [this, point] {
        const Setup setup = m_gesture->apply(experiment().setup(), point);
        if (m_gesture->restarts)
            experiment().restartWith(setup, m_gesture->description, m_gestureName);
        else
            experiment().edit(setup, m_gesture->description, m_gestureName);
    });
    if (!isApplied)
        m_gesture.reset();
}

void FigureView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (const std::optional<Position> position = figure().positionAt(event->position()))
        emit seekRequested(*position);
    m_gesture = gestureAt(event->position());
    m_gestureName = experiment().newGesture();
    if (m_gesture && m_gesture->actsOnPress)
        follow(event->position());
    else
        select(figure().focusAt(event->position()));
}

void FigureView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (m_gesture && m_painted->network().hasShapeOf(experiment().setup().network))
        return follow(point);
    m_pointer = point;
    experiment().setFocus(figure().focusAt(point));
    const std::optional<Gesture> gesture = gestureAt(point);
    if (gesture && !gesture->actsOnPress)
        setCursor(experiment().focus().weight ? Qt::SizeVerCursor : Qt::SizeAllCursor);
    else
        setCursor(gesture || figure().positionAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (figure().followsPointer())
        update();
}

void FigureView::mouseReleaseEvent(QMouseEvent *)
{
    m_gesture.reset();
}

void FigureView::leaveEvent(QEvent *)
{
    m_pointer.reset();
    experiment().setFocus({});
    if (figure().followsPointer())
        update();
}

} // namespace plab
