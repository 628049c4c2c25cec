#include "lessons/widgets/figureview.h"

#include "lessons/base/markup.h"
#include "lessons/widgets/focusring.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/screenreader.h"

#include <QAccessible>
#include <QMouseEvent>

namespace plab {

namespace {

bool hasSameParts(const Setup &a, const Setup &b)
{
    return a.network.hasShapeOf(b.network) && a.data->rawInputs() == b.data->rawInputs();
}

} // namespace

FigureView::FigureView(Experiment &experiment, std::unique_ptr<Figure> figure)
    : PanelBody(experiment, std::move(figure))
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::TabFocus);
    connect(&experiment, &Experiment::changed, this, &FigureView::outdate);
    connect(&experiment, &Experiment::focusChanged, this, qOverload<>(&QWidget::update));
    m_descriptionTimer.setSingleShot(true);
    m_descriptionTimer.setInterval(400);
    connect(&m_descriptionTimer, &QTimer::timeout, this, [this] {
        QAccessibleEvent event(this, QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&event);
    });
}

void FigureView::outdate()
{
    // An undo in mid-drag can take away what is being held.
    if (m_gesture && !hasSameParts(m_painted->setup(), experiment().setup()))
        m_gesture.reset();
    m_isOutdated = true;
    update();
    if (QAccessible::isActive())
        m_descriptionTimer.start();
}

void FigureView::paint(QPainter &painter)
{
    Scene shown = scene();
    shown.pointer = m_pointer;
    shown.description = &(m_description = {});
    shown.hasKeyboard = m_hasKeyboard;
    m_painted = experiment().snapshot();
    m_isOutdated = false;
    const QRectF room = m_keyPointer.roomIn(rect(), shown.style);
    figure().paint(painter, room, shown);
    if (!m_hasKeyboard)
        return;
    m_keyPointer.follow(m_description);
    // The pointer has only now appeared, and its caption needs room.
    if (room != m_keyPointer.roomIn(rect(), shown.style)) {
        painter.fillRect(rect(), palette().base());
        return paint(painter);
    }
    m_keyPointer.paint(painter, m_description, rect(), shown.style, m_gesture.has_value());
}

void FigureView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    // Qt uses its fast path for thin lines only if the painter has a clip rectangle.
    painter.setClipRect(rect());
    paint(painter);
}

// A figure that is scrolled out of sight gets no paint event.
void FigureView::bringUpToDate()
{
    if (!m_isOutdated || !isVisible())
        return;
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    paint(painter);
}

QString FigureView::description()
{
    bringUpToDate();
    const bool hasPointer = m_hasKeyboard && !m_description.stops.empty();
    return m_description.text()
           + (hasPointer ? u'\n' + KeyPointer::instructions(m_gesture.has_value()) : QString());
}

std::optional<Gesture> FigureView::gestureAt(QPointF point) const
{
    if (!m_painted || !hasSameParts(m_painted->setup(), experiment().setup()))
        return std::nullopt;
    const Readout readout = experiment().readout();
    const Concealment &concealment = readout.concealment;
    const std::optional<WeightId> weight = figure().focusAt(point).weight;
    if (concealment.hides(Part::Controls) || (weight && concealment.hides(*weight)))
        return std::nullopt;
    return figure().gestureAt(point, readout);
}

void FigureView::follow(QPointF point)
{
    const bool isApplied = tryEdit(*this, QRect(point.toPoint(), QSize(1, 12)), [this, point] {
        const Setup setup = m_gesture->apply(experiment().setup(), point);
        const QString description = m_gesture->description;
        if (m_gesture->restarts)
            experiment().restartWith(setup, description, m_gestureName);
        else
            experiment().edit(setup, description, m_gestureName);
    });
    if (!isApplied)
        m_gesture.reset();
}

void FigureView::press(QPointF point)
{
    if (const std::optional<Position> position = figure().positionAt(point))
        emit seekRequested(*position);
    m_gesture = gestureAt(point);
    m_gestureName = experiment().newGesture();
    if (m_gesture && m_gesture->actsOnPress)
        follow(point);
    else
        select(figure().focusAt(point));
}

void FigureView::pointAt(QPointF point)
{
    if (m_gesture)
        return follow(point);
    m_pointer = point;
    experiment().setFocus(figure().focusAt(point));
    if (figure().followsPointer())
        update();
}

void FigureView::stopPointing()
{
    m_pointer.reset();
    experiment().setFocus({});
    if (figure().followsPointer())
        update();
}

void FigureView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        press(event->position());
}

void FigureView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (m_gesture && event->buttons() == Qt::NoButton) // The keys are dragging.
        return;
    pointAt(point);
    if (m_gesture)
        return;
    const std::optional<Gesture> gesture = gestureAt(point);
    if (gesture && !gesture->actsOnPress)
        setCursor(experiment().focus().weight ? Qt::SizeVerCursor : Qt::SizeAllCursor);
    else
        setCursor(gesture || figure().positionAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void FigureView::keyPressEvent(QKeyEvent *event)
{
    using Action = KeyPointer::Action;
    // Some screen readers move the focus themselves, with no Tab.
    if (event->key() == Qt::Key_PageDown && !std::exchange(m_hasKeyboard, true))
        return outdate();
    bringUpToDate();
    const Action action = m_keyPointer.handle(*event, m_description, rect(), m_gesture.has_value());
    if (action == Action::None)
        return PanelBody::keyPressEvent(event);
    if (action == Action::Press)
        press(m_keyPointer.place());
    // A gesture such as choosing a start ends with the press, and has no drag to follow.
    if (action == Action::Release || (m_gesture && m_gesture->restarts))
        m_gesture.reset();
    if (action != Action::Press)
        pointAt(m_keyPointer.place());
    update();
    bringUpToDate();
    announce(*this, action == Action::Press && m_gesture
                        ? KeyPointer::instructions(true)
                        : markup::toPlain(m_keyPointer.whereabouts(m_description)));
}

void FigureView::focusInEvent(QFocusEvent *)
{
    m_hasKeyboard = FocusRing::isKeyboardInUse();
    outdate();
}

void FigureView::focusOutEvent(QFocusEvent *event)
{
    m_hasKeyboard = false;
    m_gesture.reset();
    m_keyPointer.vanish();
    stopPointing();
    PanelBody::focusOutEvent(event);
}

} // namespace plab
