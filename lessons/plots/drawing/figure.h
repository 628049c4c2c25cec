#pragma once

// The base class of every figure. A figure paints one moment of an experiment into a rectangle,
// with the same code for the screen and for every export.

#include "lessons/explain/backgroundvalue.h"
#include "lessons/explain/focus.h"
#include "lessons/explain/readout.h"
#include "lessons/plots/drawing/figuredescription.h"
#include "lessons/plots/drawing/style.h"

#include <functional>

namespace plab {

class Legend;

// A plot in a grid has no margins. Those along the grid's edges write their axes outside.
struct Tile
{
    bool hasLeftAxis = false;
    bool hasBottomAxis = false;
};

// Everything that a figure needs in order to paint: the numbers, the style and the user's focus.
struct Scene : Readout
{
    const Style &style;
    Focus focus;
    std::optional<QPointF> pointer;
    // How slow values arrive. The screen repaints when they are ready, and an export waits for
    // them.
    Delivery delivery;
    double pixelsPerUnit = 1;
    QStringList axisTitles;    // set by an export; an empty one keeps the figure's title
    bool leavesBlanks = false; // hidden cells are empty, to be filled in by hand
    FigureDescription *description = nullptr; // filled in during painting, if set
    bool hasKeyboard = false;
    bool isAnimated = true;
    double motion = 1; // how far the movement that shows the latest step has come, from 0 to 1
    Legend *sharedLegend = nullptr; // if set, it takes the entries of the figure's own
    std::optional<Tile> tile;
    // The least room for a plane's legend, so that planes side by side match.
    int planeLegendLines = 0;

    bool isOnScreen() const { return bool(delivery.notify); }
    // The same scene, for another moment or another run.
    Scene at(const Snapshot &other) const
    {
        return {{other, format, concealment, notation, isRushing},
                style,
                focus,
                pointer,
                delivery,
                pixelsPerUnit,
                axisTitles,
                leavesBlanks,
                description,
                hasKeyboard,
                isAnimated,
                motion,
                sharedLegend,
                tile,
                planeLegendLines};
    }
    // Adds a sentence to the description for screen readers.
    void say(const QString &sentence) const
    {
        if (description)
            description->sentences << sentence;
    }
    // Adds a place that the keyboard can jump to.
    void addStop(QPointF place, const QString &name) const
    {
        if (description)
            description->stops.push_back({place, name});
    }
};

// An edit made by pressing or dragging in a figure. apply() gives the setup for a pointer position.
struct Gesture
{
    QString description; // for the Undo command
    std::function<Setup(const Setup &setup, QPointF pointer)> apply;
    bool actsOnPress = false;
    bool restarts = false; // the run begins again from the new setup
    // In place of apply(), for a gesture that only changes where the user is looking.
    std::function<View(View view, QPointF pointer)> look;
};

class Figure
{
public:
    explicit Figure(PanelOptions options) : m_options(std::move(options)) {}
    virtual ~Figure() = default;

    virtual void paint(QPainter &painter, const QRectF &rect, const Scene &scene) = 0;
    // The height that suits this width best.
    virtual double heightFor(double width, const Scene &) const { return 0.66 * width; }
    // Whether more height than that would be wasted, as it is for a table.
    virtual bool hasFixedHeight() const { return false; }

    // What is under a point, as of the last time that the figure was painted.
    virtual Focus focusAt(QPointF) const { return {}; }
    virtual std::optional<Gesture> gestureAt(QPointF, const Readout &) const { return {}; }
    virtual std::optional<Position> positionAt(QPointF) const { return {}; }
    // Where a weight can be typed. Nothing if the figure has no place for it.
    virtual std::optional<QPointF> placeOf(WeightId) const { return {}; }
    // Whether it shows this moment's step as a movement, by Scene::motion.
    virtual bool moves(const Readout &) const { return false; }
    // The view without what the user has turned in this figure.
    virtual View restored(View view) const { return view; }
    // Replaces the panel's range option, as zooming does.
    void setRange(std::vector<double> range) { m_options.range = std::move(range); }
    const PanelOptions &options() const { return m_options; }
    // Whether the figure must be repainted whenever the pointer moves.
    virtual bool followsPointer() const { return false; }

protected:
    // The box that the panel's range option asks for, or else the given one.
    Box boxOr(const Box &fitting) const { return chosenBox(m_options).value_or(fitting); }
    // The options that belong to this kind of panel.
    template <typename Options>
    const Options &own() const
    {
        return m_options.as<Options>();
    }

private:
    PanelOptions m_options;
};

} // namespace plab
