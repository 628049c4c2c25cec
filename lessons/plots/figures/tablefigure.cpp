#include "lessons/plots/figures/tablefigure.h"

#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

#include <cmath>
#include <numeric>

namespace plab {

namespace {

QColor inkOf(Cell::Tone tone, const Style &style)
{
    switch (tone) {
    case Cell::Tone::Heading:
    case Cell::Tone::Muted: return style.muted;
    case Cell::Tone::Right: return style.right;
    case Cell::Tone::Wrong: return style.wrong;
    case Cell::Tone::Accent: return style.accent;
    case Cell::Tone::Plain: break;
    }
    return style.ink;
}

bool isLit(const Focus &cell, const Focus &focus)
{
    if (focus.weight && cell.weight)
        return cell.weight == focus.weight;
    return (focus.neuron && cell.neuron == focus.neuron) || (focus.row && cell.row == focus.row);
}

void drawBracket(QPainter &painter, const QRectF &rect, Cell::Bracket part, const Style &style)
{
    const double x = rect.center().x() + 3 * style.unit();
    const double y = rect.center().y();
    painter.setPen(QPen(style.accent, 2 * style.unit(), Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(x, part == Cell::Bracket::Top ? y : rect.top(), x,
                            part == Cell::Bracket::Bottom ? y : rect.bottom()));
    if (part != Cell::Bracket::Middle)
        drawArrow(painter, {x + style.unit(), y, rect.left(), y}, style.pen(style.accent, 1.6));
}

} // namespace

double TableFigure::nudgedValue(const Snapshot &, const CellValue &cell, int notches) const
{
    return nudged(cell.value, notches);
}

std::vector<double> TableFigure::columnWidths(const Snapshot &snapshot, double width) const
{
    std::vector<double> widths(dimensions(snapshot).width());
    for (int column = 0; column < int(widths.size()); ++column)
        widths[column] = columnShare(snapshot, column);
    const double total = std::reduce(widths.begin(), widths.end());
    for (double &share : widths)
        share *= width / total;
    return widths;
}

void TableFigure::paintCell(QPainter &painter, const QRectF &rect, const Cell &cell,
                            const Scene &scene)
{
    const Style &style = scene.style;
    const double unit = style.unit();
    const bool isHeading = cell.tone == Cell::Tone::Heading;
    if (const int marks = int(cell.isTinted) + int(isLit(cell.focus, scene.focus)); marks > 0) {
        const bool isVerdict = cell.tone == Cell::Tone::Right || cell.tone == Cell::Tone::Wrong;
        const QColor tint = cell.isTinted && isVerdict ? inkOf(cell.tone, style) : style.accent;
        painter.fillRect(rect, faded(tint, marks == 2 ? Style::kDeepestTint : 0.1));
    }
    painter.fillRect(QRectF(rect.left(), rect.bottom() - unit, rect.width(), unit),
                     isHeading ? style.muted : faded(style.rule, 0.7));
    // A box shows that the cell can be typed in, so it is left out on paper.
    if (cell.isEditable && scene.isOnScreen() && cell.focus.weight) {
        painter.setPen(QPen(style.edge(), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect.adjusted(2.5, 1.5, -2.5, -2.5), 3 * unit, 3 * unit);
    }
    if (cell.bracket != Cell::Bracket::None)
        drawBracket(painter, rect, cell.bracket, style);
    if (scene.leavesBlanks && cell.text == u'?')
        return;
    const bool isColoured =
        cell.isNeuronName && cell.focus.neuron->layer < scene.snapshot.network().depth() - 1;
    QRectF inside = rect.adjusted(3 * unit, 0, -3 * unit, -unit);
    if (cell.classMark) {
        const double text = std::max(textWidth(cell.text, style.font), 16 * unit);
        const double left = std::max(inside.left(), inside.center().x() - (text + 14 * unit) / 2);
        drawClassMark(painter, {left + 5 * unit, inside.center().y()}, *cell.classMark, 3.6 * unit,
                      style);
        inside = QRectF(left + 14 * unit, inside.top(), text, inside.height()).intersected(inside);
    }
    drawText(painter, inside, cell.classMark ? Qt::AlignRight : Qt::AlignHCenter, cell.text,
             style.font,
             isColoured ? style.neuronColour(scene.snapshot.network(), *cell.focus.neuron)
                        : inkOf(cell.tone, style));
}

std::pair<int, int> TableFigure::printedRows(const Readout &readout) const
{
    constexpr int kMostRows = 60;
    return {1, std::min(kMostRows, dimensions(readout.snapshot).height() - 1)};
}

QSize TableFigure::printedDimensions(const Readout &readout) const
{
    constexpr int kMostColumns = bounds::kClasses + 1;
    return {std::min(kMostColumns, dimensions(readout.snapshot).width()),
            printedRows(readout).second + 1};
}

QStringList TableFigure::captionLines(const Scene &scene, double width) const
{
    QString text = caption(scene);
    if (scene.leavesBlanks)
        text.replace(u'?', "___");
    const QSize all = dimensions(scene.snapshot);
    const QSize printed = printedDimensions(scene);
    if (printed != all && !scene.isOnScreen()) {
        text += u' '
                + Tr::tr("Shown: %1 of %2 rows and %3 of %4 columns.")
                      .arg(printed.height() - 1)
                      .arg(all.height() - 1)
                      .arg(printed.width())
                      .arg(all.width());
    }
    return wrapText(text.trimmed(), scene.style.smallFont(), width);
}

double TableFigure::heightFor(double width, const Scene &scene) const
{
    deliverBy(scene.delivery);
    const auto lines = double(captionLines(scene, width).size());
    return printedDimensions(scene).height() * std::round(rowHeight(scene.style))
           + (lines > 0 ? lines + 0.2 : 0) * scene.style.lineHeight();
}

void TableFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const QSize size = printedDimensions(scene);
    std::vector<double> widths = columnWidths(scene.snapshot, 1);
    widths.resize(size.width());
    const double scale = rect.width() / std::reduce(widths.begin(), widths.end());
    const int first = printedRows(scene).first;
    double top = rect.top();
    for (int row = 0; row < size.height(); ++row, top += rowHeight(style)) {
        double left = rect.left();
        for (int column = 0; column < size.width(); left += scale * widths[column++])
            paintCell(painter, {left, top, scale * widths[column], rowHeight(style)},
                      cell(scene, row == 0 ? 0 : first + row - 1, column), scene);
    }
    top += 0.2 * style.lineHeight();
    for (const QString &line : captionLines(scene, rect.width())) {
        drawText(painter, {rect.left(), top, rect.width(), style.lineHeight()}, Qt::AlignHCenter,
                 line, style.smallFont(), style.muted);
        top += style.lineHeight();
    }
}

} // namespace plab
