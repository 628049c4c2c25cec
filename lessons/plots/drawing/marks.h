#pragma once

// The small shapes that figures share: the marks for rows of data, rings, halos, dots and arrows.

#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/labelplacer.h"

namespace plab {

void drawArrow(QPainter &painter, const QLineF &line, const QPen &pen);
// The radius is in the style's units.
void drawDot(QPainter &painter, QPointF centre, double radius, const QColor &colour,
             const Style &style);

inline constexpr int kDiamondShape = 4;
// The low class is a dot and the high class a cross; further classes have further shapes.
void drawClassShape(QPainter &painter, QPointF centre, int classIndex, double radius,
                    const QPen &pen);
void drawClassMark(QPainter &painter, QPointF centre, int classIndex, double radius,
                   const Style &style);
// A red ring means that the network gets the row wrong.
void drawRing(QPainter &painter, QPointF centre, double radius, const Style &style);
// A halo means that the row is the current one, or is pointed at.
void drawHalo(QPainter &painter, QPointF centre, double radius, const Style &style);

// Around the row that training has reached, and the row that is pointed at.
void drawRowHalos(QPainter &painter, const Viewport &viewport, PointColumns points, double radius,
                  const Scene &scene);
// What a point's mark covers, with its ring.
QRectF markRect(QPointF centre, double radius, const Style &style);
// Keeps labels off the points, if those are few.
void blockPoints(LabelPlacer &placer, const Viewport &viewport, PointColumns points, double radius,
                 const Style &style);
// Labels the rows with their numbers, if they are few. Rows on one spot share a label.
void drawRowNumbers(QPainter &painter, const Viewport &viewport, PointColumns points, double radius,
                    LabelPlacer &placer, const Scene &scene);

// The border of one of several small pictures.
void drawTileFrame(QPainter &painter, const QRectF &tile, bool isChosen, bool isWrong,
                   const Style &style);

// The radius for the marks of this many points. More points get smaller marks.
double markRadius(int count, const QRectF &area, const Style &style);

// Draws rows of data as points: by class, or for quantities as dots tinted by their target.
class PointPainter
{
public:
    struct Rows
    {
        PointColumns points;
        const Matrix &targets;
        const std::vector<bool> *right = nullptr; // if set, the wrong rows get rings
        bool isTest = false;
    };

    void paint(QPainter &painter, const Viewport &viewport, const Rows &rows, double radius,
               const Scene &scene);

private:
    // A picture of each kind of mark. Copying one is several times quicker than drawing the mark.
    std::map<int, QImage> m_sprites;
    std::tuple<double, double, QRgb> m_spriteKey;
};

// Maps the range of a regression's targets to −1 … 1, for choosing a tint.
double relativeToTargets(double value, Range targets);

} // namespace plab
