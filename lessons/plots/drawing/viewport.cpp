#include "lessons/plots/drawing/viewport.h"

#include "lessons/content/panels.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace plab {

std::vector<Point> PointColumns::toVector() const
{
    std::vector<Point> points(xs.size());
    for (int row = 0; row < size(); ++row)
        points[row] = (*this)[row];
    return points;
}

PointColumns pointsOf(const Matrix &rows, const Plane &plane)
{
    return {rows.column(plane.xInput), rows.column(plane.yInput)};
}

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - 1e-9))
            return factor * power;
    }
    return 10 * power;
}

Range rangeOf(std::span<const double> values)
{
    constexpr double kFarthest = 1e300;
    Range range{kFarthest, -kFarthest};
    for (const double value : values) {
        if (std::abs(value) <= kFarthest)
            range = {std::min(range.low, value), std::max(range.high, value)};
    }
    if (range.low > range.high)
        return {-1, 1};
    if (range.length() > 1e-9 * std::max(1e-200, std::abs(range.low)))
        return range;
    const double reach = std::max(1.0, std::abs(range.low) / 10);
    return {range.low - reach, range.high + reach};
}

Range padded(Range range, double share)
{
    return {range.at(-share), range.at(1 + share)};
}

Range rounded(Range range)
{
    const double step = roundStep(range.length() / 6);
    return {step * std::floor(range.low / step + 1e-9), step * std::ceil(range.high / step - 1e-9)};
}

bool shareUnit(const Dataset &data, int firstInput, int secondInput)
{
    static const QRegularExpression gap(R"([\P{L}]+)");
    const std::vector<std::string> &names = data.source().inputNames;
    if (std::max(firstInput, secondInput) >= int(names.size()))
        return true;
    const auto wordsOf = [&names](int input) {
        return QString::fromStdString(names[input])
            .left(100)
            .toLower()
            .split(gap, Qt::SkipEmptyParts);
    };
    const QStringList first = wordsOf(firstInput);
    const QStringList second = wordsOf(secondInput);
    const auto isLetter = [](const QStringList &words) {
        return words.size() == 1 && words.front().size() == 1;
    };
    // "column 1" is what an import calls a column with no name.
    return (isLetter(first) && isLetter(second))
           || std::ranges::any_of(first, [&second](const QString &word) {
                  return second.contains(word)
                         && !QStringList{"column", "of", "in", "per"}.contains(word);
              });
}

Box boxAround(PointColumns points, bool shareUnit)
{
    constexpr double kMostUnequal = 5;
    // The four corners of a truth table need room around them for lines.
    const double margin = points.size() > 8 ? 0.08 : shareUnit ? 0.5 : 0.2;
    Box box{padded(rangeOf(points.xs), margin), padded(rangeOf(points.ys), margin)};
    const double longer = std::max(box.x.length(), box.y.length());
    if (!shareUnit || longer > kMostUnequal * std::min(box.x.length(), box.y.length()))
        return box;
    for (Range *range : {&box.x, &box.y})
        *range = {range->at(0.5) - longer / 2, range->at(0.5) + longer / 2};
    return box;
}

std::optional<Box> chosenBox(const PanelOptions &options)
{
    const std::vector<double> &range = options.range;
    if (range.empty())
        return std::nullopt;
    return Box{{range[0], range[1]}, {range[range.size() - 2], range.back()}};
}

Plane inputPlane(const Dataset &data, const PanelOptions &options, const View &view)
{
    const Matrix &inputs = data.source().training.inputs;
    Plane plane{.held = std::vector<double>(inputs.columns()), .inputMap = data.inputMap()};
    const std::vector<int> &axes =
        view.axes.empty() || inputs.columns() == 2 ? options.as<AxesOptions>().axes : view.axes;
    if (areAxesOf(axes, data)) {
        plane.xInput = axes[0] - 1;
        plane.yInput = axes[1] - 1;
    }
    for (int input = 0; inputs.columns() > 2 && input < inputs.columns(); ++input) {
        const std::span<const double> column = inputs.column(input);
        plane.held[input] = std::reduce(column.begin(), column.end()) / inputs.rows();
    }
    const auto withTest = [&data, &inputs](int input) {
        std::vector<double> values(inputs.column(input).begin(), inputs.column(input).end());
        if (const Matrix &test = data.source().test.inputs; test.rows() > 0)
            values.append_range(test.column(input));
        return values;
    };
    const std::optional<Box> chosen = chosenBox(options);
    plane.box = chosen ? *chosen
                       : boxAround({withTest(plane.xInput), withTest(plane.yInput)},
                                   shareUnit(data, plane.xInput, plane.yInput));
    return plane;
}

Plane hiddenPlane(Activation activation, const Matrix &outputs, const PanelOptions &options)
{
    if (const std::optional<Box> chosen = chosenBox(options))
        return {*chosen};
    if (!isBounded(activation))
        return {boxAround(pointsOf(outputs))};
    const Range range =
        padded({lowValue(codingOf(activation)), 1}, isHardLimiter(activation) ? 0.5 : 0.12);
    return {{range, range}};
}

std::vector<QRectF> tiles(const QRectF &rect, int count, double gap, double captionHeight)
{
    int columns = 1;
    double side = 0;
    for (int tried = 1; tried <= count; ++tried) {
        const int rows = (count + tried - 1) / tried;
        const double fitting = std::min((rect.width() + gap) / tried - gap,
                                        (rect.height() + gap) / rows - gap - captionHeight);
        // A full last row is worth a slightly smaller tile.
        if (fitting * (count % tried == 0 ? 1.12 : 1) > side * (count % columns == 0 ? 1.12 : 1)) {
            columns = tried;
            side = fitting;
        }
    }
    const int rows = (count + columns - 1) / columns;
    const QSizeF pitch(side + gap, side + gap + captionHeight);
    const QPointF origin =
        rect.center() - QPointF(columns * pitch.width() - gap, rows * pitch.height() - gap) / 2;
    std::vector<QRectF> cells;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        cells.emplace_back(origin + QPointF(index % columns * pitch.width(), row * pitch.height()),
                           QSizeF(side, side));
    }
    return cells;
}

std::optional<int> tileAt(const std::vector<QRectF> &tiles, QPointF point)
{
    const auto found =
        std::ranges::find_if(tiles, [point](const QRectF &tile) { return tile.contains(point); });
    return found == tiles.end() ? std::nullopt : std::optional(int(found - tiles.begin()));
}

double distanceTo(const QLineF &line, QPointF point)
{
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), along)
                         / std::max(1e-9, QPointF::dotProduct(along, along));
    return QLineF(point, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

} // namespace plab
