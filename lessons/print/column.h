#pragma once

// A column of prose, tables and figures, built up from blocks that know their heights. Sheets
// breaks one into pages, and the marking window shows one as it is.

#include "core/geometry/line.h"
#include "lessons/content/picture.h"
#include "lessons/plots/drawing/style.h"

#include <functional>

class QPainter;
class QTextDocument;

namespace plab {

struct Block
{
    double height = 0;
    // Paints the part between two heights, with the origin at the block's top. A gap has none.
    std::function<void(QPainter &, Range part)> paint;
    std::vector<double> breaks; // the heights at which it may be cut; none keeps it whole
    double leastScale = 1;      // it may shrink so far to fit the rest of a sheet
    bool keepsWithNext = false;
    QString words; // for a screen reader
};

class Column
{
public:
    // One cell of a row. It wraps, and a newline begins a new line.
    struct Cell
    {
        double share = 1; // of the column's width
        QString text;     // markup
        QColor colour;    // invalid for the ink's
        double size = 1;
        bool isBold = false;
        Qt::Alignment alignment = Qt::AlignLeft;
        bool hasBlank = false; // a line to write on fills the rest of the cell
    };

    Column(Style style, double width);

    const Style &style() const { return *m_style; }
    const std::shared_ptr<const Style> &sharedStyle() const { return m_style; }
    double width() const { return m_width; }
    const std::vector<Block> &blocks() const { return m_blocks; }
    // All of them, one under the other.
    Block asBlock() const;

    void add(Block block) { m_blocks.push_back(std::move(block)); }
    void add(const Column &other) { m_blocks.append_range(other.m_blocks); }
    // Heights are in lines of text.
    void addGap(double lines);
    void addRow(const std::vector<Cell> &cells, double leastLines = 0);
    // With a note at the right, such as the points.
    void addHeading(const QString &text, double size, const QString &aside = {});
    void addRule(const QColor &colour);
    void addMarkdown(const QString &markdown, const std::vector<Picture> &pictures);
    // A user's own words, which are never markup, with a bar beside them.
    void addQuotation(const QString &words);
    // No sheet ends after the last block.
    void keepWithNext();

private:
    Block blockOf(const std::shared_ptr<QTextDocument> &text) const;

    std::shared_ptr<const Style> m_style;
    double m_width = 0;
    std::vector<Block> m_blocks;
};

} // namespace plab
