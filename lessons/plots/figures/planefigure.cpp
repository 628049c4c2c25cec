#include "lessons/plots/figures/planefigure.h"

#include "lessons/base/tr.h"
#include "lessons/content/panels.h"
#include "lessons/explain/narration.h"
#include "lessons/plots/drawing/pointtools.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/plots/drawing/verdicttag.h"
#include "lessons/plots/drawing/warpedgrid.h"

#include <numeric>

namespace plab {

namespace {

constexpr int kMostLines = 4;

constexpr int kMostEarlierLines = 6;

using Role = NeuronLines::Role;

QPen neuronPen(const QColor &colour, const Style &style)
{
    return style.pen(colour, 2, Qt::DashLine);
}

// From the weights that judged a row to those after its update, as the motion goes on.
std::vector<double> movingRow(const Scene &scene, NeuronId neuron)
{
    const std::span<const double> old = scene.shownNetwork().row(neuron);
    std::vector<double> row(old.begin(), old.end());
    std::ranges::transform(
        old, scene.snapshot.network().row(neuron), row.begin(),
        [&scene](double from, double to) { return std::lerp(from, to, scene.motion); });
    return row;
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
                      LabelPlacer &placer, const Scene &scene)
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
    const QString name = R"($\mathbf{w}$)";
    // A short arrow would vanish under its name.
    const double past = 1 + 14 * style.unit() / std::max(1.0, drawn.length());
    const double first = drawn.length() < 90 * style.unit() ? past : 0.5;
    if (const auto tag =
            placer.place(tagRect({}, name, style.font).size(),
                         std::array{drawn.pointAt(first), drawn.pointAt(0.3), drawn.pointAt(0.7)}))
        drawTag(painter, *tag, name, style.font, style.accent, style);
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
    } else if (m_data != snapshot.setup().data || m_chosenAxes != snapshot.view().axes
               || m_chosenRange != options().range) {
        const Box before = m_plane.box;
        const bool isSmallChange =
            m_data && m_chosenAxes == snapshot.view().axes && m_chosenRange == options().range
            && isSmallEdit(m_shown.training, data.source().training.inputs, before);
        m_shown = {data.source().training.inputs, data.source().test.inputs};
        m_plane = inputPlane(data, options(), snapshot.view());
        // The axes must not slide away under a point that is being dragged.
        if (isSmallChange && own<InputPlaneOptions>().points)
            m_plane.box = before;
        m_chosenAxes = snapshot.view().axes;
        m_chosenRange = options().range;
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
           && !scene.hides(Part::Lines) && (!isCalm(scene) || scene.snapshot.view().showLines);
}

bool PlaneFigure::isCalm(const Readout &readout) const
{
    return own<InputPlaneOptions>().calm && readout.snapshot.data().rows() > kFewRows;
}

// Before any training, a calm plane leaves out the marks that would only say that it has not
// learned.
bool PlaneFigure::isWaiting(const Readout &readout) const
{
    return isCalm(readout) && readout.snapshot.setup().learns()
           && readout.snapshot.run().position() == Position{};
}

// Under the neurons' lines it is wide and pale, so that a line which runs along it can still be
// seen.
QPen PlaneFigure::boundaryPen(const Scene &scene) const
{
    const Style &style = scene.style;
    if (showsNeuronLines(scene))
        return style.pen(own<InputPlaneOptions>().green ? QColor(0x7fbf98)
                         : style.isDark                 ? QColor(0x6d7485)
                                                        : QColor(0xa3a9b5),
                         5.5);
    return style.pen(own<InputPlaneOptions>().green ? style.right : style.ink, 2.4);
}

std::vector<bool> PlaneFigure::verdicts(const Scene &scene) const
{
    if (!scene.showsScore() || scene.hides(Part::Rings) || isWaiting(scene))
        return {};
    const RowTurn *turn = scene.guess();
    if (!turn || scene.snapshot.data().rows() > kFewRows)
        return scene.shownScore().right;
    std::vector<bool> right(scene.snapshot.data().rows(), true);
    right[turn->row] = !turn->isWrong;
    return right;
}

// All that this page's plane may come to draw. Room is kept for it, so that the plot stays put.
PlaneFigure::Drawn PlaneFigure::possiblyDrawn(const Scene &scene) const
{
    const Setup &setup = scene.snapshot.setup();
    const bool classifies = !setup.network.isEmpty() && setup.coding();
    const bool hasBoundary = classifies && !scene.hides(Part::Boundary);
    const bool updates = hasBoundary && setup.training.rule == Rule::Perceptron;
    return {.testRows = true,
            .rings = classifies && !scene.hides(Part::Rings),
            .boundary = hasBoundary && !updates,
            .oldLine = updates,
            .newLine = updates,
            .earlierLines = hasBoundary && own<PlaneOptions>().trails,
            .neuronLines = showsNeuronLines(scene)};
}

Legend PlaneFigure::legend(const Drawn &drawn, const Scene &scene) const
{
    const Style &style = scene.style;
    const Setup &setup = scene.snapshot.setup();
    const QPen boundary = boundaryPen(scene);
    Legend legend(scene);
    legend.reserveLines(scene.planeLegendLines);
    if (showsPoints(scene))
        legend.addClasses(scene);
    if (drawn.testRows)
        legend.addTestRows(scene);
    if (drawn.rings)
        legend.addWrong();
    if (drawn.boundary)
        legend.addLine(Tr::tr("boundary"), boundary);
    if (drawn.oldLine)
        legend.addLine(Tr::tr("old line"), oldLinePen(scene));
    if (drawn.newLine)
        legend.addLine(Tr::tr("new line"), boundary);
    if (drawn.neuronLines)
        legend.addLine(Tr::tr("neuron, ticks on its high side"), neuronPen(style.muted, style));
    if (own<HiddenPlaneOptions>().grid && !scene.hides(Part::Outputs))
        legend.addLine(Tr::tr("where a grid of inputs lands"), style.hairline());
    if (drawn.earlierLines)
        legend.addLine(Tr::tr("earlier lines"), style.pen(faded(boundary.color(), 0.3), 1.5));
    // On screen the marks' colours explain the two tints. A print may be grey, so it names them.
    if (!scene.isOnScreen() && !setup.network.isEmpty() && !scene.hides(Part::Shading)
        && setup.data->outputs() == 1)
        legend.addOutputTints(1, drawn.tints, scene.guess());
    return legend;
}

QPen PlaneFigure::oldLinePen(const Scene &scene) const
{
    return scene.style.pen(faded(boundaryPen(scene).color(), 0.6), 1.8, Qt::DashLine);
}

double PlaneFigure::heightFor(double width, const Scene &scene) const
{
    return width - 12 * scene.style.unit() + legend(possiblyDrawn(scene), scene).height(width);
}

bool PlaneFigure::moves(const Readout &readout) const
{
    return readout.showsUpdate() && readout.guess()->changesWeights();
}

std::vector<NeuronLines::Entry> PlaneFigure::lineEntries(const Scene &scene) const
{
    const Network &network = scene.snapshot.network();
    std::vector<NeuronLines::Entry> entries;
    const auto add = [&](NeuronId neuron, std::span<const double> weights, Role role,
                         const QPen &pen) {
        const std::optional<Line> line = m_plane.lineOf(weights);
        if (line && !std::ranges::contains(scene.concealment.weights, neuron, &WeightId::neuron))
            entries.push_back({neuron, *line, role, pen});
    };
    const auto addNeuron = [&](NeuronId neuron) {
        add(neuron, network.row(neuron), Role::Neuron,
            neuronPen(scene.style.neuronColour(network, neuron), scene.style));
    };

    const NeuronId first{m_firstLayer, 0};
    if (showsNeuronLines(scene)) {
        for (NeuronId id = first; network.contains(id); ++id.index)
            addNeuron(id);
        const NeuronId output{network.depth() - 1, 0};
        if (own<InputPlaneOptions>().outputLine
            && network.inputsOf(output.layer) == network.inputsOf(m_firstLayer))
            addNeuron(output);
    } else if (network.depth() > m_firstLayer + 1) {
        // A wide layer has too many lines, so only the neuron that is pointed at gets one.
        const std::optional<NeuronId> lit = scene.focus.neuron;
        if (lit && lit->layer == m_firstLayer && network.contains(*lit)
            && !scene.hides(Part::Lines))
            addNeuron(*lit);
    } else if (network.depth() == m_firstLayer + 1 && network.outputLayer().neurons == 1
               && scene.snapshot.setup().coding() && !scene.hides(Part::Boundary)) {
        if (moves(scene)) {
            add(first, scene.shownNetwork().row(first), Role::Old, oldLinePen(scene));
            // A line that comes from zero weights, or goes to them, stays in place and fades.
            const auto isZero = [&first](const Network &weights) {
                return largestMagnitude(weights.row(first)) == 0;
            };
            QPen pen = boundaryPen(scene);
            pen.setColor(faded(pen.color(), isZero(scene.shownNetwork()) ? scene.motion
                                            : isZero(network)            ? 1 - scene.motion
                                                                         : 1));
            add(first, movingRow(scene, first), Role::New, pen);
        } else {
            add(first, network.row(first), Role::Boundary, {});
        }
    }
    return entries;
}

QString PlaneFigure::paintShading(QPainter &painter, const Scene &scene)
{
    const Network &network = scene.shownNetwork();
    const Viewport &viewport = m_axes.viewport();
    if (network.isEmpty() || (scene.hides(Part::Shading) && scene.hides(Part::Boundary)))
        return {};
    m_shading.update(network.slice(m_firstLayer, network.depth()), m_plane, viewport, scene);
    if (scene.hides(Part::Shading))
        return {};
    const std::optional<NeuronId> lit = scene.focus.neuron;
    if (m_space == Space::Input && scene.focus.showsMap && network.contains(*lit)) {
        m_neuronMaps.update(m_plane, viewport.area.width(), scene);
        m_neuronMaps.paint(painter, viewport.area, *lit, scene, 1.4);
        return Tr::tr("Shaded by the output of %1.").arg(scene.names().neuron(*lit));
    }
    painter.setOpacity(isWaiting(scene) ? 0.45 : 1);
    m_shading.paintRegions(painter);
    painter.setOpacity(1);
    return {};
}

void PlaneFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    if (!updateCoordinates(scene))
        return drawPending(painter, rect, scene);

