#include "lessons/print/column.h"

#include "lessons/base/markup.h"
#include "lessons/page/lessondocument.h"
#include "lessons/plots/drawing/text.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>
#include <QTextTable>

#include <ranges>

namespace plab {

namespace {

// Links within the program lead nowhere from here.
QString withoutLinks(QString markdown)
{
    static const QRegularExpression link(R"(\[([^\]]*)\]\((?:term|page):[^)]*\))");
    return markdown.replace(link, R"(\1)");
}

// Where a text may be cut: between paragraphs or a table's rows, and between lines if that leaves
// two on either side. Each height comes with the top of the clip that paints from there on. Within
// a paragraph that lies a line lower, since Qt also paints the last line above a clip.
std::map<double, double> breaksIn(QTextDocument &text)
{
    std::map<double, double> breaks;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        const double top = text.documentLayout()->blockBoundingRect(block).top();
        const QTextCursor cursor(block);
        const QTextTable *table = cursor.currentTable();
        if (block != text.begin() && (!table || table->cellAt(cursor).column() == 0))
            breaks[top - 1] = top + 1;
        for (int index = 2; !table && index + 2 <= block.layout()->lineCount(); ++index) {
            const QTextLine line = block.layout()->lineAt(index);
            breaks[top + line.y() - 1] = top + line.y() + line.height() + 2;
        }
    }
    return breaks;
}

} // namespace

Column::Column(Style style, double width)
    : m_style(std::make_shared<const Style>(std::move(style))), m_width(width)
{}

Block Column::asBlock() const
{
    Block whole;
    for (const Block &block : m_blocks) {
        whole.height += block.height;
        whole.words += block.words + u' ';
    }
    whole.paint = [blocks = m_blocks](QPainter &painter, Range part) {
        double top = 0;
        for (const Block &block : blocks) {
            if (block.paint && top <= part.high && top + block.height >= part.low) {
                painter.save();
                painter.translate(0, std::round(top));
                block.paint(painter, {0, block.height});
                painter.restore();
            }
            top += block.height;
        }
    };
    return whole;
}

void Column::addGap(double lines)
{
    add({.height = lines * style().lineHeight(),
         .keepsWithNext = !m_blocks.empty() && m_blocks.back().keepsWithNext});
}

void Column::keepWithNext()
{
    if (!m_blocks.empty())
        m_blocks.back().keepsWithNext = true;
}

void Column::addRow(const std::vector<Cell> &cells, double leastLines)
{
    struct PlacedLine
    {
        QRectF rect;
        QString text;
        Font font;
        Cell cell;
    };
    std::vector<PlacedLine> placed;
    Block block;
    const double padding = 10 * style().unit();
    // What is to be written by hand needs its room above the line.
    const double above = std::max(0.0, leastLines - 1) * style().lineHeight();
    double left = 0;
    for (const Cell &cell : cells) {
        const double width = cell.share * m_width - (&cell == &cells.back() ? 0 : padding);
        const Font font = style().scaledFont(cell.size, cell.isBold);
        QStringList lines;
        for (const QString &paragraph : cell.text.split(u'\n'))
            lines += wrapText(paragraph, font, width);
        if (lines.isEmpty() && cell.hasBlank)
            lines << QString();
        double top = above;
        for (const QString &line : lines) {
            const double height = std::max(cell.size * style().lineHeight(), heightOf(line, font));
            placed.push_back({{left, top, width, height}, line, font, cell});
            placed.back().cell.hasBlank = cell.hasBlank && &line == &lines.back();
            top += height;
        }
        block.height = std::max(block.height, top);
        block.words += markup::toSpoken(cell.text) + u' ';
        left += cell.share * m_width;
    }
    block.paint = [placed, style = m_style](QPainter &painter, Range) {
        for (const auto &[rect, text, font, cell] : placed) {
            drawText(painter, rect, cell.alignment, text, font,
                     cell.colour.isValid() ? cell.colour : style->ink);
            if (!cell.hasBlank)
                continue;
            const double start = rect.left() + (text.isEmpty() ? 0 : textWidth(text, font) + 6);
            painter.setPen(style->pen(style->muted, 0.6));
            painter.drawLine(QLineF(std::min(start, rect.right()), rect.bottom() - 1, rect.right(),
                                    rect.bottom() - 1));
        }
    };
    add(std::move(block));
}

void Column::addHeading(const QString &text, double size, const QString &aside)
{
    addRow({{.share = aside.isEmpty() ? 1 : 0.72, .text = text, .size = size, .isBold = true},
            {.share = aside.isEmpty() ? 0 : 0.28,
             .text = aside,
             .size = size,
             .alignment = Qt::AlignRight}});
    keepWithNext();
    addGap(0.2);
}

void Column::addRule(const QColor &colour)
{
    const double height = 5 * style().unit();
    add({.height = height,
         .paint =
             [line = QLineF(0, height / 2, m_width, height / 2),
              pen = style().pen(colour, 0.7)](QPainter &painter, Range) {
                 painter.setPen(pen);
                 painter.drawLine(line);
             },
         .keepsWithNext = !m_blocks.empty() && m_blocks.back().keepsWithNext});
}

Block Column::blockOf(const std::shared_ptr<QTextDocument> &text) const
{
    const std::map<double, double> breaks = breaksIn(*text);
    Block block{.height = text->size().height(),
                .breaks = {std::from_range, std::views::keys(breaks)}};
    block.paint = [text, breaks, ink = style().ink](QPainter &painter, Range part) {
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, ink);
        const double top = breaks.contains(part.low) ? breaks.at(part.low) : part.low;
        context.clip = {0, top, text->textWidth(), part.high - 2 - top};
        painter.setClipRect(QRectF(-2, part.low - 1, text->textWidth() + 4, part.length() + 2),
                            Qt::IntersectClip);
        text->documentLayout()->draw(&painter, context);
    };
    return block;
}

void Column::addMarkdown(const QString &markdown, const std::vector<Picture> &pictures)
{
    if (markdown.trimmed().isEmpty())
        return;
    const auto text = std::make_shared<LessonDocument>();
    text->setPictures(pictures);
    text->setLessonText(withoutLinks(markdown), style().font);
    text->setTextWidth(m_width);
    Block block = blockOf(text);
    block.words = text->worded(markup::toSpoken);
    add(std::move(block));
}

void Column::addQuotation(const QString &words)
{
    const double indent = 12 * style().unit();
    const auto text = std::make_shared<QTextDocument>();
    text->setDocumentMargin(0);
    text->setDefaultFont(style().font);
    text->setPlainText(words.trimmed());
    QTextCursor all(text.get());
    all.select(QTextCursor::Document);
    QTextBlockFormat spaced;
    spaced.setLineHeight(0.25 * style().font.pixelSize(), QTextBlockFormat::LineDistanceHeight);
    all.mergeBlockFormat(spaced);
    text->setTextWidth(m_width - indent);
    Block block = blockOf(text);
    block.words = words;
    block.paint = [indent, bar = style().rule, paintText = block.paint](QPainter &painter,
                                                                        Range part) {
        painter.fillRect(QRectF(0, part.low, indent / 4, part.length()), bar);
        painter.translate(indent, 0);
        paintText(painter, part);
    };
    add(std::move(block));
}

} // namespace plab
