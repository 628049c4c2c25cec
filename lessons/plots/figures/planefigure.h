#pragma once

// The rows as points in the plane of two inputs or two hidden neurons, over shading that shows the
// network's output.

#include "lessons/explain/witness.h"
#include "lessons/plots/drawing/axes.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/neuronlines.h"
#include "lessons/plots/drawing/shading.h"

namespace plab {

class PlaneFigure : public Figure
{
public:
    enum class Space { Input, Hidden };

    PlaneFigure(const PanelOptions &options, Space space) : Figure(options), m_space(space) {}

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &scene) const override;
    Focus focusAt(QPointF point) const override;
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;

private:
    // Where the rows, and a grid of inputs, lie in this plane.
    struct Coordinates
    {
        Matrix training;
        Matrix test;
        Matrix grid;
    };

    // Returns false while the coordinates are being computed in the background.
    bool updateCoordinates(const Scene &scene);
    const Coordinates *hiddenCoordinates(const Scene &scene);
    // The layer whose inputs this plane shows.
    int firstLayer(const Network &network) const;
    bool showsNeuronLines(const Scene &scene) const;
    QPen boundaryPen(const Style &style) const;
    Legend legend(const Scene &scene) const;
    std::vector<NeuronLines::Entry> lineEntries(const Scene &scene) const;
    PointColumns trainingPoints() const { return pointsOf(m_shown.training, m_plane); }

    void describe(const Scene &scene) const;
    void paintEarlierLines(QPainter &painter, const Scene &scene) const;
    // Shows a line that separates the classes, or the points that forbid one, if the view asks for
    // that. Returns a note that explains the marks.
    QString paintWitness(QPainter &painter, const Scene &scene);
    void paintPoints(QPainter &painter, const Scene &scene);

    Space m_space{};
    Axes m_axes;
    Shading m_shading;
    NeuronLines m_lines;
    PointPainter m_points;
    SeparabilityCheck m_separability;

    std::shared_ptr<const Dataset> m_data;
    int m_firstLayer = 0;
    std::vector<int> m_chosenAxes;
    Plane m_plane;
    Coordinates m_shown;
    BackgroundValue<Coordinates, int> m_hiddenCoordinates;
};

} // namespace plab
