#include "lessons/plots/drawing/shading.h"

#include "core/geometry/regions.h"
#include "core/network/reshape.h"
#include "lessons/plots/drawing/marks.h"

#include <cmath>

namespace plab {

namespace {

constexpr int kLevels = 127;

// By how much this class's output beats the best of the others.
double leadOf(const Matrix &outputs, int row, int index)
{
    double rival = -std::numeric_limits<double>::infinity();
    for (int other = 0; other < outputs.columns(); ++other) {
        if (other != index)
            rival = std::max(rival, outputs(row, other));
    }
    return outputs(row, index) - rival;
}

// A function that maps a single output, or a predicted quantity, to −1 … 1.
std::function<double(double)> signedScale(const Setup &setup)
{
    if (const std::optional<Coding> coding = setup.coding())
        return [middle = midpoint(*coding)](double y) { return (y - middle) / (1 - middle); };
    return [targets = rangeOf(setup.data->training().targets.column(0))](double y) {
        return relativeToTargets(y, targets);
    };
}

QColor tintOf(double value, const Style &style, bool isQuantity)
{
    if (std::isnan(value))
        return Qt::transparent;
    value = std::clamp(value, -1.0, 1.0);
    if (style.isGrey && isQuantity)
        return style.shade(1, (value + 1) / 2);
    return style.shade(value > 0 ? 1 : 0, std::abs(value));
}

QColor winnerTint(const Matrix &outputs, int row, const Scene &scene)
{
    const int winner = classOf(outputs, row, Coding::ZeroOne);
    const double lead = leadOf(outputs, row, winner);
    return scene.style.shade(winner, !(lead > 0)                        ? 0
                                     : scene.snapshot.view().discretise ? 1
                                                                        : std::min(1.0, lead));
}

} // namespace

Grid gridFor(const Viewport &viewport, const Network &network, const Scene &scene)
{
    const double mostCost = scene.isOnScreen() ? 12e6 : 2e9;
    const double affordable = std::sqrt(mostCost / double(network.weights().size() + 1));
    const double wanted =
        viewport.area.width() * (scene.isOnScreen() ? 0.3 : scene.pixelsPerUnit / 2);
    const int side =
        int(std::clamp(std::min(wanted, affordable), 12.0, scene.isOnScreen() ? 150.0 : 600.0));
    return {viewport.box, side, side};
}

QImage tintedImage(const Grid &grid, std::span<const double> values, const Scene &scene,
                   double depth)
{
    std::array<QRgb, 2 * kLevels + 1> palette{};
    for (int level = -kLevels; level <= kLevels; ++level) {
        QColor tint = tintOf(double(level) / kLevels, scene.style, true);
        tint.setAlphaF(std::min(1.0F, float(tint.alphaF() * depth)));
        palette[level + kLevels] = qPremultiply(tint.rgba());
    }
    QImage image(grid.columns, grid.rows, QImage::Format_ARGB32_Premultiplied);
    auto *pixels = reinterpret_cast<QRgb *>(image.bits());
    const bool showsSignOnly = scene.snapshot.view().discretise;
    for (const double value : values) {
        double level = std::isnan(value) ? 0 : std::clamp(value, -1.0, 1.0);
        if (showsSignOnly && level != 0)
            level = std::copysign(1, level);
        *pixels++ = palette[int(kLevels * (level + 1.004))];
    }
    return image;
}

QList<QLineF> mapped(const std::vector<Stroke> &strokes, const Viewport &viewport)
{
    QList<QLineF> lines;
    lines.reserve(qsizetype(strokes.size()));
    for (const Stroke &stroke : strokes)
        lines << viewport.map(stroke);
    return lines;
}

void Shading::update(const Network &network, const Plane &plane, const Viewport &viewport,
                     const Scene &scene)
{
    const Setup &setup = scene.snapshot.setup();
    const std::tuple settings{plane.xInput, plane.yInput, scene.style.ink.rgb(),
                              scene.pixelsPerUnit, scene.snapshot.view().discretise};
    if (network == m_network && setup.data == m_data && viewport == m_viewport
        && settings == m_settings)
        return;
    m_network = network;
    m_data = setup.data;
    m_viewport = viewport;
    m_settings = settings;
    m_image = {};
    m_regions.clear();
    m_boundary.clear();
    m_highPart.clear();
    m_tints = {};

    const std::optional<Coding> coding = setup.coding();
    const std::optional<Regions> exact =
        exactRegions(network, plane, coding.value_or(Coding::ZeroOne));
    if (!exact)
        return sample(plane, scene);
    const auto scale = signedScale(setup);
    for (int cell = 0; cell < int(exact->cells.size()); ++cell) {
        const QColor tint = coding && exact->outputs.columns() > 1
                                ? winnerTint(exact->outputs, cell, scene)
                                : tintOf(scale(exact->outputs(cell, 0)), scene.style, !coding);
        m_tints[scale(exact->outputs(cell, 0)) > 0 ? 1 : 0] = true;
        // Cells of one colour share a path, so that no seam shows between them.
        m_regions[tint.rgba()].addPolygon(viewport.map(exact->cells[cell]));
        m_regions[tint.rgba()].closeSubpath();
    }
    if (coding)
        m_boundary = mapped(exact->boundary, viewport);
}

void Shading::sample(const Plane &plane, const Scene &scene)
{
    const Setup &setup = scene.snapshot.setup();
    const Grid grid = gridFor(m_viewport, m_network, scene);
    // A hard limiter's output has only two values, so its sum is used to place the boundary between
    // the samples.
    const bool usesSums = setup.coding() && isHardLimiter(m_network.outputLayer().activation)
                          && m_network.depth() == 1;
    Matrix outputs = outputField(m_network, plane, grid);
    if (!setup.coding() || outputs.columns() == 1) {
        const std::span<double> values = outputs.column(0);
        std::ranges::transform(values, values.begin(), signedScale(setup));
        m_highPart = positivePartInWords(grid, values);
        const auto [least, most] = std::ranges::minmax(values);
        m_tints = {least < 0, most > 0};
        m_image = tintedImage(grid, values, scene);
        if (usesSums)
            outputs = outputField(withActivation(m_network, Activation::Linear), plane, grid);
        if (setup.coding())
            m_boundary = mapped(contour(grid, outputs.column(0), 0), m_viewport);
        return;
    }
    m_image = QImage(grid.columns, grid.rows, QImage::Format_ARGB32_Premultiplied);
    auto *pixels = reinterpret_cast<QRgb *>(m_image.bits());
    for (int row = 0; row < outputs.rows(); ++row)
        pixels[row] = qPremultiply(winnerTint(outputs, row, scene).rgba());
    std::vector<double> leads(outputs.rows());
    for (int index = 1; index < std::min(outputs.columns(), 20); ++index) {
        for (int row = 0; row < outputs.rows(); ++row)
            leads[row] = leadOf(outputs, row, index);
        m_boundary += mapped(contour(grid, leads, 0), m_viewport);
    }
}

void Shading::paintRegions(QPainter &painter) const
{
    if (!m_image.isNull())
        painter.drawImage(m_viewport.area, m_image);
    for (const auto &[colour, path] : m_regions)
        painter.fillPath(path, QColor::fromRgba(colour));
}

void Shading::paintBoundary(QPainter &painter, QPen pen) const
{
    // On a contour's many short strokes, round ends would look like beads and take longer to draw.
    pen.setCapStyle(m_image.isNull() ? Qt::RoundCap : Qt::SquareCap);
    painter.setPen(pen);
    painter.drawLines(m_boundary);
}

} // namespace plab
