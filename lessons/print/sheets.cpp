#include "lessons/print/sheets.h"

#include "lessons/plots/drawing/text.h"

#include <QPainter>

namespace plab {

namespace {

constexpr double kSheetWidth = 820; // so that the type comes out at 10 points
constexpr double kMargin = 62;
// To keep a longer text with what follows would leave too much of a sheet empty.
constexpr double kTallestKeptText = 70;

// The room that must be left for a sheet to take the first of these blocks, with at most so many
// in all that are kept together.
double heightOfBeginning(std::span<const Block> blocks, int most)
{
    double height = 0;
    for (const Block &block : blocks) {
        if (!block.breaks.empty() && !(block.keepsWithNext && block.height < kTallestKeptText))
            return height + block.breaks.front();
        height += block.leastScale * block.height;
        if (!block.keepsWithNext || (block.paint && --most == 0))
            break;
    }
    return height;
}

} // namespace

QPageSize::PageSizeId usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

void runEveryStep(int count, const std::function<void(int)> &step)
{
    for (int index = 0; index < count; ++index)
        step(index);
}

Sheets::Sheets(QPageSize::PageSizeId paper, Feeder feeder)
    : m_paper(paper), m_feeder(std::move(feeder))
{
    const QSizeF points = m_paper.size(QPageSize::Point);
    m_body = QRectF(0, 0, kSheetWidth, kSheetWidth * points.height() / points.width())
                 .adjusted(kMargin, kMargin + 6, -kMargin, -kMargin);
}

Column Sheets::column(Style style)
{
    return {std::move(style), kSheetWidth - 2 * kMargin};
}

void Sheets::beginBooklet(const QString &title, const QString &aside)
{
    m_title = title;
    m_aside = aside;
    m_number = 0;
    newSheet();
}

void Sheets::newSheet()
{
    m_painter = &m_feeder(m_paper, kSheetWidth);
    m_top = m_body.top();
    const Style style = Style::greyscale();
    const QRectF head(m_body.left(), kMargin - 28, m_body.width(), 22);
    if (++m_number > 1) {
        drawText(*m_painter, head.adjusted(0, 0, -0.42 * head.width(), 0), Qt::AlignLeft, m_title,
                 style.smallFont(), style.muted);
        drawText(*m_painter, head.adjusted(0.6 * head.width(), 0, 0, 0), Qt::AlignRight, m_aside,
                 style.smallFont(), style.muted);
    }
    drawText(*m_painter, {head.left(), m_body.bottom() + 10, head.width(), 22}, Qt::AlignHCenter,
             NumberFormat().count(m_number), style.smallFont(), style.muted);
}

void Sheets::add(const Column &column)
{
    const std::span<const Block> blocks = column.blocks();
    bool isUnderHeading = false;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block &block = blocks[index];
        // Rather than leave a third of a sheet empty, keep only a heading with what it heads.
        const bool hasMuchRoom = m_body.bottom() - m_top > m_body.height() / 3;
        const double needed = heightOfBeginning(blocks.subspan(index), hasMuchRoom ? 2 : INT_MAX);
        if (!block.paint) {
            m_top += isFresh() ? 0 : block.height;
            continue;
        }
        // What no sheet could hold together may as well begin here.
        if (!isUnderHeading && !isFresh() && m_top + needed > m_body.bottom()
            && needed <= m_body.height())
            newSheet();
        place(block);
        isUnderHeading = block.keepsWithNext && block.breaks.empty() && block.leastScale == 1;
    }
}

void Sheets::place(const Block &block)
{
    const std::span<const double> breaks = block.breaks;
    for (double done = 0; done < block.height;) {
        const double reach = done + m_body.bottom() - m_top;
        const auto past = std::ranges::upper_bound(breaks, reach);
        const auto next = std::ranges::upper_bound(breaks, done);
        const double end = block.leastScale * block.height <= reach ? block.height
                           : past > next                            ? *(past - 1)
                           : !isFresh()                             ? done
                           : next < breaks.end()                    ? *next
                                                                    : block.height;
        if (end > done)
            paint(block, {done, end});
        done = end;
        if (done < block.height)
            newSheet();
    }
}

void Sheets::paint(const Block &block, Range part)
{
    const double scale = std::min(1.0, (m_body.bottom() - m_top) / part.length());
    m_painter->save();
    m_painter->translate(m_body.left(), m_top);
    m_painter->scale(scale, scale);
    m_painter->translate(0, -part.low);
    block.paint(*m_painter, part);
    m_painter->restore();
    m_top += scale * part.length();
}

} // namespace plab
