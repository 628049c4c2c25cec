#pragma once

#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/viewport.h"

namespace plab {

QPen stroked(const QColor &colour, double width, Qt::PenStyle dash = Qt::SolidLine);
void drawArrow(QPainter &painter, const QLineF &line, const QPen &pen);
void drawDot(QPainter &painter, QPointF centre, double radius, const QColor &colour,
             const Style &style);

// The low class is a circle and the high class a cross; further classes have further shapes.
void drawClassShape(QPainter &painter, QPointF centre, int classIndex, double radius,
                    const QPen &pen);
void drawClassMark(QPainter &painter, QPointF centre, int classIndex, double radius,
                   const Style &style);
void drawRing(QPainter &painter, QPointF centre, double radius, const Style &style);
void drawHalo(QPainter &painter, QPointF centre, double radius, const Style &style);

// Smaller the more there are.
double markRadius(int count, const QRectF &area, const Style &style);

// Draws rows of data as points: by class, or for quantities as dots tinted by their target.
class PointPainter
{
public:
    struct Points
    {
        std::span<const double> xs;
        std::span<const double> ys;
        const Matrix &targets;
        const std::vector<bool> *right = nullptr; // set to ring the wrong ones
        bool isTest = false;
    };

    void paint(QPainter &painter, const Viewport &viewport, const Points &points, double radius,
               const Scene &scene);

private:
    // A stamped image is several times quicker than an antialiased stroke.
    std::map<int, QImage> m_sprites;
    std::tuple<double, double, QRgb> m_spriteKey;
};

// −1 to 1 across the range of a regression's targets.
double relativeToTargets(double value, Range targets);

} // namespace plab
