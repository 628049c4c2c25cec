#include "lessons/tasks/kinds/figurerules.h"

#include "core/network/forward.h"
#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/content/panels.h"

namespace plab {

void FigureRules::validate(const QString &path) const
{
    requireNetwork(path);
    for (const Variant &variant : page().variants) {
        requireKey(contains(panelsOf(page(), variant.setup, {}), panelOf(task())), path + ".kind",
                   Tr::tr("This task is answered in the panel %1, which the page must show.")
                       .arg(quoted(rowOf(panelOf(task())).title)));
        try {
            requireFits(variant.setup);
        } catch (const Error &error) {
            throw InvalidKey{path, error.message()};
        }
    }
}

Outcome FigureRules::check(const Work &work, const NumberFormat &format, const ResultsPtr &) const
{
    const Answer &answer = answerIn(work);
    const Setup setup = question(work);
    return answer.submitted && answer.marks.size() == markCount(setup)
               ? judge(answer.marks, setup, format)
               : Outcome();
}

Outcome FigureRules::checkRecorded(const Work &work) const
{
    return recordedIf(answerIn(work).marks.size() == markCount(question(work)));
}

void FigureRules::solve(Work &work, const NumberFormat &, const CancelCheck &checkCancelled) const
{
    answerToFill(work).marks = rightMarks(question(work), checkCancelled);
}

void PlaneRules::requireFits(const Setup &setup) const
{
    const bool isPlain =
        setup.data->rawInputs() == 2 && setup.data->inputMap().isIdentity()
        && page().optionsOf(Panel::InputPlane).as<AxesOptions>().axes != std::vector{2, 1};
    if (layer(setup) == 0 && !isPlain)
        throw Error(Tr::tr("This task needs two inputs that go into the network as they are."));
}

Matrix PlaneRules::places(const Setup &setup) const
{
    const Matrix &inputs = setup.data->training().inputs;
    return layer(setup) == 0 ? inputs : predict(setup.network.slice(0, layer(setup)), inputs);
}

Box PlaneRules::extent(const Setup &setup) const
{
    if (const std::vector<double> range = page().optionsOf(panelOf(task())).range; !range.empty())
        return {{range[0], range[1]}, {range[range.size() - 2], range.back()}};
    const Matrix points = places(setup);
    const auto around = [&points](int column) {
        const auto [low, high] = std::ranges::minmax(points.column(column));
        const double margin = high > low ? (high - low) / 2 : 1;
        return Range{low - margin, high + margin};
    };
    return {around(0), around(1)};
}

double PlaneRules::distance(const Line &line, Point point, const Box &extent)
{
    return line.sumAt(point) / std::hypot(line.w1 * extent.x.length(), line.w2 * extent.y.length());
}

QString PlaneRules::sumAt(Point point, const Line &line, const NumberFormat &format) const
{
    const auto factor = [&format](double value) { return asFactor(format(value)); };
    const QString products =
        QString("%1 × %2 + %3 × %4")
            .arg(factor(line.w1), factor(point.x), factor(line.w2), factor(point.y));
    const QString numbers = page().notation.threshold ? products + " − " + factor(0 - line.bias)
                                                      : format(line.bias) + " + " + products;
    const double sum = line.sumAt(point);
    const bool isExact =
        std::ranges::all_of(std::array{sum, line.bias, line.w1, line.w2, point.x, point.y},
                            [&format](double value) { return format.isExact(value); });
    return Tr::tr("At %1 the sum is %2.")
        .arg(markup::asFormula(format.tuple(std::array{point.x, point.y})),
             markup::asFormula(numbers + (isExact ? " = " : " ≈ ")
                               + format(std::abs(sum) < 1e-12 ? 0 : sum)));
}

} // namespace plab
