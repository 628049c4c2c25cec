#include "lessons/plots/export/composites.h"

#include "lessons/content/lessontexts.h"
#include "lessons/content/pacing.h"
#include "lessons/content/panels.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/plots/figures/makefigure.h"

namespace plab {

namespace {

constexpr double kPanelGap = 14;

void drawHeading(QPainter &painter, const QRectF &rect, const QString &text, const Style &style,
                 double scale = 1)
{
    drawText(painter, {rect.left(), rect.top(), rect.width(), style.lineHeight()}, Qt::AlignHCenter,
             text, style.scaledFont(scale, true), style.ink);
}

// Panels stand two to a row, or three if there is room. A wide one has a row to itself,
// unless the figure is wide enough for it and one more.
class PanelsFigure : public Figure
{
public:
    explicit PanelsFigure(const std::vector<FigurePlan::Part> &parts) : Figure({})
    {
        for (const FigurePlan::Part &part : parts)
            m_parts.emplace_back(rowOf(part.panel).traits, makeFigure(part.panel, part.options));
    }

    double heightFor(double width, const Scene &scene) const override
    {
        return std::ranges::max(placesIn(width, scene), {}, &QRectF::bottom).bottom();
    }

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override
    {
        const std::vector<QRectF> places = placesIn(rect.width(), scene);
        for (std::size_t index = 0; index < m_parts.size(); ++index) {
            // The axes' own names are for the first panel.
            Scene own = scene;
            own.axisTitles = index == 0 ? scene.axisTitles : QStringList();
            m_parts[index].second->paint(painter, places[index].translated(rect.topLeft()), own);
        }
    }

    bool moves(const Readout &readout) const override
    {
        return std::ranges::any_of(
            m_parts, [&readout](const auto &part) { return part.second->moves(readout); });
    }

private:
    std::vector<QRectF> placesIn(double width, const Scene &scene) const
    {
        const auto shareOf = [this](std::size_t index) {
            return m_parts[index].first & kWide ? 1.9 : m_parts[index].first & kSquare ? 1.3 : 1;
        };
        const auto mostInRow = std::size_t(std::clamp(width / 230, 1.0, 3.0));
        std::vector<QRectF> places;
        double top = 0;
        for (std::size_t first = 0, end = 0; first < m_parts.size(); first = end) {
            double shares = 0;
            do {
                shares += shareOf(end++);
            } while (end < m_parts.size() && end - first < mostInRow
                     && (!((m_parts[first].first | m_parts[end].first) & kWide)
                         || (end == first + 1 && width > 760)));

            double left = 0;
            double tallest = 0;
            for (std::size_t index = first; index < end; ++index) {
                double own =
                    (width - kPanelGap * double(end - first - 1)) * shareOf(index) / shares;
                // A square at the full width would dwarf the rest.
                if (end == first + 1 && m_parts[index].first & kSquare) {
                    own = std::min(own, 340.0);
                    left = (width - own) / 2;
                }
                places.emplace_back(left, top, own, m_parts[index].second->heightFor(own, scene));
                left += own + kPanelGap;
                tallest = std::max(tallest, places.back().height());
            }
            // A plot has its axis and legend underneath, so its middle is a little above its own.
            for (QRectF &place : std::span(places).subspan(first))
                place.translate(0, 0.35 * (tallest - place.height()));
            top += tallest + kPanelGap;
        }
        return places;
    }

    std::vector<std::pair<int, std::unique_ptr<Figure>>> m_parts; // each with its panel's traits
};

// A figure whose parts have one legend, underneath.
class SharedLegendFigure : public Figure
{
public:
    SharedLegendFigure() : Figure({}) {}

    // Only painting the parts tells what their legend must list.
    double heightFor(double width, const Scene &scene) const final
    {
        QImage nowhere(1, 1, QImage::Format_RGB32);
        QPainter painter(&nowhere);
        return paintWhole(painter, {0, 0, width, 0}, scene);
    }

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) final
    {
        paintWhole(painter, rect, scene);
    }

protected:
    // Returns where they end.
    virtual double paintParts(QPainter &painter, const QRectF &rect, const Scene &scene) const = 0;

private:
    double paintWhole(QPainter &painter, const QRectF &rect, const Scene &scene) const
    {
        Legend legend(scene);
        Scene sharing = scene;
        sharing.sharedLegend = &legend;
        const double bottom = paintParts(painter, rect, sharing);
        legend.paint(painter, rect, bottom);
        return bottom + legend.height(rect.width());
    }
};

class ComparisonFigure : public SharedLegendFigure
{
public:
    explicit ComparisonFigure(const FigurePlan &plan)
        : m_comparison(*plan.comparison), m_run(*m_comparison.run)
    {
        m_halves[0] = makeFigure({plan.parts});
        FigurePlan suited{plan.parts};
        std::erase_if(suited.parts, [this](const FigurePlan::Part &part) {
            return !suits(part.panel, m_run.setup());
        });
        m_halves[1] = suited.parts.empty() ? nullptr : makeFigure(suited);
    }

