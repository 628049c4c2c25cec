#pragma once

// The base class of figures that are tables. The window's editable tables paint the same cells with
// the same function.

#include "lessons/plots/drawing/figure.h"

namespace plab {

struct Cell
{
    enum class Tone { Plain, Heading, Muted, Right, Wrong, Accent };

    QString text; // markup
    Tone tone = Tone::Plain;
    Focus focus;                 // what the cell is about
    std::optional<double> value; // set if it can be copied
    bool isEditable = false;
    bool isTinted = false;
    std::optional<int> classMark;
    QString spoken;                   // what a screen reader calls it
    bool isNeuronName = false;        // it takes the colour of the neuron that it is about
    std::optional<Position> position; // where choosing it takes the run
    // Its share of a bracket that joins two rows.
    enum class Bracket { None, Top, Middle, Bottom };
    Bracket bracket = Bracket::None;
};

struct CellValue
{
    int row;
    int column;
    double value;
};

// Row 0 is the heading.
class TableFigure : public Figure
{
public:
    using Figure::Figure;

    // The width is the number of columns and the height the number of rows.
    virtual QSize dimensions(const Snapshot &snapshot) const = 0;
    virtual Cell cell(const Readout &readout, int row, int column) const = 0;
    virtual QString caption(const Readout &) const { return {}; }
    // A column's width relative to the others.
    virtual double columnShare(const Snapshot &, int column) const { return column == 0 ? 0.6 : 1; }
    // The row that the table should keep in view.
    virtual std::optional<int> currentRow(const Readout &) const { return {}; }
    // For a table whose cells can be slow to compute. Until it is told how they may arrive, it
    // waits.
    virtual void deliverBy(const Delivery &) const {}
    // The rows that a picture of the table shows, below the heading: the first, and how many.
    virtual std::pair<int, int> printedRows(const Readout &readout) const;

    // The setup after these values are typed into editable cells.
    virtual Setup withValues(const Readout &readout, std::span<const CellValue>) const
    {
        return readout.snapshot.setup();
    }
    // Replaces withValues() in a table whose cells change the view and not the setup.
    virtual std::optional<View> viewWith(const Snapshot &, std::span<const CellValue>) const
    {
        return {};
    }
    // An editable cell's value after it is moved up or down by some notches.
    virtual double nudgedValue(const Snapshot &snapshot, const CellValue &cell, int notches) const;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) final;
    double heightFor(double width, const Scene &scene) const final;
    bool hasFixedHeight() const final { return !grows(); }
    // Whether it gains rows as the run goes on, and so wants room to spare.
    virtual bool grows() const { return false; }

    static double rowHeight(const Style &style) { return 25 * style.unit(); }
    std::vector<double> columnWidths(const Snapshot &snapshot, double width) const;
    static void paintCell(QPainter &painter, const QRectF &rect, const Cell &cell,
                          const Scene &scene);

private:
    // The heading counts as a row.
    QSize printedDimensions(const Readout &readout) const;
    QStringList captionLines(const Scene &scene, double width) const;
};

} // namespace plab
