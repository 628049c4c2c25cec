#pragma once

#include "lessons/explain/backgroundvalue.h"
#include "lessons/explain/focus.h"
#include "lessons/explain/readout.h"
#include "lessons/plots/drawing/figuredescription.h"
#include "lessons/plots/drawing/style.h"

#include <functional>

namespace plab {

// All that a figure is painted from.
struct Scene : Readout
{
    const Style &style;
    Focus focus;
    std::optional<QPointF> pointer;
    // On screen, its notify asks for a repaint. An export has none, and waits for what is slow.
    Delivery delivery;
    double pixelsPerUnit = 1;
    QStringList axisTitles;    // an export's own, where they are not empty
    bool leavesBlanks = false; // hidden cells are empty, to be filled in by hand
    FigureDescription *description = nullptr;
    bool hasKeyboard = false;
    bool isAnimated = true;

    bool isOnScreen() const { return bool(delivery.notify); }
    void say(const QString &sentence) const
    {
        if (description)
            description->sentences << sentence;
    }
    void addStop(QPointF place, const QString &name) const
    {
        if (description)
            description->stops.push_back({place, name});
    }
};

// What pressing or dragging in a figure would make of the setup.
struct Gesture
{
    QString description;
    std::function<Setup(const Setup &setup, QPointF pointer)> apply;
    bool actsOnPress = false;
    bool restarts = false;
};

// Paints a snapshot into a rectangle, for the screen and for every kind of export alike.
class Figure
{
public:
    explicit Figure(PanelOptions options) : m_options(std::move(options)) {}
    virtual ~Figure() = default;

    virtual void paint(QPainter &painter, const QRectF &rect, const Scene &scene) = 0;
    // The height that suits this width best.
    virtual double heightFor(double width, const Scene &) const { return 0.66 * width; }
    // Whether it gains nothing from more height than that.
    virtual bool hasFixedHeight() const { return false; }

    // These refer to the last painting.
    virtual Focus focusAt(QPointF) const { return {}; }
    virtual std::optional<Gesture> gestureAt(QPointF, const Snapshot &) const { return {}; }
    virtual std::optional<Position> positionAt(QPointF) const { return {}; }
    virtual bool followsPointer() const { return false; }

protected:
    const PanelOptions &options() const { return m_options; }
    // The box that the panel's range option asks for, or else the given one.
    Box boxOr(const Box &fitting) const { return chosenBox(m_options).value_or(fitting); }
    template <typename Options>
    const Options &own() const
    {
        return m_options.as<Options>();
    }

private:
    PanelOptions m_options;
};

} // namespace plab
