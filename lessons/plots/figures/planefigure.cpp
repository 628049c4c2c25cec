#include "lessons/plots/figures/planefigure.h"

#include "lessons/base/tr.h"
#include "lessons/content/panels.h"
#include "lessons/explain/narration.h"
#include "lessons/plots/drawing/pointtools.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/plots/drawing/warpedgrid.h"

namespace plab {

namespace {

constexpr int kMostLines = 4;

QPen guessPen(const Style &style)
{
    return style.pen(style.wrong, 1.5);
}

bool showsRings(const Scene &scene)
{
    return scene.showsScore() && !scene.hides(Part::Rings);
}

QString heldInputs(const Plane &plane, const Scene &scene)
{
    QStringList held;
    for (int input = 0; input < int(plane.held.size()); ++input) {
        if (input != plane.xInput && input != plane.yInput)
            held << scene.names().rawInput(input) + " = " + scene.format(plane.held[input]);
    }
    if (held.isEmpty() || scene.snapshot.network().isEmpty())
        return {};
    return held.size() > 3
               ? Tr::tr("Shaded with the other %1 inputs held at their means.").arg(held.size())
               : Tr::tr("Shaded with the others held at their means: %1.").arg(held.join("; "));
}

void drawWeightVector(QPainter &painter, const Viewport &viewport, const Plane &plane,
                      const Scene &scene)
{
    const Line line = plane.lineOf(scene.snapshot.network().row({0, 0})).value_or(Line());
    const std::optional<Stroke> stroke = clip(line, plane.box);
    if (!stroke)
        return;
    const Point foot = stroke->at(0.5);
    const std::optional<Stroke> arrow =
        clip(Stroke{foot, {foot.x + line.w1, foot.y + line.w2}}, plane.box);
    if (!arrow)
        return;
    const Style &style = scene.style;
    const QLineF drawn = viewport.map(*arrow);
    drawArrow(painter, drawn, style.pen(style.accent, 2.2));
    drawTag(painter, drawn.center(), "w", style.scaledFont(1, true), style.accent, style);
}

// Joins each two of these training rows that share a class with a dotted line, if they are few.
void drawClassLinks(QPainter &painter, const Viewport &viewport, PointColumns points,
                    const std::vector<int> &rows, const Scene &scene)
{
    if (rows.size() > 8)
        return;
    const Matrix &targets = scene.snapshot.data().training().targets;
    const Coding coding = scene.snapshot.setup().coding().value_or(Coding::ZeroOne);
    for (const int row : rows) {
        const int kind = classOf(targets, row, coding);
        painter.setPen(scene.style.pen(scene.style.classColour(kind), 2, Qt::DotLine));
        for (const int other : rows) {
            if (other > row && classOf(targets, other, coding) == kind)
                viewport.drawClipped(painter, Stroke{points[row], points[other]});
        }
    }
}

} // namespace

int PlaneFigure::firstLayer(const Network &network) const
{
    if (m_space == Space::Input)
        return 0;
    const int chosen = own<HiddenPlaneOptions>().layer;
    const bool fits =
        chosen > 0 && chosen < network.depth() && network.layer(chosen - 1).neurons == 2;
    return fits ? chosen : planarHiddenLayer(network).value_or(0) + 1;
}

const PlaneFigure::Coordinates *PlaneFigure::hiddenCoordinates(const Scene &scene)
{
    const Setup front{scene.snapshot.setup().data, scene.snapshot.network().slice(0, m_firstLayer)};
    const bool hasGrid = own<HiddenPlaneOptions>().grid && front.data->rawInputs() >= 2;
    const auto job = [front, hasGrid](const CancelCheck &checkCancelled) {
        const Dataset &data = *front.data;
        Coordinates all{predict(front.network, data.training().inputs, checkCancelled),
                        predict(front.network, data.test().inputs, checkCancelled)};
        if (hasGrid) {
            const Plane inputs = inputPlane(data, {});
            all.grid =
                predict(front.network, inputs.inputsAt(gridPoints(data, inputs)), checkCancelled);
        }
        return all;
    };
    const int rows = front.data->rows() + front.data->test().rows() + kGridPoints;
    return m_hiddenCoordinates.of(front, m_firstLayer, costOfPass(front.network, rows),
                                  scene.delivery, job);
}

bool PlaneFigure::updateCoordinates(const Scene &scene)
{
    const Snapshot &snapshot = scene.snapshot;
    const Dataset &data = snapshot.data();
    m_firstLayer = firstLayer(snapshot.network());
    if (m_space == Space::Hidden) {
        const Coordinates *hidden = hiddenCoordinates(scene);
        if (!hidden)
            return false;
        m_shown = *hidden;
        m_plane = hiddenPlane(snapshot.network().layer(m_firstLayer - 1).activation,
                              m_shown.training, options());
    } else if (m_data != snapshot.setup().data || m_chosenAxes != snapshot.view().axes) {
        const Box before = m_plane.box;
        const bool isSmallChange =
            m_data && m_chosenAxes == snapshot.view().axes
            && isSmallEdit(m_shown.training, data.source().training.inputs, before);
        m_shown = {data.source().training.inputs, data.source().test.inputs};
        m_plane = inputPlane(data, options(), snapshot.view());
        // The axes must not slide away under a point that is being dragged.
        if (isSmallChange && own<InputPlaneOptions>().points)
            m_plane.box = before;
        m_chosenAxes = snapshot.view().axes;
    }
    m_data = snapshot.setup().data;
    return true;
}

bool PlaneFigure::showsNeuronLines(const Scene &scene) const
{
    const Network &network = scene.snapshot.network();
    const int first = firstLayer(network);
    const bool isBent = m_space == Space::Input
                        && std::ranges::any_of(scene.snapshot.data().source().features,
                                               [](Feature f) { return f > Feature::X2; });
    return first + 1 < network.depth() && network.layer(first).neurons <= kMostLines && !isBent
           && !scene.hides(Part::Lines);
}

QPen PlaneFigure::boundaryPen(const Style &style) const
{
    return style.pen(own<InputPlaneOptions>().green ? style.right : style.ink, 2.2);
}

Legend PlaneFigure::legend(const Scene &scene) const
{
    const Style &style = scene.style;
    const Setup &setup = scene.snapshot.setup();
    Legend legend(style);
    legend.addClasses(scene);
    legend.addTestRows(scene);
    if (setup.network.isEmpty())
        return legend;
    const double unit = style.unit();
    if (setup.coding() && own<InputPlaneOptions>().guess && !scene.hides(Part::Outputs)) {
        legend.add(
            Tr::tr("red: the neuron’s guess"),
            [&style, unit](QPainter &painter, QPointF at) {
                for (const int shape : {0, 1})
                    drawClassShape(painter, at + QPointF((12 * shape - 6) * unit, 0), shape,
                                   4 * unit, guessPen(style));
            },
            24);
    } else if (setup.coding() && !scene.hides(Part::Rings) && !scene.hides(Part::Outputs)) {
        legend.add(Tr::tr("wrong"), [&style, unit](QPainter &painter, QPointF at) {
            drawRing(painter, at, 3 * unit, style);
        });
    }
    if (setup.coding() && !scene.hides(Part::Boundary))
        legend.addLine(Tr::tr("boundary"), boundaryPen(style));
    if (showsNeuronLines(scene))
        legend.addLine(Tr::tr("neuron’s line, → high side"), NeuronLines::pen(style));
    if (own<HiddenPlaneOptions>().grid && !scene.hides(Part::Outputs))
        legend.addLine(Tr::tr("where a grid of inputs lands"), style.hairline());
    if (own<PlaneOptions>().trails && !scene.hides(Part::Boundary))
        legend.addLine(Tr::tr("earlier lines"),
                       style.pen(faded(boundaryPen(style).color(), 0.35), 2));
    // On screen the marks' colours explain the two tints. A print may be grey, so it names them.
    if (!scene.isOnScreen() && !scene.hides(Part::Shading) && setup.data->outputs() == 1)
        legend.addOutputTints(1);
    return legend;
}

double PlaneFigure::heightFor(double width, const Scene &scene) const
{
    return width - 12 * scene.style.unit() + legend(scene).height(width);
}

std::vector<NeuronLines::Entry> PlaneFigure::lineEntries(const Scene &scene) const
{
    const Network &network = scene.snapshot.network();
    std::vector<NeuronLines::Entry> entries;
    const auto add = [&](NeuronId neuron, bool isNamed) {
        const std::optional<Line> line = m_plane.lineOf(network.row(neuron));
        if (line && std::ranges::count(scene.concealment.weights, neuron, &WeightId::neuron) == 0)
            entries.push_back({neuron, *line, isNamed});
    };
    if (showsNeuronLines(scene)) {
        for (NeuronId id{m_firstLayer, 0}; network.contains(id); ++id.index)
            add(id, true);
        const NeuronId output{network.depth() - 1, 0};
        if (own<InputPlaneOptions>().outputLine
            && network.inputsOf(output.layer) == network.inputsOf(m_firstLayer))
            add(output, true);
    } else if (network.depth() > m_firstLayer + 1) {
        // A wide layer has too many lines, so only the neuron that is pointed at gets one.
        const std::optional<NeuronId> lit = scene.focus.neuron;
        if (lit && lit->layer == m_firstLayer && network.contains(*lit)
            && !scene.hides(Part::Lines))
            add(*lit, true);
    } else if (network.depth() == m_firstLayer + 1 && network.outputLayer().neurons == 1
               && scene.snapshot.setup().coding() && !scene.hides(Part::Boundary)) {
        add({m_firstLayer, 0}, false);
    }
    return entries;
}

void PlaneFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Snapshot &snapshot = scene.snapshot;
    const Network &network = snapshot.network();
    const Style &style = scene.style;
    if (!updateCoordinates(scene))
        return drawPending(painter, rect, scene);
    const auto title = [&](int input) {
        return m_space == Space::Input ? scene.names().rawInput(input)
                                       : scene.names().source(m_firstLayer, input);
    };
    const bool hasEqualScales =
        m_space == Space::Hidden || shareUnit(snapshot.data(), m_plane.xInput, m_plane.yInput);
    const Viewport &viewport = m_axes.place(
        painter, rect, {m_plane.box, title(m_plane.xInput), title(m_plane.yInput), hasEqualScales},
        legend(scene), scene);

