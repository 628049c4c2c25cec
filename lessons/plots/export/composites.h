#pragma once

// Figures that are made of other figures: several panels, two variants, or a grid of steps.

#include "lessons/content/work.h"
#include "lessons/plots/drawing/figure.h"

namespace plab {

// What one exported picture shows.
struct FigurePlan
{
    struct Part
    {
        Panel panel{};
        PanelOptions options;
    };
    // A second run, which is shown beside the first and in step with it.
    struct Comparison
    {
        QStringList titles;
        std::shared_ptr<const Run> run;
    };

    std::vector<Part> parts;
    std::optional<Comparison> comparison;
};

// Nothing unless the page sets a variant beside the one that is open.
std::optional<FigurePlan::Comparison> comparisonOn(const Page &page, const Work &work);
std::unique_ptr<Figure> makeFigure(const FigurePlan &plan);

struct GridStep
{
    QString caption;
    SnapshotPtr snapshot;
};
// The steps share one legend, and plots share their axes.
std::unique_ptr<Figure> makeGrid(const FigurePlan &plan, std::vector<GridStep> steps);

} // namespace plab
