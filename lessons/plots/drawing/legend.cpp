#include "lessons/plots/drawing/legend.h"

#include "lessons/base/bounds.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

namespace {

constexpr double kGap = 13;
constexpr double kIndent = 4;

Legend::Swatch square(double side, const QColor &edge, const QBrush &fill)
{
    return [=](QPainter &painter, QPointF centre) {
        painter.setPen(edge);
        painter.setBrush(fill);
        painter.drawRect(QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side));
    };
}

} // namespace

int classCountOf(const Dataset &data)
{
    return std::max(2, data.outputs());
}

QString className(const Readout &readout, int index)
{
    const Setup &setup = readout.snapshot.setup();
    if (QString given = readout.names().givenClassName(index); !given.isEmpty())
        return given;
    if (setup.data->outputs() > 1)
        return Tr::tr("class %1").arg(index + 1);
    return markup::asFormula(
        "$t$ = "
        + readout.format(index == 1 ? 1 : lowValue(setup.coding().value_or(Coding::ZeroOne))));
}

void Legend::add(const QString &text, Swatch swatch, double swatchWidth)
{
    const double unit = m_style.unit();
    const double width = std::min(textWidth(text, m_style.smallFont()), 260 * unit);
    m_entries.push_back({text, std::move(swatch), swatchWidth * unit,
                         (swatchWidth + kIndent) * unit + width, text});
}

void Legend::addLine(const QString &text, const QPen &pen)
{
    const QPointF half(10 * m_style.unit(), 0);
    add(
        text,
        [pen, half](QPainter &painter, QPointF centre) {
            painter.setPen(pen);
            painter.drawLine(centre - half, centre + half);
        },
        22);
}

void Legend::addTint(const QString &text, const QColor &colour)
{
    add(text, square(12 * m_style.unit(), m_style.rule, colour));
}

void Legend::addOutputTints(double confidence, std::array<bool, 2> areDrawn, bool areOfGuess)
{
    const std::array outputs{Tr::tr("output low"), Tr::tr("output high")};
    const std::array guesses{Tr::tr("guessed low"), Tr::tr("guessed high")};
    for (const int index : {0, 1}) {
        if (!areDrawn[index])
            continue;
        addTint((areOfGuess ? guesses : outputs)[index], m_style.shade(index, confidence));
        m_entries.back().subject = outputs[index];
    }
}

void Legend::addClasses(const Readout &readout)
{
    const Style &style = m_style;
    const Dataset &data = readout.snapshot.data();
    if (!readout.snapshot.setup().coding()) {
        const Range targets = rangeOf(data.source().training.targets.column(0));
        const QString name = readout.names().quantity(0) + " = ";
        addTint(name + readout.format(targets.low), style.isGrey ? style.paper : style.low());
        addTint(name + readout.format(targets.high), style.high());
        return;
    }
    // Among many rows, looking for a class that has none would take too long for each frame.
    std::vector<bool> hasRows(classCountOf(data), data.rows() > kFewRows || data.test().rows() > 0);
    for (int row = 0; data.rows() <= kFewRows && row < data.rows(); ++row)
        hasRows[classOf(data.training().targets, row, *readout.snapshot.setup().coding())] = true;
    for (int index = 0; index < std::min(bounds::kClasses, classCountOf(data)); ++index) {
        if (!hasRows[index])
            continue;
        add(
            className(readout, index),
            [&style, index](QPainter &painter, QPointF centre) {
                drawClassMark(painter, centre, index, 4.5 * style.unit(), style);
            },
            12);
    }
}

void Legend::addWrong()
{
    add(Tr::tr("wrong"), [&style = m_style](QPainter &painter, QPointF at) {
        drawRing(painter, at, 3 * style.unit(), style);
    });
}

void Legend::addTestRows(const Readout &readout)
{
    if (readout.snapshot.data().test().rows() > 0 && readout.snapshot.view().showTest)
        add(readout.snapshot.data().source().isValidation ? Tr::tr("validation point")
                                                          : Tr::tr("test point"),
            square(10 * m_style.unit(), m_style.muted, Qt::NoBrush), 12);
}

std::vector<std::span<const Legend::Entry>> Legend::lines(double width) const
{
    std::vector<std::span<const Entry>> lines;
    double used = 0;
    for (const Entry &entry : m_entries) {
        used += kGap * m_style.unit() + entry.width;
        if (lines.empty() || used > width) {
            lines.emplace_back(&entry, 1);
            used = entry.width;
        } else {
            lines.back() = {lines.back().data(), lines.back().size() + 1};
        }
    }
    return lines;
}

double Legend::height(double width) const
{
    return m_entries.empty() || m_shared || m_isHidden
               ? 0
               : (std::max(m_leastLines, int(lines(width).size())) + 0.15) * m_style.lineHeight();
}

// Each goes after the entry that it follows in the other, so that related ones stay together.
void Legend::takeNewEntries(const Legend &other)
{
    auto next = m_entries.begin();
    for (const Entry &entry : other.m_entries) {
        const auto known = std::ranges::find(m_entries, entry.subject, &Entry::subject);
        next = 1 + (known == m_entries.end() ? m_entries.insert(next, entry) : known);
    }
}

void Legend::paint(QPainter &painter, const QRectF &rect, double top) const
{
    if (m_shared)
        m_shared->takeNewEntries(*this);
    if (m_shared || m_isHidden)
        return;
    const double gap = kGap * m_style.unit();
    const double height = m_style.lineHeight();
    top += 0.15 * height;
    for (const std::span<const Entry> line : lines(rect.width())) {
        double left = rect.center().x() + gap / 2;
        for (const Entry &entry : line)
            left -= (entry.width + gap) / 2;
        for (const Entry &entry : line) {
            const double indent = entry.swatchWidth + kIndent * m_style.unit();
            entry.swatch(painter, {left + entry.swatchWidth / 2, top + height / 2});
            drawText(painter, {left + indent, top, entry.width - indent, height}, Qt::AlignLeft,
                     entry.text, m_style.smallFont(), m_style.muted);
            left += entry.width + gap;
        }
        top += height;
    }
}

} // namespace plab