    const bool hasOutput =
        !network.isEmpty() && !(scene.hides(Part::Shading) && scene.hides(Part::Boundary));
    if (hasOutput)
        m_shading.update(network.slice(m_firstLayer, network.depth()), m_plane, viewport, scene);
    if (hasOutput && !scene.hides(Part::Shading))
        m_shading.paintRegions(painter);
    m_axes.paint(painter, scene);
    if (m_shown.grid.rows() > 0 && !scene.hides(Part::Outputs))
        drawWarpedGrid(painter, viewport, pointsOf(m_shown.grid), style);
    std::vector<int> fewRows;
    std::vector<QPointF> obstacles;
    for (int row = 0; m_shown.training.rows() <= 16 && row < m_shown.training.rows(); ++row) {
        fewRows.push_back(row);
        obstacles.push_back(viewport.map(trainingPoints()[row]));
    }
    if (own<InputPlaneOptions>().diagonals)
        drawClassLinks(painter, viewport, trainingPoints(), fewRows, scene);
    m_lines.arrange(lineEntries(scene), viewport, obstacles, scene);
    m_lines.paintLines(painter, scene);
    if (hasOutput && !scene.hides(Part::Boundary)) {
        paintEarlierLines(painter, scene);
        m_shading.paintBoundary(painter, boundaryPen(style));
        if (own<InputPlaneOptions>().weightVector)
            drawWeightVector(painter, viewport, m_plane, scene);
    }
    if (m_space == Space::Input || !scene.hides(Part::Outputs))
        paintPoints(painter, scene);
    const QString witness = paintWitness(painter, scene);
    m_lines.paintNames(painter, scene);
    if (own<PlaneOptions>().drag && scene.isOnScreen())
        m_lines.paintHandles(painter, scene);
    describe(scene);
    drawNotes(painter, viewport.area,
              m_lines.notes() + QStringList{heldInputs(m_plane, scene), witness}, scene);
}

