// A task to place a point in a plane.
#include "lessons/tasks/kinds/figurerules.h"

#include "core/geometry/field.h"
#include "lessons/base/error.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/names.h"

namespace plab {

namespace {

class PlacePointRules : public PlaneRules
{
public:
    using PlaneRules::PlaneRules;

    QString defaultPrompt() const override
    {
        return goal().dataRow ? Tr::tr("Where does row %1 lie in this plane?").arg(*goal().dataRow)
                              : QString();
    }

private:
    const PlacePointTask &goal() const { return *task().as<PlacePointTask>(); }

    void requireFits(const Setup &setup) const override
    {
        PlaneRules::requireFits(setup);
        const int goals =
            int(!goal().at.empty()) + int(goal().dataRow.has_value()) + int(!goal().sides.empty());
        if (goals > 1 || (goals == 0 && !task().recorded)
            || (!goal().at.empty() && goal().at.size() != 2))
            throw Error(Tr::tr("Say in one way where the point belongs: at two coordinates, at a "
                               "row, or on a side of each line."));
        if (goal().dataRow > setup.data->rows())
            throw Error(Tr::tr("The data has no row %1.").arg(*goal().dataRow));
        if (std::ssize(goal().sides) > setup.network.layer(layer(setup)).neurons
            || (!goal().sides.empty() && rightMarks(setup, {}).empty()))
            throw Error(Tr::tr("No point of the plane lies on those sides of its neurons’ lines."));
    }

    // The first neuron on whose wrong side the point lies.
    std::optional<NeuronId> missedLine(Point point, const Setup &setup, const Box &box,
                                       double slack) const
    {
        for (NeuronId id{layer(setup), 0}; id.index < std::ssize(goal().sides); ++id.index) {
            const double away = distance(lineOf(setup.network, id), point, box);
            const int side = goal().sides[id.index];
            if (!(side == 0 ? std::abs(away) <= slack : side * away > 0))
                return id;
        }
        return std::nullopt;
    }

    Outcome judge(std::span<const double> marks, const Setup &setup,
                  const NumberFormat &format) const override
    {
        const Point point{marks[0], marks[1]};
        const Box box = extent(setup);
        if (!goal().sides.empty()) {
            const std::optional<NeuronId> missed = missedLine(point, setup, box, tolerance());
            if (!missed)
                return solved();
            return {Status::Wrong,
                    Tr::tr("Look at %1.").arg(Names(setup, page().notation).neuron(*missed)) + u' '
                        + sumAt(point, lineOf(setup.network, *missed), format)};
        }
        const std::vector<double> right = rightMarks(setup, {});
        const auto isNear = [&](double given, double wanted, Range axis) {
            return std::abs(given - wanted) <= tolerance() * axis.length();
        };
        const bool hasX = isNear(point.x, right[0], box.x);
        const bool hasY = isNear(point.y, right[1], box.y);
        if (hasX && hasY)
            return solved();
        if (isNear(point.x, right[1], box.x) && isNear(point.y, right[0], box.y))
            return {Status::Wrong, Tr::tr("The two coordinates have changed places.")};
        return {Status::Wrong, hasX   ? Tr::tr("The first coordinate is right, but not the second.")
                               : hasY ? Tr::tr("The second coordinate is right, but not the first.")
                                      : Tr::tr("Neither coordinate is right.")};
    }

    // Of the points on the right sides, it gives the one nearest to the middle of them all.
    std::vector<double> rightMarks(const Setup &setup, const CancelCheck &) const override
    {
        if (goal().sides.empty())
            return goal().dataRow ? places(setup).row(*goal().dataRow - 1) : goal().at;
        const Box box = extent(setup);
        std::vector<Point> fitting = Grid{box, 101, 101}.points();
        std::erase_if(fitting, [&](Point point) {
            return missedLine(point, setup, box, std::min(0.008, tolerance())).has_value();
        });
        if (fitting.empty())
            return {};
        Point middle;
        for (const Point point : fitting)
            middle = {middle.x + point.x / double(fitting.size()),
                      middle.y + point.y / double(fitting.size())};
        const Point best = std::ranges::min(fitting, {}, [middle](Point point) {
            return std::hypot(point.x - middle.x, point.y - middle.y);
        });
        return {best.x, best.y};
    }
};

} // namespace

RulesPtr makeRules(const PlacePointTask &, PageTask task)
{
    return std::make_unique<PlacePointRules>(task);
}

} // namespace plab
