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

ExerciseForm::ExerciseForm(Experiment &experiment, QWidget *parent, Use use)
    : Form(experiment, "exercise", use == Use::Lesson ? QString() : Tr::tr("Data"), parent)
{
    constexpr int kMost = 100;
    QWidget *inputs = count(
        "input-count", Tr::tr("Inputs"), 1, kMost, [this] { return rows().inputs.columns(); },
        [this](int count) { resizeRows(rows().rows(), count, rows().targets.columns()); });
    QWidget *outputs = count(
        "output-count", Tr::tr("Outputs"), 1, kMost, [this] { return rows().targets.columns(); },
        [this](int count) { resizeRows(rows().rows(), rows().inputs.columns(), count); });
    QWidget *length = count(
        "row-count", Tr::tr("Rows"), 1, kMost, [this] { return rows().rows(); },
        [this](int count) {
            resizeRows(count, rows().inputs.columns(), rows().targets.columns());
        });
    // Resizing a lesson's drawn or imported data would lose its test rows and features.
    const auto isTyped = [this, use] {
        const Dataset::Source &source = setup().data->source();
        return use == Use::Exercise
               || (!source.recipe && source.test.rows() == 0
                   && setup().data->inputMap().isIdentity() && !source.standardiseTargets
                   && std::max({rows().rows(), rows().inputs.columns(), rows().targets.columns()})
                          <= kMost);
    };
    for (QWidget *control : {inputs, outputs, length})
        addRow(control, isTyped);
}

void ExerciseForm::resizeRows(int count, int inputs, int outputs) const
{
    const double low = lowValue(codingOf(setup().network.outputLayer().activation));
    Setup next = setup();
    Dataset::Source source{
        {resized(rows().inputs, count, inputs, 0), resized(rows().targets, count, outputs, low)}};
    const Dataset::Source &old = setup().data->source();
    if (inputs == rows().inputs.columns())
        source.inputNames = old.inputNames;
    if (outputs == rows().targets.columns()) {
        source.classNames = old.classNames;
        source.targetName = old.targetName;
    }
    next.data = std::make_shared<const Dataset>(std::move(source));
    std::vector<Layer> layers = next.network.layers();
    layers.back().neurons = outputs;
    next.network = reshaped(next.network, inputs, layers, next.training.seed);
    experiment().edit(next, stepName());
}

} // namespace plab
