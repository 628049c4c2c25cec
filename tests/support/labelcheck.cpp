#include "tests/support/labelcheck.h"

#include "lessons/plots/drawing/text.h"
#include "lessons/widgets/tablepanel.h"

#include <QHeaderView>

namespace plab::testing {

namespace {

class LabelLog : public QImage, public TextSink
{
public:
    LabelLog() : QImage(1, 1, Format_RGB32) {}

    void take(QPainter &painter, const Line &line, const std::vector<QColor> &) override
    {
        const math::Box &box = line.box;
        const QRectF ink(line.origin - QPointF(0, box.ascent), QSizeF(box.width, box.height()));
        const QRectF rect = painter.transform().mapRect(ink).adjusted(0.5, 0.5, -0.5, -0.5);
        if (line.isCutShort || !bounds.contains(rect))
            faults << "cut off: " + line.text;
        for (const auto &[text, other] : m_labels) {
            if (other.intersects(rect))
                faults << line.text + " overlaps " + text;
        }
        m_labels.emplace_back(line.text, rect);
    }

    QRectF bounds;
    QStringList faults;

private:
    std::vector<std::pair<QString, QRectF>> m_labels;
};

void paintCells(QPainter &painter, LabelLog &log, const TablePanel &table)
{
    constexpr int kMostRows = 20;
    const CellGrid &grid = table.grid();
    const int height = grid.horizontalHeader()->height();
    for (int row = -1; row < std::min(kMostRows, grid.cells().rowCount()); ++row) {
        for (int column = 0; column < grid.cells().columnCount(); ++column) {
            log.bounds = QRect(grid.columnViewportPosition(column), row * height,
                               grid.columnWidth(column), height);
            TableFigure::paintCell(painter, log.bounds, grid.cells().cell(row, column),
                                   table.scene());
        }
    }
}

} // namespace

QStringList labelFaults(const QWidget &window)
{
    QStringList faults;
    for (const PanelBody *panel : window.findChildren<PanelBody *>()) {
        if (!panel->isVisible())
            continue;
        LabelLog log;
        log.bounds = panel->rect();
        QPainter painter(&log);
        if (const auto *table = dynamic_cast<const TablePanel *>(panel))
            paintCells(painter, log, *table);
        else
            panel->figure().paint(painter, log.bounds, panel->scene());
        for (const QString &fault : std::as_const(log.faults))
            faults << panel->parent()->objectName() + ": " + fault;
    }
    return faults;
}

} // namespace plab::testing
