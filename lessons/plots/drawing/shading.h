#pragma once

// Shows a network's output over a plane, as tinted regions and the boundary between the classes.

#include "lessons/plots/drawing/figure.h"

#include <QPainterPath>

namespace plab {

class Shading
{
public:
    // Computes the picture again, but only if something that it shows has changed.
    void update(const Network &network, const Plane &plane, const Viewport &viewport,
                const Scene &scene);
    void paintRegions(QPainter &painter) const;
    void paintBoundary(QPainter &painter, QPen pen) const;
    // Whether a single output is low somewhere, and whether it is high.
    std::array<bool, 2> tints() const { return m_tints; }
    bool hasBoundary() const { return !m_boundary.isEmpty(); }
    // Where the output is high, in words. Empty if there are several outputs, or if the regions are
    // exact, since the neurons' lines then describe them.
    const QString &highPart() const { return m_highPart; }

private:
    void sample(const Plane &plane, const Scene &scene);

    Network m_network;
    std::shared_ptr<const Dataset> m_data;
    Viewport m_viewport;
    std::tuple<int, int, QRgb, double, bool> m_settings;

    QImage m_image;
    std::map<QRgb, QPainterPath> m_regions;
    QList<QLineF> m_boundary;
    QString m_highPart;
    std::array<bool, 2> m_tints{};
};

// The points at which to sample a network: as many as the area needs, but fewer for a large
// network.
Grid gridFor(const Viewport &viewport, const Network &network, const Scene &scene);
// An image in which −1 has the low class's tint and 1 the high class's. Depth scales the opacity.
QImage tintedImage(const Grid &grid, std::span<const double> values, const Scene &scene,
                   double depth = 1);

QList<QLineF> mapped(const std::vector<Stroke> &strokes, const Viewport &viewport);

} // namespace plab
