#include "lessons/widgets/figureview.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/drawnanswer.h"
#include "lessons/widgets/focusring.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/screenreader.h"

#include <QAccessible>
#include <QMouseEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace plab {

namespace {

constexpr double kZoomStep = 1.2;

bool hasSameParts(const Setup &a, const Setup &b)
{
    return a.network.hasShapeOf(b.network) && a.data->rawInputs() == b.data->rawInputs();
}

} // namespace

FigureView::FigureView(Experiment &experiment, std::unique_ptr<Figure> figure)
    : PanelBody(experiment, std::move(figure)), m_entry(new WeightEntry(*this))
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::TabFocus);
    m_sinceStep.start();
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setEasingCurve(QEasingCurve::InOutSine);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_motion, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
    experiment.watch(this, [this] { takeChange(); });
    connect(&experiment, &Experiment::focusChanged, this, qOverload<>(&QWidget::update));
    m_descriptionTimer.setSingleShot(true);
    m_descriptionTimer.setInterval(400);
    connect(&m_descriptionTimer, &QTimer::timeout, this, [this] {
        QAccessibleEvent event(this, QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&event);
    });
}

void FigureView::takeChange()
{
    constexpr int kMotionMs = 650;
    const Readout readout = experiment().readout();
    const Snapshot &now = readout.snapshot;
    const std::tuple step{now.run().position(), now.view().beat, now.view().row};
    if (std::exchange(m_step, step) != step) {
        // Steps that come quickly get a quicker motion, so that each is seen to end.
        m_motion.stop();
        m_motion.setDuration(int(std::clamp<qint64>(m_sinceStep.restart() * 3 / 4, 1, kMotionMs)));
        if (isVisible() && experiment().isAnimated() && !readout.isRushing
            && figure().moves(readout))
            m_motion.start();
    }

    const std::optional<Recipe> &recipe = now.data().source().recipe;
    const std::tuple plotted{experiment().work().variant, now.view().axes, now.data().rawInputs(),
                             recipe ? recipe->preset : std::get<3>(m_plotted)};
    if (std::exchange(m_plotted, plotted) != plotted && m_zoom)
        m_zoom->restore();
    showZoom();
}

void FigureView::takeAnswersAs(Panel panel)
{
    m_panel = panel;
    connect(&experiment(), &Experiment::drawingRequested, this, [this](Panel wanted) {
        if (wanted == m_panel)
            setFocus(Qt::TabFocusReason);
    });
}

std::optional<PageTask> FigureView::taskAt(QPointF point) const
{
    const std::optional<int> task = m_panel ? experiment().drawingTask(*m_panel) : std::nullopt;
    if (task && m_description.viewport
        && m_description.viewport->area.adjusted(-8, -8, 8, 8).contains(point))
        return PageTask{experiment().page(), *task};
    return std::nullopt;
}

void FigureView::letGo()
{
    m_gesture.reset();
    m_drawing = {};
}

void FigureView::restoreZoom()
{
    if (m_zoom) {
        m_zoom->restore();
        if (isTurned())
            experiment().look(figure().restored(experiment().snapshot()->view()));
        showZoom();
    }
}

bool FigureView::isTurned() const
{
    const View &view = experiment().snapshot()->view();
    return figure().restored(view) != view;
}

void FigureView::showZoom()
{
    outdate();
    const bool isAstray = m_zoom && (m_zoom->isZoomed() || isTurned());
    if (std::exchange(m_isAstray, isAstray) != isAstray)
        emit zoomChanged(isAstray);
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

void FigureView::paint(QPainter &painter, double motion)
{
    Scene shown = scene();
    shown.motion = motion;
    shown.pointer = m_pointer;
    shown.description = &(m_description = {});
    shown.hasKeyboard = m_hasKeyboard;
    m_painted = experiment().snapshot();
    // The description is of where the motion ends.
    m_isOutdated = motion < 1;
    const QRectF room = m_keyPointer.roomIn(rect(), shown.style);
    figure().paint(painter, room, shown);
    if (m_panel)
        paintDrawnAnswers(painter, experiment().page(), experiment().work(), *m_panel, shown,
                          experiment().drawingTask(*m_panel));
    if (!m_hasKeyboard)
        return;
    m_keyPointer.follow(m_description);
    // The pointer has only now appeared, and its caption needs room.
    if (room != m_keyPointer.roomIn(rect(), shown.style)) {
        painter.fillRect(rect(), palette().base());
        return paint(painter, motion);
    }
    m_keyPointer.paint(painter, m_description, rect(), shown.style, isHolding());
}

void FigureView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    // Qt uses its fast path for thin lines only if the painter has a clip rectangle.
    painter.setClipRect(rect());
    paint(painter,
          m_motion.state() == QAbstractAnimation::Running ? m_motion.currentValue().toDouble() : 1);
}

