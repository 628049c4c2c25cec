#include "lessons/print/printedfigures.h"

#include "lessons/content/panels.h"
#include "lessons/explain/quantities.h"
#include "lessons/plots/drawing/drawnanswer.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/plots/figures/makefigure.h"
#include "lessons/plots/figures/tablefigure.h"
#include "lessons/tasks/figurequestion.h"
#include "lessons/widgets/waiting.h"

#include <QPainter>

namespace plab {

namespace {

constexpr double kGutter = 22;

struct PlacedFigure
{
    PrintedPanel printed;
    std::shared_ptr<Figure> figure;
    QRectF rect;

    Scene scene(const Style &style) const
    {
        Scene scene{printed.moment->readout(), style};
        scene.delivery.wait = progressDialog();
        scene.pixelsPerUnit = 1.5;
        scene.leavesBlanks = true;
        return scene;
    }
    QString title() const
    {
        return printed.title.isEmpty() ? panelTitle(printed.moment->page(), printed.panel)
                                       : printed.title;
    }
    bool isSquare() const
    {
        return (rowOf(printed.panel).traits & kSquare) != 0 || printed.isForDrawing;
    }
    int tableColumns() const
    {
        const auto *table = dynamic_cast<const TableFigure *>(figure.get());
        return table ? table->dimensions(printed.moment->readout().snapshot).width() : 0;
    }
    bool isWide() const { return (rowOf(printed.panel).traits & kWide) != 0 || tableColumns() > 9; }

    // On screen, a diagram spreads over whatever room there is.
    double heightFor(double width, const Style &style) const
    {
        const Scene now = scene(style);
        const double best = figure->heightFor(width, now);
        if (printed.panel != Panel::Network)
            return best;
        int tallest = now.snapshot.network().inputs();
        for (const Layer &layer : now.snapshot.network().layers())
            tallest = std::max(tallest, layer.neurons);
        return std::min(best, 110.0 + 85 * tallest);
    }

    void paint(QPainter &painter, const Style &style) const
    {
        drawText(painter, {rect.left(), rect.top() - 22, rect.width(), 20}, Qt::AlignLeft, title(),
                 style.scaledFont(1, true), style.muted);
        const Moment &moment = *printed.moment;
        Scene now = scene(style);
        FigureDescription description;
        now.description = moment.page().hasTask<FigureTask>() ? &description : nullptr;
        figure->paint(painter, rect, now);
        if (now.description)
            paintDrawnAnswers(painter, moment.page(), moment.work(), printed.panel, now);
    }
};

// The shares of the width, for a stack of figures each. A plane has a stack to itself.
std::vector<double> stackShares(const std::vector<PlacedFigure> &figures)
{
    const auto squares = std::ranges::count_if(figures, &PlacedFigure::isSquare);
    const bool isDrawnOn = std::ranges::any_of(
        figures, [](const PlacedFigure &each) { return each.printed.isForDrawing; });
    if (figures.size() == 1)
        return {figures[0].isWide() ? 1 : figures[0].isSquare() ? 0.46 : 0.58};
    if (squares == 1)
        return isDrawnOn ? std::vector{0.45, 0.55} : std::vector{0.38, 0.62};
    constexpr int kMostPointsInASmallPlane = 60;
    const bool needsRoom =
        isDrawnOn
        || figures[0].printed.moment->readout().snapshot.data().rows() > kMostPointsInASmallPlane;
    if (squares > 1 && figures.size() > 2 && !needsRoom)
        return {0.32, 0.32, 0.36};
    return squares > 1 && figures.size() == 2 ? std::vector{0.44, 0.44} : std::vector{0.5, 0.5};
}

void addBand(Column &column, std::vector<PlacedFigure> figures, double scale)
{
    if (figures.empty())
        return;
    std::ranges::stable_partition(figures, &PlacedFigure::isSquare);
    const std::vector<double> shares = stackShares(figures);
    const double room = column.width() / scale + kGutter;
    std::vector<double> bottoms(shares.size());
    // A table that is printed large is for writing in.
    Block block{.leastScale = scale < 1 ? 0.82 : 1};
    for (PlacedFigure &each : figures) {
        const auto stack = std::ranges::min_element(bottoms) - bottoms.begin();
        const double left = room * std::reduce(shares.begin(), shares.begin() + stack);
        const double width = room * shares[stack] - kGutter;
        each.rect = {left, bottoms[stack] + 22, width, each.heightFor(width, column.style())};
        bottoms[stack] = each.rect.bottom() + 12;
    }
    block.height = scale * std::ranges::max(bottoms);
    block.paint = [figures, scale, style = column.sharedStyle()](QPainter &painter, Range) {
        painter.scale(scale, scale);
        for (const PlacedFigure &each : figures)
            each.paint(painter, *style);
    };
    column.add(std::move(block));
}

} // namespace

Moment::Moment(Page page, Work work, Concealment hidden, Pace pace, NumberFormat format)
    : m_page(std::move(page)), m_work(std::move(work)), m_hidden(std::move(hidden)),
      m_format(std::move(format)),
      m_snapshot(waitForSnapshot(progressDialog(), runOf(m_page, m_work), m_work.view, pace))
{}

QString Moment::filled(const QString &text) const
{
    if (!text.contains(placeholderPattern()))
        return text;
    return runAndWait(progressDialog(), [&] { return withPlaceholdersFilled(text, readout()); });
}

void addFigures(Column &column, const std::vector<PrintedPanel> &panels, double scale)
{
    // More would make a band so tall that it leaves much of a sheet empty.
    constexpr std::size_t kMostInABand = 5;
    std::vector<PlacedFigure> band;
    std::vector<PlacedFigure> wide;
    for (const PrintedPanel &printed : panels) {
        const Moment &moment = *printed.moment;
        PlacedFigure placed{
            printed,
            makeFigure(printed.panel, optionsShown(moment.page(), moment.work(), printed.panel))};
        (placed.isWide() ? wide : band).push_back(std::move(placed));
        if (band.size() == kMostInABand)
            addBand(column, std::exchange(band, {}), scale);
    }
    addBand(column, std::move(band), scale);
    for (const PlacedFigure &each : wide)
        addBand(column, {each}, scale);
}

} // namespace plab