    const auto title = [&](int input) {
        return m_space == Space::Input ? scene.names().rawInput(input)
                                       : scene.names().source(m_firstLayer, input);
    };
    const bool hasEqualScales = m_space == Space::Hidden
                                || shareUnit(scene.snapshot.data(), m_plane.xInput, m_plane.yInput);
    const Viewport &viewport =
        m_axes.place(painter, legend(possiblyDrawn(scene), scene).above(rect),
                     {m_plane.box, title(m_plane.xInput), title(m_plane.yInput), hasEqualScales},
                     Legend(scene), scene);
    const QString shownMap = paintShading(painter, scene);
    m_axes.paint(painter, scene);
    Drawn drawn = paintLines(painter, !shownMap.isEmpty(), scene);
    // The rings are about the whole network, and would contradict one neuron's map.
    const std::vector<bool> right = shownMap.isEmpty() ? verdicts(scene) : std::vector<bool>();
    m_hasPoints = showsPoints(scene);
    if (m_hasPoints)
        paintPoints(painter, right, drawn, scene);
    const QString witness = paintWitness(painter, scene);
    if (own<PlaneOptions>().drag && scene.isOnScreen() && !scene.hides(Part::Controls))
        m_lines.paintHandles(painter, scene);

    // While the line moves, a note about it would only flash by.
    const QStringList notes = (scene.motion < 1 ? QStringList() : m_lines.notes())
                              + QStringList{shownMap, heldInputs(m_plane, scene), witness};
    paintLabels(painter, notes, scene);
    describe(right, scene);
    drawNotes(painter, viewport.area, notes, scene);
    legend(drawn, scene).paint(painter, rect, m_axes.bottom());
}

