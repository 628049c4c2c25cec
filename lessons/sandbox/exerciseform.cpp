#include "lessons/sandbox/exerciseform.h"

#include "core/network/reshape.h"

namespace plab {

namespace {

Matrix resized(const Matrix &values, int rows, int columns, double filling)
{
    Rows all = values.toRows();
    all.resize(rows);
    for (std::vector<double> &row : all)
        row.resize(columns, filling);
    return Matrix::fromRows(all);
}

} // namespace

ExerciseForm::ExerciseForm(Experiment &experiment, QWidget *parent)
    : Form(experiment, "exercise", Tr::tr("Data"), parent)
{
    constexpr int kMost = 100;
    addRow(count(
        "input-count", Tr::tr("Inputs"), 1, kMost, [this] { return rows().inputs.columns(); },
        [this](int inputs) { resizeRows(rows().rows(), inputs, rows().targets.columns()); }));
    addRow(count(
        "output-count", Tr::tr("Outputs"), 1, kMost, [this] { return rows().targets.columns(); },
        [this](int outputs) { resizeRows(rows().rows(), rows().inputs.columns(), outputs); }));
    addRow(count(
        "row-count", Tr::tr("Rows"), 1, kMost, [this] { return rows().rows(); },
        [this](int count) {
            resizeRows(count, rows().inputs.columns(), rows().targets.columns());
        }));
}

void ExerciseForm::resizeRows(int count, int inputs, int outputs) const
{
    const double low = lowValue(codingOf(setup().network.outputLayer().activation));
    Setup next = setup();
    next.data = std::make_shared<const Dataset>(Dataset::Source{
        {resized(rows().inputs, count, inputs, 0), resized(rows().targets, count, outputs, low)}});
    std::vector<Layer> layers = next.network.layers();
    layers.back().neurons = outputs;
    next.network = reshaped(next.network, inputs, layers, next.training.seed);
    experiment().edit(next, stepName());
}

} // namespace plab