    bool moves(const Readout &readout) const override { return m_halves[0]->moves(readout); }

private:
    double paintParts(QPainter &painter, const QRectF &rect, const Scene &scene) const override
    {
        const double half = (rect.width() - kPanelGap) / 2;
        const double top = rect.top() + scene.style.lineHeight();
        const Snapshot second = secondFor(scene);
        double bottom = top;
        for (int side = 0; side < 2 && m_halves[side]; ++side) {
            const Scene own = scene.at(side == 0 ? scene.snapshot : second);
            const QRectF place(rect.left() + side * (half + kPanelGap), top, half,
                               m_halves[side]->heightFor(half, own));
            drawHeading(painter, place.translated(0, rect.top() - top), m_comparison.titles[side],
                        scene.style);
            m_halves[side]->paint(painter, place, own);
            bottom = std::max(bottom, place.bottom());
        }
        return bottom;
    }

    Snapshot secondFor(const Scene &scene) const
    {
        const Position target =
            inStepWith(scene.snapshot.run().position(), scene.snapshot.setup(), m_run.setup());
        runAndWait(scene.delivery.wait, [&](const CancelCheck &checkCancelled) {
            seekCancellably(m_run, target, checkCancelled);
        });
        return waitForSnapshot(scene.delivery.wait, m_run, scene.snapshot.view(),
                               scene.snapshot.pace());
    }

    FigurePlan::Comparison m_comparison;
    mutable Run m_run;
    std::array<std::unique_ptr<Figure>, 2> m_halves;
};

class GridFigure : public SharedLegendFigure
{
public:
    GridFigure(const FigurePlan &plan, std::vector<GridStep> steps)
        : m_steps(std::move(steps)), m_figure(makeFigure(plan))
    {
        const Panel panel = plan.parts.front().panel;
        const int traits = rowOf(panel).traits;
        m_sharesAxes = plan.parts.size() == 1 && !plan.comparison && traits & kRanged
                       && panel != Panel::Surface && panel != Panel::NeuronMaps;
        m_isSquare = traits & kSquare;
        m_narrowest = m_sharesAxes ? (m_isSquare ? 96 : 170)
                      : plan.parts.size() > 1 || plan.comparison || traits & kWide ? 440
                                                                                   : 220;
    }

private:
    double paintParts(QPainter &painter, const QRectF &rect, const Scene &scene) const override
    {
        const int count = int(m_steps.size());
        const double gutter = m_sharesAxes ? 62 : 0;
        const double room = rect.width() - gutter - (m_sharesAxes ? 6 : 0);
        const int wanted = count == 8 ? 4 : int(std::ceil(std::sqrt(count)));
        const int columns =
            std::clamp(int((room + kPanelGap) / (m_narrowest + kPanelGap - 6)), 1, wanted);
        const double width = (room + kPanelGap) / columns - kPanelGap;
        const double line = scene.style.lineHeight();
        const auto sceneAt = [&](int index) {
            Scene own = scene.at(*m_steps[index].snapshot);

            if (m_sharesAxes)
                own.tile = {index % columns == 0, index + columns >= count};
            return own;
        };
        const double height = !m_sharesAxes ? m_figure->heightFor(width, sceneAt(count - 1))
                              : m_isSquare  ? width
                                            : 0.66 * width;

        QRectF tile;
        for (int index = 0; index < count; ++index) {
            const int row = index / columns;
            tile = {rect.left() + gutter + index % columns * (width + kPanelGap),
                    rect.top() + row * (height + line + 8), width, height + line};
            drawHeading(painter, tile.adjusted(-6, 0, 6, 0), m_steps[index].caption, scene.style,
                        0.88);
            m_figure->paint(painter, tile.adjusted(0, line, 0, 0), sceneAt(index));
        }
        return tile.bottom() + (m_sharesAxes ? 38 : 0);
    }

    std::vector<GridStep> m_steps;
    std::unique_ptr<Figure> m_figure;
    bool m_sharesAxes = false;
    bool m_isSquare = false;
    double m_narrowest = 0;
};

} // namespace

std::optional<FigurePlan::Comparison> comparisonOn(const Page &page, const Work &work)
{
    if (!page.compare || *page.compare == work.variant + 1)
        return std::nullopt;
    Work other = work;
    other.variant = *page.compare - 1;
    return {{{variantTitle(page, work.variant), variantTitle(page, other.variant)},
             std::make_shared<const Run>(runOf(page, other))}};
}

std::unique_ptr<Figure> makeFigure(const FigurePlan &plan)
{
    if (plan.comparison)
        return std::make_unique<ComparisonFigure>(plan);
    if (plan.parts.size() > 1)
        return std::make_unique<PanelsFigure>(plan.parts);
    return makeFigure(plan.parts.front().panel, plan.parts.front().options);
}

std::unique_ptr<Figure> makeGrid(const FigurePlan &plan, std::vector<GridStep> steps)
{
    return std::make_unique<GridFigure>(plan, std::move(steps));
}

} // namespace plab
