#include "lessons/plots/figures/makefigure.h"

#include "lessons/plots/figures/activationfigure.h"
#include "lessons/plots/figures/arithmeticfigure.h"
#include "lessons/plots/figures/chainfigure.h"
#include "lessons/plots/figures/curvefigure.h"
#include "lessons/plots/figures/fitfigure.h"
#include "lessons/plots/figures/galleryfigure.h"
#include "lessons/plots/figures/lossfigures.h"
#include "lessons/plots/figures/morphfigure.h"
#include "lessons/plots/figures/narrationfigure.h"
#include "lessons/plots/figures/network/networkfigure.h"
#include "lessons/plots/figures/neuronmapsfigure.h"
#include "lessons/plots/figures/newrowtable.h"
#include "lessons/plots/figures/planefigure.h"
#include "lessons/plots/figures/resulttables.h"
#include "lessons/plots/figures/startsfigure.h"
#include "lessons/plots/figures/surfacefigure.h"
#include "lessons/plots/figures/tracetable.h"
#include "lessons/plots/figures/truthtable.h"
#include "lessons/plots/figures/weighttable.h"

namespace plab {

std::unique_ptr<Figure> makeFigure(Panel panel, const PanelOptions &options)
{
    switch (panel) {
    case Panel::InputPlane:
        return std::make_unique<PlaneFigure>(options, PlaneFigure::Space::Input);
    case Panel::HiddenPlane:
        return std::make_unique<PlaneFigure>(options, PlaneFigure::Space::Hidden);
    case Panel::Network: return std::make_unique<NetworkFigure>(options);
    case Panel::Curve: return std::make_unique<CurveFigure>(options);
    case Panel::Weights: return std::make_unique<WeightTable>(options);
    case Panel::TruthTable: return std::make_unique<TruthTable>(options);
    case Panel::Activation: return std::make_unique<ActivationFigure>(options);
    case Panel::Inequalities: return std::make_unique<InequalityTable>(options);
    case Panel::Gallery: return std::make_unique<GalleryFigure>(options);
    case Panel::Morph: return std::make_unique<MorphFigure>(options);
    case Panel::Collapsed: return std::make_unique<CollapsedTable>(options);
    case Panel::LossSlice: return std::make_unique<LossSliceFigure>(options);
    case Panel::LossMap: return std::make_unique<LossMapFigure>(options);
    case Panel::NeuronMaps: return std::make_unique<NeuronMapsFigure>(options);
    case Panel::Fit: return std::make_unique<FitFigure>(options);
    case Panel::Confusion: return std::make_unique<ConfusionTable>(options);
    case Panel::Starts: return std::make_unique<StartsFigure>(options);
    case Panel::Arithmetic: return std::make_unique<ArithmeticFigure>(options);
    case Panel::NewRow: return std::make_unique<NewRowTable>(options);
    case Panel::Trace: return std::make_unique<TraceTable>(options);
    case Panel::Chain: return std::make_unique<ChainFigure>(options);
    case Panel::Surface: return std::make_unique<SurfaceFigure>(options);
    case Panel::Narration: return std::make_unique<NarrationFigure>(options);
    }
    return nullptr;
}

} // namespace plab
