// The four equations of backpropagation. network/forward-inl.h explains Layout and "at".
#include "backprop.h"

#include <algorithm>

// Highway compiles the first part of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learning/backprop.cpp"
#include <hwy/foreach_target.h>

#include "network/forward-inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {

// 1. The output layer.
//    Squared loss:   δ = (y − t) · f′(z), or twice that if the loss has no ½
//    Cross-entropy:  δ = y − t, since its slope cancels the sigmoid's
template <typename Layout>
HWY_INLINE void outputDeltas(const Layout &layout, const LayerSpace layer, const double *t,
                             const Objective &objective)
{
    for (int group = 0; group < layout.groups(); ++group) {
        for (auto at = layout.first(group, layer.neurons); at; ++at) {
            const auto error = at(layer.y) - at(t);
            at.store(layer.delta, objective.loss == Loss::Squared
                                      ? objective.factor() * error * at(layer.slope)
                                      : error);
        }
    }
}

//    Softmax ties its outputs together, so each δ holds a sum over all of them.
//    Squared loss:   δⱼ = yⱼ · (yⱼ − tⱼ − Σₖ yₖ · (yₖ − tₖ))
//    Cross-entropy:  δⱼ = yⱼ · Σₖ tₖ − tⱼ, which is y − t where the targets add up to 1
template <typename Layout>
HWY_INLINE void softmaxDeltas(const Layout &layout, const LayerSpace &layer, const double *t,
                              const Objective &objective)
{
    const bool isSquared = objective.loss == Loss::Squared;
    for (int group = 0; group < layout.groups(); ++group) {
        const auto first = layout.first(group, layer.neurons);
        typename Layout::Values sum = 0;
        for (auto at = first; at; ++at)
            sum = sum + at.orInPadding(isSquared ? at(layer.y) * (at(layer.y) - at(t)) : at(t), 0);
        sum = layout.finishSum(sum);
        for (auto at = first; at; ++at) {
            const auto y = at(layer.y);
            at.store(layer.delta,
                     isSquared ? objective.factor() * y * (y - at(t) - sum) : y * sum - at(t));
        }
    }
}

// 2. A hidden layer: δ = f′(z) · Σ w · δ, summed over the neurons that this one feeds.
template <typename Layout>
HWY_INLINE void hiddenDeltas(const Layout &layout, const LayerSpace &layer, const LayerSpace &next)
{
    layout.multiplyTransposed(next.w, next.delta, layer.slope, layer.delta);
}

// 3. A weight: ∂loss/∂w = δ · x.
// 4. A bias: ∂loss/∂b = δ. That is the same product, since a bias's input is the constant 1.
template <typename Tile>
HWY_INLINE void weightSlopes(const Tile &tile, const LayerSpace &layer, double *gradient, bool adds)
{
    tile.sumOuterProducts(layer.w, layer.delta, layer.x, gradient, adds);
}

// Forward to the outputs, and then back to every δ.
template <typename Layout>
HWY_INLINE void findDeltas(const Layout &layout, const Workspace &workspace, int firstLayer,
                           const Objective &objective)
{
    const std::span<const LayerSpace> layers = workspace.layers;
    forwardPass(layout, layers);
    if (layers.back().activation == Activation::Softmax)
        softmaxDeltas(layout, layers.back(), workspace.t, objective);
    else
        outputDeltas(layout, layers.back(), workspace.t, objective);
    for (int index = int(layers.size()) - 2; index >= firstLayer; --index)
        hiddenDeltas(layout, layers[index], layers[index + 1]);
}

template <typename Layout>
void addGradient(const TileWorkspace &workspace, int firstLayer, const Objective &objective,
                 const Samples &samples, const RowRange &rows, double *gradient, bool adds)
{
    const Layout tile(rows.count);
    gather(tile, samples.targets, rows, workspace.t);
    gather(tile, samples.inputs, rows, workspace.inputs());
    findDeltas(tile, workspace, firstLayer, objective);
    const double *firstWeight = workspace.layers.front().w.values;
    for (int index = int(workspace.layers.size()) - 1; index >= firstLayer; --index) {
        const LayerSpace &layer = workspace.layers[index];
        weightSlopes(tile, layer, gradient + (layer.w.values - firstWeight), adds);
    }
}