// A figure that is scrolled out of sight gets no paint event.
void FigureView::bringUpToDate()
{
    if (!m_isOutdated || !isVisible())
        return;
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    paint(painter, 1);
}

QString FigureView::description()
{
    bringUpToDate();
    const bool hasPointer = m_hasKeyboard && !m_description.stops.empty();
    return m_description.text()
           + (hasPointer ? u'\n' + KeyPointer::instructions(isHolding()) : QString())
           + (m_hasKeyboard && canZoom() ? u'\n'
                                               + Tr::tr("Plus and minus zoom, Ctrl with an arrow "
                                                        "pans, and 0 restores the view.")
                                         : QString());
}

std::optional<Gesture> FigureView::gestureAt(QPointF point) const
{
    if (!m_painted || !hasSameParts(m_painted->setup(), experiment().setup()))
        return std::nullopt;
    const Readout readout = experiment().readout();
    const Concealment &concealment = readout.concealment;
    const std::optional<WeightId> weight = figure().focusAt(point).weight;
    std::optional<Gesture> gesture = figure().gestureAt(point, readout);
    const bool isBarred =
        concealment.hides(Part::Controls) || (weight && concealment.hides(*weight));
    return gesture && !gesture->look && isBarred ? std::nullopt : gesture;
}

void FigureView::follow(QPointF point)
{
    if (m_gesture->look)
        return experiment().look(m_gesture->look(experiment().snapshot()->view(), point));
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
    if (const std::optional<PageTask> task = taskAt(point)) {
        m_drawing =
            [this, index = task->index, name = experiment().newGesture(),
             drag =
                 DrawnAnswer(*task, experiment().work(), *m_description.viewport).dragFrom(point)](
                QPointF pointer) { experiment().setMarks(index, drag(pointer), name); };
        return m_drawing(point);
    }
    if (const std::optional<Position> position = figure().positionAt(point))
        emit seekRequested(*position);
    m_gesture = gestureAt(point);
    m_gestureName = experiment().newGesture();
    if (m_gesture && m_gesture->actsOnPress)
        follow(point);
    else if (const Focus focus = figure().focusAt(point);
             !m_gesture || !m_gesture->look || focus.row)
        select(focus);
}

void FigureView::pointAt(QPointF point)
{
    if (m_drawing)
        return m_drawing(point);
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
    const QPointF point = event->position();
    if (!m_entry->finish())
        return;
    // Where a plain drag has another use, the middle button or Shift pans.
    const bool wantsPan =
        event->button() == Qt::MiddleButton || event->modifiers() & Qt::ShiftModifier;
    if (canZoom()
        && (wantsPan
            || (event->button() == Qt::LeftButton && !gestureAt(point) && !taskAt(point)))) {
        m_pan = Pan{*m_description.viewport, point, wantsPan};
    } else if (event->button() == Qt::LeftButton) {
        press(point);
        // A number that is typed next goes to that weight.
        if (const std::optional<WeightId> weight = figure().focusAt(point).weight;
            weight && figure().placeOf(*weight))
            setFocus();
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent *)
{
    if (const std::optional<Pan> pan = std::exchange(m_pan, std::nullopt); pan && !pan->hasMoved)
        press(pan->start);
    letGo();
}

void FigureView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (const std::optional<WeightId> weight = figure().focusAt(point).weight;
        weight && figure().placeOf(*weight))
        m_entry->open(*weight);
    else if (const std::optional<Gesture> gesture = gestureAt(point);
             m_isAstray && (!gesture || gesture->look))
        restoreZoom();
    else
        mousePressEvent(event);
}

