#pragma once

// The rows as points in the plane of two inputs or two hidden neurons, over shading that shows the
// network's output.

#include "lessons/explain/witness.h"
#include "lessons/plots/drawing/axes.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/neuronlines.h"
#include "lessons/plots/drawing/neuronmaps.h"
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

    bool moves(const Readout &readout) const override;

private:
    // What is in the picture, and so belongs in the legend.
    struct Drawn
    {
        bool testRows = false;
        bool rings = false;
        bool boundary = false;
        bool oldLine = false;
        bool newLine = false;
        bool earlierLines = false;
        bool neuronLines = false;
        std::array<bool, 2> tints{true, true};
    };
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
    bool showsPoints(const Scene &scene) const
    {
        return !scene.hides(Part::Points)
               && (m_space == Space::Input || !scene.hides(Part::Outputs));
    }
    bool isCalm(const Readout &readout) const;
    bool isWaiting(const Readout &readout) const;
    // Which rows go without a ring; empty if all do. At a turn among few rows, only that row is
    // judged.
    std::vector<bool> verdicts(const Scene &scene) const;
    QPen boundaryPen(const Scene &scene) const;
    QPen oldLinePen(const Scene &scene) const;
    double pointRadius(const Scene &scene) const;
    Drawn possiblyDrawn(const Scene &scene) const;
    Legend legend(const Drawn &drawn, const Scene &scene) const;
    std::vector<NeuronLines::Entry> lineEntries(const Scene &scene) const;
    PointColumns trainingPoints() const { return pointsOf(m_shown.training, m_plane); }

    void describe(const std::vector<bool> &right, const Scene &scene) const;
    // Returns a note if it shows one neuron's output in place of the network's.
    QString paintShading(QPainter &painter, const Scene &scene);
    Drawn paintLines(QPainter &painter, bool isShowingMap, const Scene &scene);
    // Returns whether there were any.
    bool paintEarlierLines(QPainter &painter, const Scene &scene) const;
    void paintMargin(QPainter &painter, const Scene &scene) const;
    void paintLabels(QPainter &painter, const QStringList &notes, const Scene &scene);
    // Shows a line that separates the classes, or the points that forbid one, if the view asks for
    // that. Returns a note that explains the marks.
    QString paintWitness(QPainter &painter, const Scene &scene);
    void paintPoints(QPainter &painter, const std::vector<bool> &right, Drawn &drawn,
                     const Scene &scene);

    Space m_space{};
    Axes m_axes;
    bool m_hasPoints = false; // as last painted
    Shading m_shading;
    NeuronMaps m_neuronMaps;
    NeuronLines m_lines;
    PointPainter m_points;
    SeparabilityCheck m_separability;

    std::shared_ptr<const Dataset> m_data;
    int m_firstLayer = 0;
    std::vector<int> m_chosenAxes;
    std::vector<double> m_chosenRange;
    Plane m_plane;
    Coordinates m_shown;
    BackgroundValue<Coordinates, int> m_hiddenCoordinates;
};

} // namespace plab