PlaneFigure::Drawn PlaneFigure::paintLines(QPainter &painter, bool isShowingMap, const Scene &scene)
{
    const Viewport &viewport = m_axes.viewport();
    if (m_shown.grid.rows() > 0 && !scene.hides(Part::Outputs))
        drawWarpedGrid(painter, viewport, pointsOf(m_shown.grid), scene.style);
    if (own<InputPlaneOptions>().diagonals && m_shown.training.rows() <= kFewRows) {
        std::vector<int> rows(m_shown.training.rows());
        std::ranges::iota(rows, 0);
        drawClassLinks(painter, viewport, trainingPoints(), rows, scene);
    }

    m_lines.arrange(lineEntries(scene), viewport, scene);
    m_lines.paintGlow(painter, scene);
    Drawn drawn{.oldLine = m_lines.shows(Role::Old),
                .newLine = m_lines.shows(Role::New),
                .neuronLines = m_lines.shows(Role::Neuron) && showsNeuronLines(scene),
                .tints = m_shading.tints()};
    if (!scene.snapshot.network().isEmpty() && !scene.hides(Part::Boundary) && !isShowingMap
        && !isWaiting(scene)) {
        drawn.earlierLines = own<PlaneOptions>().trails && paintEarlierLines(painter, scene);
        drawn.boundary = m_shading.hasBoundary() && !drawn.oldLine;
        if (drawn.boundary)
            m_shading.paintBoundary(painter, boundaryPen(scene));
    }
    if (drawn.boundary && own<InputPlaneOptions>().margin)
        paintMargin(painter, scene);
    m_lines.paintLines(painter, scene);
    return drawn;
}