// In a page that has to scroll, the wheel is the page's unless Ctrl is held.
void FigureView::wheelEvent(QWheelEvent *event)
{
    bool scrollsPage = false;
    for (const QWidget *above = parentWidget(); above && !scrollsPage;
         above = above->parentWidget()) {
        const auto *area = qobject_cast<const QScrollArea *>(above);
        scrollsPage = area && area->verticalScrollBar()->maximum() > 0;
    }
    bringUpToDate();
    if (!canZoom() || isHolding() || m_pan
        || (scrollsPage && !(event->modifiers() & Qt::ControlModifier)))
        return event->ignore();
    m_zoom->zoom(*m_description.viewport, event->position(),
                 std::pow(kZoomStep, event->angleDelta().y() / 120.0));
    showZoom();
}

bool FigureView::zoomByKey(const QKeyEvent &event)
{
    if (!canZoom() || isHolding())
        return false;
    const int key = event.key();
    const Viewport &viewport = *m_description.viewport;
    const QPointF step(int(key == Qt::Key_Left) - int(key == Qt::Key_Right),
                       int(key == Qt::Key_Up) - int(key == Qt::Key_Down));
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        m_zoom->zoom(viewport, m_keyPointer.place(),
                     key == Qt::Key_Minus ? 1 / kZoomStep : kZoomStep);
    else if (!step.isNull() && event.modifiers() & Qt::ControlModifier)
        m_zoom->pan(viewport, step * viewport.area.width() / 10);
    else if (key == Qt::Key_0)
        restoreZoom();
    else
        return false;
    showZoom();
    return true;
}

bool FigureView::typeWeight(const QKeyEvent &event)
{
    const bool beginsNumber =
        event.text().size() == 1 && QStringView(u"0123456789+-−.,").contains(event.text());
    const std::optional<WeightId> weight = m_hasKeyboard
                                               ? figure().focusAt(m_keyPointer.place()).weight
                                               : experiment().snapshot()->view().weight;
    if ((!beginsNumber && event.key() != Qt::Key_F2) || !weight || !figure().placeOf(*weight))
        return false;
    m_entry->open(*weight, beginsNumber ? event.text() : QString());
    return true;
}

void FigureView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (m_pan) {
        m_pan->hasMoved = m_pan->hasMoved || (point - m_pan->start).manhattanLength() > 4;
        if (m_pan->hasMoved) {
            setCursor(Qt::ClosedHandCursor);
            m_zoom->pan(m_pan->viewport, point - m_pan->start);
            showZoom();
        }
        return;
    }
    if (isHolding() && event->buttons() == Qt::NoButton) // The keys are dragging.
        return;
    pointAt(point);
    if (isHolding())
        return;
    if (taskAt(point)) {
        setToolTip({});
        return setCursor(Qt::CrossCursor);
    }
    const std::optional<Gesture> gesture = gestureAt(point);
    const bool isOnWeight = gesture && !gesture->look && experiment().focus().weight;
    setToolTip(isOnWeight ? Tr::tr("Click and type a number, or drag up or down.")
               : gesture && (gesture->look || (gesture->actsOnPress && !canZoom()))
                   ? gesture->description
               : gesture && m_isAstray ? Tr::tr("Hold Shift to pan from here.")
                                       : QString());
    if (gesture && !gesture->actsOnPress)
        setCursor(gesture->look                 ? Qt::OpenHandCursor
                  : experiment().focus().weight ? Qt::SizeVerCursor
                                                : Qt::SizeAllCursor);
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
    if (zoomByKey(*event) || typeWeight(*event))
        return;
    const Action action = m_keyPointer.handle(*event, m_description, rect(), isHolding());
    if (action == Action::None)
        return PanelBody::keyPressEvent(event);
    if (action == Action::Press)
        press(m_keyPointer.place());
    // A gesture such as choosing a start ends with the press, and has no drag to follow.
    if (action == Action::Release || (m_gesture && m_gesture->restarts))
        letGo();
    if (action != Action::Press)
        pointAt(m_keyPointer.place());
    update();
    bringUpToDate();
    announce(*this, action == Action::Press && isHolding()
                        ? KeyPointer::instructions(true)
                        : markup::toSpoken(m_keyPointer.whereabouts(m_description)));
}

void FigureView::focusInEvent(QFocusEvent *)
{
    m_hasKeyboard = FocusRing::isKeyboardInUse();
    outdate();
}

void FigureView::focusOutEvent(QFocusEvent *event)
{
    m_hasKeyboard = false;
    letGo();
    // It keeps its place while a weight is typed.
    if (m_entry->isHidden())
        m_keyPointer.vanish();
    stopPointing();
    PanelBody::focusOutEvent(event);
}

} // namespace plab
