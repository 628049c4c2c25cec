#include "lessons/plots/drawing/figuredescription.h"

#include "lessons/base/markup.h"
#include "lessons/base/numberformat.h"
#include "lessons/base/tr.h"

namespace plab {

QString FigureDescription::text() const
{
    QStringList all = sentences;
    all.removeAll(QString());
    // Each sentence gets its own line, so that a screen reader pauses even where there is no full
    // stop.
    return markup::toSpoken(all.join(u'\n'));
}

QString roughly(double value)
{
    return NumberFormat{2}(std::abs(value) < 0.005 ? 0 : value);
}

QString roughly(Point point)
{
    return NumberFormat().tuple({roughly(point.x), roughly(point.y)});
}

QString directionInWords(QPointF step)
{
    // Anticlockwise, in steps of 45 degrees.
    const QStringList words{Tr::tr("towards the right"),  Tr::tr("towards the upper right"),
                            Tr::tr("towards the top"),    Tr::tr("towards the upper left"),
                            Tr::tr("towards the left"),   Tr::tr("towards the lower left"),
                            Tr::tr("towards the bottom"), Tr::tr("towards the lower right")};
    return words[qRound(QLineF({}, step).angle() / 45) % 8];
}

QString positivePartInWords(const Grid &grid, std::span<const double> values)
{
    int count = 0;
    QPointF total;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            if (values[row * grid.columns + column] > 0) {
                ++count;
                total += QPointF(column + 0.5, row + 0.5);
            }
        }
    }
    const double share = double(count) / double(values.size());
    const QString part = NumberFormat().percent(std::round(100 * share) / 100);
    if (share < 0.005 || share > 0.995)
        return Tr::tr("%1 of the plane").arg(part);
    const QPointF offCentre(total.x() / count / grid.columns - 0.5,
                            total.y() / count / grid.rows - 0.5);
    // A large region cannot lie far from the middle, so a smaller shift counts as off centre.
    const bool isBalanced = offCentre.manhattanLength() < 0.15 * (1 - share);
    return Tr::tr("%1 of the plane, %2")
        .arg(part, isBalanced ? Tr::tr("evenly around the middle") : directionInWords(offCentre));
}

} // namespace plab
