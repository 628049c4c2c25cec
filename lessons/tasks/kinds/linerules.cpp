// The tasks to draw a neuron's line, and to shade its high side.
#include "lessons/tasks/kinds/figurerules.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/names.h"

namespace plab {

namespace {

class LineRules : public PlaneRules
{
public:
    using PlaneRules::PlaneRules;

protected:
    NeuronId neuron(const Setup &setup) const
    {
        return {layer(setup), task().as<LineTask>()->neuron - 1};
    }
    Line line(const Setup &setup) const { return lineOf(setup.network, neuron(setup)); }
    QString neuronName() const
    {
        const Setup &setup = page().variants.front().setup;
        return Names(setup, page().notation).neuron(neuron(setup));
    }
    // The part of the line that the plane shows.
    Stroke chord(const Setup &setup) const
    {
        return clip(line(setup), extent(setup)).value_or(Stroke());
    }

    void requireFits(const Setup &setup) const override
    {
        PlaneRules::requireFits(setup);
        if (!setup.network.contains(neuron(setup)) || !clip(line(setup), extent(setup)))
            throw Error(Tr::tr("This neuron has no line in the plane."));
    }
};

class ShadeSideRules : public LineRules
{
public:
    using LineRules::LineRules;

    QString defaultPrompt() const override
    {
        return Tr::tr("Shade the side of the line on which the sum that goes into %1 is positive.")
            .arg(neuronName());
    }

private:
    Outcome judge(std::span<const double> marks, const Setup &setup,
                  const NumberFormat &format) const override
    {
        const Point point{marks[0], marks[1]};
        const QString sum = sumAt(point, line(setup), format);
        return line(setup).sumAt(point) > 0 ? solved(sum) : Outcome{Status::Wrong, sum};
    }

    // The origin if it will do, since its sum is the easiest.
    std::vector<double> rightMarks(const Setup &setup, const CancelCheck &) const override
    {
        const Box box = extent(setup);
        if (line(setup).bias > 0 && box.contains({}))
            return {0, 0};
        return {box.x.at(line(setup).w1 > 0 ? 0.9 : 0.1), box.y.at(line(setup).w2 > 0 ? 0.9 : 0.1)};
    }
};

class DrawLineRules : public LineRules
{
public:
    using LineRules::LineRules;

    QString defaultPrompt() const override
    {
        return Tr::tr("Draw the line on which the sum that goes into %1 is zero.")
            .arg(neuronName());
    }

private:
    std::size_t markCount(const Setup &) const override { return 4; }

    Outcome judge(std::span<const double> marks, const Setup &setup,
                  const NumberFormat &format) const override
    {
        const Line drawn = lineThrough(marks);
        const Line right = line(setup);
        const Box box = extent(setup);
        const auto isDrawn = [&](const Line &other) {
            const std::optional<Stroke> ends = clip(other, box);
            return ends && std::abs(distance(drawn, ends->from, box)) <= tolerance()
                   && std::abs(distance(drawn, ends->to, box)) <= tolerance();
        };
        const Point first{marks[0], marks[1]};
        const Point second{marks[2], marks[3]};
        if (isDrawn(right))
            return solved(sumAt(first, right, format) + u' ' + sumAt(second, right, format));
        const QString cause = isDrawn({-right.bias, right.w1, right.w2})
                                  ? Tr::tr("The slant is right, but the line is on the wrong side "
                                           "of the origin. Check the sign as you solve.")
                              : isDrawn({0, right.w1, right.w2}) ? Tr::tr("The bias is missing.")
                              : isDrawn({right.bias, right.w2, right.w1})
                                  ? Tr::tr("The two weights have changed places.")
                                  : Tr::tr("The sum must be zero at both of your points.");
        const bool isFirstWorse = std::abs(right.sumAt(first)) >= std::abs(right.sumAt(second));
        return {Status::Wrong, cause + u' ' + sumAt(isFirstWorse ? first : second, right, format)};
    }

    // Where it crosses the axes, if the plane shows both places.
    std::vector<double> rightMarks(const Setup &setup, const CancelCheck &) const override
    {
        const Line right = line(setup);
        Stroke ends{{-right.bias / right.w1, 0}, {0, -right.bias / right.w2}};
        if (right.bias == 0 || !extent(setup).contains(ends.from)
            || !extent(setup).contains(ends.to))
            ends = {chord(setup).at(0.3), chord(setup).at(0.7)};
        return {ends.from.x, ends.from.y, ends.to.x, ends.to.y};
    }
};

} // namespace

RulesPtr makeRules(const ShadeSideTask &, PageTask task)
{
    return std::make_unique<ShadeSideRules>(task);
}

RulesPtr makeRules(const DrawLineTask &, PageTask task)
{
    return std::make_unique<DrawLineRules>(task);
}

} // namespace plab
