#include "lessons/widgets/plotzoom.h"

namespace plab {

void PlotZoom::zoom(const Viewport &viewport, QPointF about, double factor)
{
    const Point fixed =
        viewport.unmap(viewport.area.contains(about) ? about : viewport.area.center());
    const auto scaled = [factor](Range range, double still) {
        return Range{still + (range.low - still) / factor, still + (range.high - still) / factor};
    };
    show({scaled(viewport.box.x, fixed.x), scaled(viewport.box.y, fixed.y)});
}

void PlotZoom::pan(const Viewport &viewport, QPointF shift)
{
    const Point lower = viewport.unmap(viewport.area.bottomLeft() - shift);
    const Point upper = viewport.unmap(viewport.area.topRight() - shift);
    show({{lower.x, upper.x}, {lower.y, upper.y}});
}

// It stops where the axes' numbers could no longer be told apart, or would grow absurd.
void PlotZoom::show(const Box &box)
{
    const auto isSensible = [](Range range) {
        const double size = std::max(std::abs(range.low), std::abs(range.high));
        return size <= 1e12 && range.length() > 1e-6 * std::max(1e-3, size);
    };
    if (isSensible(box.x) && isSensible(box.y))
        m_figure.setRange({box.x.low, box.x.high, box.y.low, box.y.high});
}

} // namespace plab