void PlaneFigure::describe(const Scene &scene) const
{
    // Naming hundreds of points in every frame is slow, so it is done only for a keyboard user.
    const int mostStops = own<InputPlaneOptions>().points && scene.hasKeyboard ? 1000 : 0;
    if (m_space == Space::Input || !scene.hides(Part::Outputs))
        describePoints(m_axes.viewport(), trainingPoints(), showsRings(scene), mostStops, scene);
    if (!scene.snapshot.network().isEmpty() && !scene.hides(Part::Shading)
        && !m_shading.highPart().isEmpty())
        scene.say(Tr::tr("The output is high on %1.").arg(m_shading.highPart()));
    if (showsRings(scene))
        scene.say(scoreInWords(scene));
}

void PlaneFigure::paintEarlierLines(QPainter &painter, const Scene &scene) const
{
    const Snapshot &snapshot = scene.snapshot;
    if (snapshot.network().depth() != m_firstLayer + 1)
        return;
    std::span<const Network> earlier = snapshot.trail();
    if (!own<PlaneOptions>().trails)
        earlier = earlier.last(snapshot.before() ? 1 : 0);
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        const double opacity = 0.12 + 0.26 * double(index + 1) / double(earlier.size());
        const QPen pen = boundaryPen(scene.style);
        painter.setPen(stroked(faded(pen.color(), opacity), pen.widthF()));
        m_axes.viewport().drawClipped(
            painter, m_plane.lineOf(earlier[index].row({m_firstLayer, 0})).value_or(Line()));
    }
}

