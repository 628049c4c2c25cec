#pragma once

#include "lessons/plots/drawing/figure.h"

#include <QPainterPath>

namespace plab {

// A network's output over a plane: tinted regions, and the boundary between the classes.
// It computes only when what it shows has changed.
class Shading
{
public:
    void update(const Network &network, const Plane &plane, const Viewport &viewport,
                const Scene &scene);
    void paintRegions(QPainter &painter) const;
    void paintBoundary(QPainter &painter, QPen pen) const;
    // Where the output is high. Empty if there are several, or if straight lines tell it.
    const QString &highPart() const { return m_highPart; }

private:
    void sample(const Plane &plane, const Scene &scene);

    Network m_network;
    std::shared_ptr<const Dataset> m_data;
    Viewport m_viewport;
    std::tuple<int, int, QRgb, double, bool> m_look;

    QImage m_image;
    std::map<QRgb, QPainterPath> m_regions;
    QList<QLineF> m_boundary;
    QString m_highPart;
};

// As fine as the area needs, and as coarse as the network's size demands.
Grid gridFor(const Viewport &viewport, const Network &network, const Scene &scene);
// Values from −1 to 1 as the two classes' tints.
QImage tintedImage(const Grid &grid, std::span<const double> values, const Scene &scene,
                   double depth = 1);

QList<QLineF> mapped(const std::vector<Stroke> &strokes, const Viewport &viewport);

} // namespace plab
