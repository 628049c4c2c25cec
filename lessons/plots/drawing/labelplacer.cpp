#include "lessons/plots/drawing/labelplacer.h"

#include "core/geometry/line.h"

#include <algorithm>
#include <array>

namespace plab {

QRectF rectAround(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

std::optional<QRectF> LabelPlacer::place(QSizeF size, std::span<const QPointF> centres)
{
    constexpr double kCostOfLaterChoice = 0.12;
    std::optional<QRectF> best;
    double least = 0;
    for (std::size_t index = 0; index < centres.size(); ++index) {
        const QRectF rect = rectAround(centres[index], size);
        if (!m_bounds.contains(rect)
            || std::ranges::any_of(m_blocked,
                                   [&rect](const QRectF &other) { return other.intersects(rect); }))
            continue;
        const Box box{{rect.left(), rect.right()}, {rect.top(), rect.bottom()}};
        const auto crosses = [&box](const QLineF &line) {
            return clip(Stroke{{line.x1(), line.y1()}, {line.x2(), line.y2()}}, box).has_value();
        };
        const double cost =
            double(std::ranges::count_if(m_avoided, crosses)) + kCostOfLaterChoice * double(index);
        if (!best || cost < least) {
            best = rect;
            least = cost;
        }
    }
    if (best) {
        block(*best);
        m_cost += least;
    }
    return best;
}

std::optional<QRectF> LabelPlacer::placeAround(QSizeF size, const QRectF &subject)
{
    const QSizeF reach = (subject.size() + size) / 2 + QSizeF(1, 1);
    std::vector<QPointF> centres;
    for (const auto &[x, y] :
         {std::pair(1, -1), {-1, -1}, {1, 1}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}}) {
        // At a corner the label is drawn in sideways, since what it names is round.
        const double across = x * (reach.width() - (y != 0 ? subject.width() / 5 : 0));
        centres.push_back(subject.center() + QPointF(across, y * reach.height()));
    }
    // Near the edge, it may slide along the top or the bottom.
    for (const int side : {4, 5}) {
        const double half = size.width() / 2 + 1;
        centres.emplace_back(
            std::max(m_bounds.left() + half, std::min(centres[side].x(), m_bounds.right() - half)),
            centres[side].y());
    }
    return place(size, centres);
}

std::optional<QRectF> LabelPlacer::placeOutwards(QSizeF size, const QRectF &subject)
{
    const double reach = (subject.height() + size.height()) / 2 + 1;
    const double outwards = subject.center().y() > m_bounds.center().y() ? reach : -reach;
    const double half = size.width() / 2 + 1;
    const double x =
        std::max(m_bounds.left() + half, std::min(subject.center().x(), m_bounds.right() - half));
    return place(size, std::array{QPointF(x, subject.center().y() + outwards),
                                  QPointF(x, subject.center().y() - outwards)});
}

} // namespace plab
