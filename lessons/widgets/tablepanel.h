#pragma once

// The widget for every panel that is a table.

#include "lessons/widgets/cellgrid.h"

namespace plab {

// A table figure as a grid that can be edited, above its caption.
class TablePanel : public PanelBody
{
public:
    TablePanel(Experiment &experiment, std::unique_ptr<Figure> figure);

    CellGrid &grid() const { return *m_grid; }

    void finishEditing() override { m_grid->finishEditing(); }

protected:
    void outdate() override { refresh(); }
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    const TableFigure &table() const { return static_cast<const TableFigure &>(figure()); }
    void refresh();
    void arrange();

    CellGrid *m_grid = nullptr;
    QStringList m_caption;
    std::pair<std::optional<int>, int> m_shownRow; // the current one, and among how many
};

} // namespace plab