// The strip that one neuron's line leaves clear, once it has every row right.
void PlaneFigure::paintMargin(QPainter &painter, const Scene &scene) const
{
    const Network &network = scene.snapshot.network();
    if (network.depth() != 1 || !scene.showsScore()
        || scene.snapshot.score().correct != scene.snapshot.data().rows())
        return;
    const std::optional<Line> line = m_plane.lineOf(network.row({}));
    if (!line || !line->exists())
        return;
    const double nearest = std::ranges::min(scene.snapshot.output().sums.column(0), {},
                                            [](double sum) { return std::abs(sum); });
    painter.setPen(scene.style.pen(scene.style.accent, 1.6, Qt::DashLine));
    for (const double shift : {nearest, -nearest})
        m_axes.viewport().drawClipped(painter, Line{line->bias + shift, line->w1, line->w2});
    scene.say(Tr::tr("The line keeps %1 clear of the nearest point.")
                  .arg(roughly(std::abs(nearest) / std::hypot(line->w1, line->w2))));
}

void PlaneFigure::paintLabels(QPainter &painter, const QStringList &notes, const Scene &scene)
{
    const Viewport &viewport = m_axes.viewport();
    const PointColumns points = showsPoints(scene) ? trainingPoints() : PointColumns();
    LabelPlacer placer(viewport.area);
    blockNotes(placer, viewport.area, notes, scene.style);
    blockPoints(placer, viewport, points, pointRadius(scene), scene.style);

    // The verdict takes its place first, but is painted over everything else. In a grid's small
    // tiles, the ring says it alone.
    std::optional<VerdictTag> verdict;
    const std::optional<int> row = scene.activeRow();
    if (row && showsPoints(scene) && !scene.tile
        && (scene.guess() || own<InputPlaneOptions>().guess) && scene.snapshot.setup().coding()
        && !scene.snapshot.network().isEmpty() && !scene.hides(Part::Outputs)
        && scene.snapshot.hasReached(*row) && viewport.box.contains(points[*row])) {
        verdict.emplace(scene.shownOutput().outputs.selectRows(std::array{*row}),
                        scene.shownScore().right[*row], scene);
        verdict->place(markRect(viewport.map(points[*row]), pointRadius(scene), scene.style),
                       placer);
    }
    if (own<InputPlaneOptions>().weightVector && !scene.snapshot.network().isEmpty()
        && !scene.hides(Part::Boundary))
        drawWeightVector(painter, viewport, m_plane, placer, scene);
    drawRowNumbers(painter, viewport, points, pointRadius(scene), placer, scene);
    m_lines.placeNames(placer, scene);
    m_lines.paintNames(painter, scene);
    if (verdict)
        verdict->paint(painter);
}