QString PlaneFigure::paintWitness(QPainter &painter, const Scene &scene)
{
    constexpr int kDiamond = 4;
    const Setup &setup = scene.snapshot.setup();
    const bool isWanted =
        m_space == Space::Input && scene.snapshot.view().showWitness && hasTwoClasses(setup);
    const Separability *found = isWanted ? m_separability.of(setup, scene.delivery) : nullptr;
    if (!found)
        return {};
    const Viewport &viewport = m_axes.viewport();
    const QPen pen = scene.style.pen(scene.style.right, 2.4);
    if (found->answer == Separability::Answer::Separable) {
        Plane raw = m_plane;
        raw.inputMap = {};
        painter.setPen(pen);
        viewport.drawClipped(painter, raw.lineOf(found->weights).value_or(Line()));
        return m_plane.held.size() == 2
                   ? Tr::tr("The green line separates the training points.")
                   : Tr::tr("The green line is a slice of a separating hyperplane.");
    }
    drawClassLinks(painter, viewport, trainingPoints(), found->blockingRows, scene);
    for (const int row : found->blockingRows) {
        if (const Point point = trainingPoints()[row]; viewport.box.contains(point))
            drawClassShape(painter, viewport.map(point), kDiamond, 11 * scene.style.unit(), pen);
    }
    return found->blockingRows.empty()
               ? QString()
               : Tr::tr("No line splits even the points in green diamonds.");
}

void PlaneFigure::paintPoints(QPainter &painter, const Scene &scene)
{
    const Snapshot &snapshot = scene.snapshot;
    const Viewport &viewport = m_axes.viewport();
    const PointColumns points = trainingPoints();
    const double radius =
        markRadius(points.size() + m_shown.test.rows(), viewport.area, scene.style);
    drawRowHalos(painter, viewport, points, radius, scene);
    const bool rings = showsRings(scene) && !own<InputPlaneOptions>().guess;
    drawRowNumbers(painter, viewport, points, radius, scene);
    if (m_shown.test.rows() > 0 && snapshot.view().showTest) {
        const std::optional<Score> &score = snapshot.testScore();
        m_points.paint(painter, viewport,
                       {pointsOf(m_shown.test, m_plane), m_data->test().targets,
                        rings && score ? &score->right : nullptr, true},
                       radius, scene);
    }
    m_points.paint(painter, viewport,
                   {points, m_data->training().targets, rings ? &snapshot.score().right : nullptr},
                   radius, scene);
    const std::optional<Coding> coding = snapshot.setup().coding();
    for (int row = 0;
         coding && own<InputPlaneOptions>().guess && scene.showsScore() && row < points.size();
         ++row) {
        if (viewport.box.contains(points[row])) {
            drawClassShape(painter, viewport.map(points[row]),
                           classOf(snapshot.output().outputs, row, *coding), 1.45 * radius,
                           guessPen(scene.style));
        }
    }
}

Focus PlaneFigure::focusAt(QPointF point) const
{
    if (m_shown.training.rows() == 0)
        return {};
    const Focus focus{.row = rowNear(m_axes.viewport(), trainingPoints(), point)};
    const std::optional<NeuronId> neuron = m_lines.neuronAt(point);
    return focus.row && (!neuron || m_shown.training.rows() <= 16) ? focus : Focus{neuron};
}

std::optional<Gesture> PlaneFigure::gestureAt(QPointF point, const Readout &readout) const
{
    const Snapshot &snapshot = readout.snapshot;
    if (own<InputPlaneOptions>().points && m_space == Space::Input
        && m_data == snapshot.setup().data && m_data->rawInputs() == 2 && m_plane.xInput == 0) {
        if (std::optional<Gesture> gesture = pointGesture(m_axes.viewport(), point, snapshot))
            return gesture;
    }
    const bool isPlain =
        m_plane.held.size() == 2 && m_plane.xInput == 0 && m_plane.inputMap.isIdentity();
    return own<PlaneOptions>().drag && isPlain ? m_lines.gestureAt(point) : std::nullopt;
}

} // namespace plab