void addTileGradient(const TileWorkspace &workspace, int firstLayer, const Objective &objective,
                     const Samples &samples, const RowRange &rows, double *gradient, bool adds)
{
    constexpr int kLanes = Lanes<Wide>::kCount;
    const auto pass = rows.count <= Lanes<Narrow>::kCount ? addGradient<Tile<Narrow, 1>>
                      : rows.count <= kLanes              ? addGradient<Tile<Wide, 1>>
                      : rows.count <= 2 * kLanes          ? addGradient<Tile<Wide, 2>>
                                                          : addGradient<Tile<Wide, 0>>;
    pass(workspace, firstLayer, objective, samples, rows, gradient, adds);
}

// With one row at a time, equations 3 and 4 go straight into the update: w ← w − rate · δ · x.
int descendEachRow(RowWorkspace &workspace, int firstLayer, const Objective objective,
                   const Dataset &data, const RowRange rows, double limit)
{
    const SingleRow<Wide> layout;
    const double *inputs = data.paddedInputs();
    const Matrix &targets = data.training().targets;
    for (int done = 0; done < rows.count; ++done) {
        workspace.selectRow(inputs, targets, rows.row(done));
        findDeltas(layout, workspace, firstLayer, objective);
        bool isWithin = true;
        for (int index = int(workspace.layers.size()) - 1; index >= firstLayer; --index) {
            const LayerSpace &layer = workspace.layers[index];
            isWithin &= layout.subtractOuterProduct(layer.w, workspace.weights(index), layer.delta,
                                                    layer.x, workspace.rates(index), limit);
        }
        if (!isWithin)
            return done;
    }
    return rows.count;
}

} // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(addTileGradient);
HWY_EXPORT(descendEachRow);

BackwardPass backward(const Network &network, Objective objective, const Samples &samples, int row)
{
    BackwardPass pass{Rows(network.depth()), std::vector<double>(network.weights().size())};
    const TileWorkspace workspace(network);
    sumGradient(workspace, 0, objective, samples, {row, 1}, pass.gradient.data(), {});
    for (const NeuronId id : network.neurons())
        pass.deltas[id.layer].push_back(
            workspace.layers[id.layer].delta[id.index * kernels::kStride]);
    return pass;
}

std::vector<double> gradientOf(const Network &network, Objective objective, const Samples &samples,
                               const CancelCheck &checkCancelled)
{
    std::vector<double> gradient(network.weights().size());
    sumGradient(TileWorkspace(network), 0, objective, samples, {0, samples.rows()}, gradient.data(),
                checkCancelled);
    for (double &slope : gradient)
        slope *= objective.shareOf(samples.rows());
    return gradient;
}

void sumGradient(const TileWorkspace &workspace, int firstLayer, const Objective &objective,
                 const Samples &samples, const RowRange &rows, double *gradient,
                 const CancelCheck &checkCancelled)
{
    const auto addTile = HWY_DYNAMIC_DISPATCH(addTileGradient);
    for (int done = 0; done < rows.count; done += kernels::kTileRows) {
        if (done > 0 && checkCancelled)
            checkCancelled();
        const RowRange tile{rows.first + done, std::min(kernels::kTileRows, rows.count - done),
                            rows.order};
        addTile(workspace, firstLayer, objective, samples, tile, gradient, done > 0);
    }
}

int descendRowByRow(RowWorkspace &workspace, int firstLayer, Objective objective,
                    const Dataset &data, RowRange rows, double limit)
{
    return HWY_DYNAMIC_DISPATCH(descendEachRow)(workspace, firstLayer, objective, data, rows,
                                                limit);
}

} // namespace plab
#endif