void PlaneFigure::describe(const std::vector<bool> &right, const Scene &scene) const
{
    if (const RowTurn *turn = scene.guess(); turn && !scene.hides(Part::Outputs)) {
        scene.say(Tr::tr("Row %1 was guessed as %2: %3.")
                      .arg(scene.format.count(turn->row + 1),
                           scene.format.tuple(turn->values.back().outputs.row(0)),
                           verdictWord(!turn->isWrong)));
    }
    // Naming hundreds of points in every frame is slow, so it is done only for a keyboard user.
    const int mostStops = own<InputPlaneOptions>().points && scene.hasKeyboard ? 1000 : 0;
    if (showsPoints(scene))
        describePoints(m_axes.viewport(), trainingPoints(), right, mostStops, scene);
    if (!scene.snapshot.network().isEmpty() && !scene.hides(Part::Shading)
        && !m_shading.highPart().isEmpty())
        scene.say(Tr::tr("The output is high on %1.").arg(m_shading.highPart()));
    if (!right.empty() && !scene.guess())
        scene.say(scoreInWords(scene));
}

bool PlaneFigure::paintEarlierLines(QPainter &painter, const Scene &scene) const
{
    std::span<const Network> earlier = scene.snapshot.trail();
    if (scene.snapshot.network().depth() != m_firstLayer + 1 || earlier.empty())
        return false;
    // The last of them is the old line, or the present one.
    earlier = earlier.first(earlier.size() - (scene.showsUpdate() ? 1 : 0));
    earlier = earlier.last(std::min<std::size_t>(earlier.size(), kMostEarlierLines));
    bool isAnyDrawn = false;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        const std::optional<Stroke> stroke = clip(
            m_plane.lineOf(earlier[index].row({m_firstLayer, 0})).value_or(Line()), m_plane.box);
        if (!stroke)
            continue;
        const double opacity = 0.12 + 0.22 * double(index + 1) / double(earlier.size());
        painter.setPen(scene.style.pen(faded(boundaryPen(scene).color(), opacity), 1.5));
        painter.drawLine(m_axes.viewport().map(*stroke));
        isAnyDrawn = true;
    }
    return isAnyDrawn;
}

QString PlaneFigure::paintWitness(QPainter &painter, const Scene &scene)
{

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
            drawClassShape(painter, viewport.map(point), kDiamondShape, 11 * scene.style.unit(),
                           pen);
    }
    return found->blockingRows.empty()
               ? QString()
               : Tr::tr("No line splits even the points in green diamonds.");
}

double PlaneFigure::pointRadius(const Scene &scene) const
{
    return markRadius(m_shown.training.rows() + m_shown.test.rows(), m_axes.viewport().area,
                      scene.style);
}

void PlaneFigure::paintPoints(QPainter &painter, const std::vector<bool> &right, Drawn &drawn,
                              const Scene &scene)
{
    const Snapshot &snapshot = scene.snapshot;
    const Viewport &viewport = m_axes.viewport();
    const double radius = pointRadius(scene);
    const auto hasWrong = [](const std::vector<bool> &rows) {
        return std::ranges::contains(rows, false);
    };
    drawRowHalos(painter, viewport, trainingPoints(), radius, scene);
    drawn.testRows = m_shown.test.rows() > 0 && snapshot.view().showTest && !isWaiting(scene);
    drawn.rings = hasWrong(right);
    if (drawn.testRows) {
        // The test rows are scored only by the weights after an update.
        const bool hasRings = !right.empty() && snapshot.testScore() && !moves(scene);
        m_points.paint(painter, viewport,
                       {pointsOf(m_shown.test, m_plane), m_data->test().targets,
                        hasRings ? &snapshot.testScore()->right : nullptr, true},
                       radius, scene);
        drawn.rings = drawn.rings || (hasRings && hasWrong(snapshot.testScore()->right));
    }
    m_points.paint(painter, viewport, {trainingPoints(), m_data->training().targets, &right},
                   radius, scene);
}

Focus PlaneFigure::focusAt(QPointF point) const
{
    if (m_shown.training.rows() == 0)
        return {};
    // Lighting up a row that is hidden here would show where it lies.
    const Focus focus{.row = m_hasPoints ? rowNear(m_axes.viewport(), trainingPoints(), point)
                                         : std::nullopt};
    const std::optional<NeuronId> neuron = m_lines.neuronAt(point);
    return focus.row && (!neuron || m_shown.training.rows() <= kFewRows) ? focus : Focus{neuron};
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
