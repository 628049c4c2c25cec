#include "lessons/widgets/tablepanel.h"

#include "lessons/plots/drawing/text.h"
#include "lessons/widgets/theme.h"

#include <QHeaderView>

namespace plab {

TablePanel::TablePanel(Experiment &experiment, std::unique_ptr<Figure> figure)
    : PanelBody(experiment, std::move(figure))
{
    table().deliverBy(scene().delivery);
    m_grid = new CellGrid(*this, table());
    connect(m_grid, &CellGrid::positionChosen, this, &PanelBody::seekRequested);
    connect(&experiment, &Experiment::changed, this, &TablePanel::refresh);
    connect(&experiment, &Experiment::focusChanged, m_grid, &CellGrid::refresh);
    connect(m_grid, &CellGrid::chosen, this, [this](const Focus &focus) { select(focus); });
}

void TablePanel::refresh()
{
    m_grid->refresh();
    arrange();
    const std::optional<int> row = table().currentRow(experiment().readout());
    const int rows = m_grid->cells().rowCount();
    if (std::exchange(m_shownRow, {row, rows}) != std::pair(row, rows) && row) {
        // Qt makes room for new rows only later, and could not yet scroll to them.
        m_grid->doItemsLayout();
        m_grid->scrollTo(m_grid->cells().index(*row - 1, std::max(0, m_grid->columnAt(0))));
    }
}

void TablePanel::resizeEvent(QResizeEvent *)
{
    // A table that is enlarged grows to fill the room.
    const Style usual = styleOf(*parentWidget());
    const int columns = table().dimensions(*experiment().snapshot()).width();
    const double room = std::min(
        {height() / (1.2 * wantedHeight(width())), width() / (64 * usual.unit() * columns), 2.5});
    setFont(room > 1.4 && width() > 520 * usual.unit() && !table().grows()
                ? usual.scaledFont(room)
                : parentWidget()->font());
    arrange();
}

void TablePanel::arrange()
{
    const Scene shown = scene();
    const Style &style = shown.style;
    const QStringList caption = wrapText(table().caption(shown), style.smallFont(), width());
    if (std::exchange(m_caption, caption) != caption)
        update(0, m_grid->height(), width(), height());
    const int room =
        height() - int(caption.isEmpty() ? 0 : (caption.size() + 0.2) * style.lineHeight());
    // Not the model's size: PanelBoard may resize this panel before the model hears of a change.
    const QSize size = table().dimensions(shown.snapshot);
    const int rows = size.height();
    const double usual = (table().grows() ? 0.88 : 1) * TableFigure::rowHeight(style);
    const bool scrolls = rows * (table().grows() ? 1 : 0.8) * usual > room;
    const int rowHeight =
        int(scrolls ? usual : std::min(1.0 * room / rows, (table().grows() ? 1 : 1.35) * usual));

    const int barWidth = this->style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int available = width() - (scrolls ? barWidth : 0);
    double least = 0;
    for (int column = 0; column < size.width(); ++column)
        least += table().columnShare(shown.snapshot, column) * (22 + 4 * shown.format.decimals)
                 * style.unit();
    const bool slides = least > available;
    double edge = 0;
    int column = 0;
    for (const double share :
         table().columnWidths(shown.snapshot, slides ? 1.4 * least : available)) {
        m_grid->setColumnWidth(column++, int(edge + share + 1e-6) - int(edge + 1e-6));
        edge += share;
    }
    m_grid->horizontalHeader()->setFixedHeight(rowHeight);
    if (m_grid->verticalHeader()->defaultSectionSize() != rowHeight)
        m_grid->verticalHeader()->setDefaultSectionSize(rowHeight);
    m_grid->setVerticalScrollBarPolicy(scrolls || slides ? Qt::ScrollBarAsNeeded
                                                         : Qt::ScrollBarAlwaysOff);
    m_grid->setHorizontalScrollBarPolicy(slides ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    const int wanted = (scrolls ? room / rowHeight : rows) * rowHeight + (slides ? barWidth : 0);
    // The caption stands under the grid.
    if (m_grid->height() != std::min(room, wanted))
        update();
    m_grid->setGeometry(0, 0, width(), std::min(room, wanted));
}

void TablePanel::paintEvent(QPaintEvent *)
{
    const Scene shown = scene();
    const double line = shown.style.lineHeight();
    QPainter painter(this);
    QRectF place(0, m_grid->height() + 0.2 * line, width(), line);
    for (const QString &text : std::as_const(m_caption)) {
        drawText(painter, place, Qt::AlignHCenter, text, shown.style.smallFont(), shown.style.ink);
        place.translate(0, line);
    }
}

} // namespace plab
