#pragma once

#include "lessons/plots/drawing/axes.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/neuronlines.h"
#include "lessons/plots/drawing/shading.h"
#include "lessons/plots/drawing/witnessmarks.h"

namespace plab {

// The data as one layer sees it, under the output of the layers from there on.
class PlaneFigure : public Figure
{
public:
    enum class Space { Input, Hidden };

    PlaneFigure(const PanelOptions &options, Space space) : Figure(options), m_space(space) {}

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &scene) const override;
    Focus focusAt(QPointF point) const override;
    std::optional<Gesture> gestureAt(QPointF point, const Snapshot &snapshot) const override;

private:
    // The training rows, the test rows and a grid of inputs, behind a hidden layer.
    using Landing = std::array<Matrix, 3>;

    // False while a worker is still at it.
    bool lookAt(const Scene &scene);
    const Landing *landing(const Scene &scene);
    int firstLayer(const Network &network) const;
    bool showsNeuronLines(const Scene &scene) const;
    QPen boundaryPen(const Style &style) const;
    Legend legend(const Scene &scene) const;
    QString heldInputs(const Scene &scene) const;
    std::vector<NeuronLines::Entry> lineEntries(const Scene &scene) const;
    Point pointOf(int row) const;

    bool showsRings(const Scene &scene) const;
    void describe(const Scene &scene) const;
    void paintEarlierLines(QPainter &painter, const Scene &scene) const;
    void paintDiagonals(QPainter &painter, const Scene &scene) const;
    void paintWeightVector(QPainter &painter, const Scene &scene) const;
    void paintPoints(QPainter &painter, const Scene &scene);

    Space m_space{};
    Axes m_axes;
    Shading m_shading;
    NeuronLines m_lines;
    PointPainter m_points;
    WitnessMarks m_witness;

    std::shared_ptr<const Dataset> m_data;
    int m_firstLayer = 0;
    std::vector<int> m_chosenAxes;
    Plane m_plane;
    Matrix m_training; // coordinates in this space
    Matrix m_test;
    Matrix m_grid;
    BackgroundValue<Landing, int> m_landing;
};

} // namespace plab
