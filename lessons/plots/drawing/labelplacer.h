#pragma once

// Finds places for labels, so that none lies on another or leaves the figure.

#include <QLineF>
#include <QRectF>

#include <optional>
#include <span>
#include <vector>

namespace plab {

class LabelPlacer
{
public:
    explicit LabelPlacer(const QRectF &bounds) : m_bounds(bounds) {}

    // No label may touch this.
    void block(const QRectF &rect) { m_blocked.push_back(rect); }
    // A label lies on this only if there is no better place.
    void avoid(const QLineF &line) { m_avoided.push_back(line); }

    // Takes the best free place for a label's centre, and blocks it. Earlier ones are preferred.
    std::optional<QRectF> place(QSizeF size, std::span<const QPointF> centres);
    // The same, among the places around a rectangle: first its corners, and then its sides.
    std::optional<QRectF> placeAround(QSizeF size, const QRectF &subject);
    // Straight above or below it, on the side away from the middle if that is free.
    std::optional<QRectF> placeOutwards(QSizeF size, const QRectF &subject);
    // How far the labels so far are from their first choices, and how many lines they lie on.
    double cost() const { return m_cost; }

private:
    QRectF m_bounds;
    std::vector<QRectF> m_blocked;
    std::vector<QLineF> m_avoided;
    double m_cost = 0;
};

QRectF rectAround(QPointF centre, QSizeF size);

} // namespace plab
