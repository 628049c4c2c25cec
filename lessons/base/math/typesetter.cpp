#include "lessons/base/math/typesetter.h"

#include "lessons/base/math/wording.h"

#include <QFontMetricsF>

namespace plab::math {

namespace {

using Kind = Node::Kind;

// In ems: the height of a minus sign above the baseline, and the thickness of a bar.
constexpr double kAxis = 0.26;
constexpr double kBar = 0.055;

bool isMathFont(const QFont &font)
{
    static const QString preferred = mathFamilies().front();
    return font.family() == preferred;
}

// In ems. Scripts keep only the thin space after a function's name.
double gapBetween(Role left, Role right, bool isScript)
{
    const auto isNamed = [](Role role) {
        return role == Role::Function || role == Role::BigOperator;
    };
    if (left == Role::Relation || right == Role::Relation)
        return isScript || left == right || left == Role::Open || right == Role::Close ? 0 : 0.28;
    if (left == Role::Binary || right == Role::Binary)
        return isScript ? 0 : 0.2;
    if (left == Role::Punctuation)
        return isScript ? 0 : 0.22;
    const bool isApart = (isNamed(left) && (right == Role::Operand || isNamed(right)))
                         || (isNamed(right) && left != Role::Open);
    return isApart ? 0.17 : 0;
}

bool isVariable(const Node &node)
{
    return node.kind == Kind::Symbol && node.isItalic && node.text != u'∂';
}

Box barOf(double width, double y, double thickness)
{
    Box bar{width, thickness / 2 - y, thickness / 2 + y};
    bar.shapes.addRect(0, y - thickness / 2, width, thickness);
    return bar;
}

} // namespace

QStringList mathFamilies()
{
    return {"STIXGeneral", "STIX Two Text", "Times New Roman", "DejaVu Serif"};
}

Box Typesetter::set(const Node &formula, const QFont &font, bool isDisplayed)
{
    m_textFont = font;
    return layOut(formula, isDisplayed ? Display : Inline);
}

Box Typesetter::words(const QString &text, const QFont &font)
{
    constexpr int kMostKept = 4000;
    if (m_measured.size() > kMostKept)
        m_measured.clear();
    const bool isMath = isMathFont(font);
    Box &box = m_measured[{text, 8 * font.pixelSize() + 4 * int(isMath) + 2 * int(font.bold())
                                     + int(font.italic())}];
    if (box.runs.empty()) {
        const QFontMetricsF metrics(font);
        box = {metrics.horizontalAdvance(text), 0.7 * font.pixelSize()};
        // Only a single symbol is worth the time that its true outline takes.
        if (isMath && text.size() <= 2 && !text.isEmpty()) {
            const QRectF ink = metrics.tightBoundingRect(text);
            box.ascent = -ink.top();
            box.descent = ink.bottom();
        } else if (!text.isEmpty() && !text.back().isDigit()) {
            box.descent = 0.18 * font.pixelSize();
        }
        box.runs = {{{}, text, font, box.width}};
    }
    return box;
}

// The letters of the mathematics font are lower than those of the text, so it is set larger.
double Typesetter::em(Level level) const
{
    const double full = m_textFont.pixelSize() * (isMathFont(m_textFont) ? 1 : 1.14);
    return std::max(1.0, full * (level == Smallest ? 0.6 : level == Script ? 0.74 : 1));
}

const QFont &Typesetter::mathFont(int pixels, bool isItalic, bool isBold)
{
    const int key = 4 * pixels + 2 * int(isBold) + int(isItalic);
    if (!m_mathFonts.contains(key)) {
        QFont &font = m_mathFonts[key] = m_textFont;
        font.setFamilies(mathFamilies() + m_textFont.families());
        font.setPixelSize(pixels);
        font.setItalic(isItalic);
        font.setBold(isBold);
        font.setUnderline(false);
        font.setHintingPreference(QFont::PreferNoHinting);
    }
    return m_mathFonts[key];
}

Box Typesetter::layOut(const Node &node, Level level)
{
    switch (node.kind) {
    case Kind::Row: return row(node, level);
    case Kind::Symbol: return symbol(node, level);
    case Kind::Space: return {node.width * em(level)};
    case Kind::Scripts: return scripts(node, level);
    case Kind::Fraction: return fraction(node, level);
    case Kind::Root: return root(node, level);
    case Kind::Accent: return accent(node, level);
    case Kind::Fenced: return fenced(node, level);
    case Kind::Grid: return grid(node, level);
    case Kind::Text:
    case Kind::Fault: break;
    }
    QFont font = m_textFont;
    font.setPixelSize(std::max(1, qRound(font.pixelSize() * em(level) / em(Inline))));
    font.setItalic(node.isItalic);
    font.setBold(node.isBold || font.bold());
    Box box = words(node.text, font);
    box.runs.front().isFault = node.kind == Kind::Fault;
    return box;
}

Box Typesetter::symbol(const Node &node, Level level)
{
    const bool isBig = node.role == Role::BigOperator && node.text.size() == 1;
    const double size = em(level) * (!isBig ? 1 : level == Display ? 1.4 : 0.95);
    Box glyph =
        words(node.text, mathFont(qRound(size), node.isItalic, node.isBold || m_textFont.bold()));
    if (isVariable(node)) {
        glyph.runs.front().term = node.text;
        // An italic letter leans into what follows, and an f also into what goes before.
        const double lead = node.text == u'f' || node.text == u'j' ? 0.14 * size : 0;
        Box leaning;
        leaning.add(glyph, {lead, 0});
        leaning.width += 0.03 * size + (node.text == u'f' ? lead : 0);
        return leaning;
    }
    Box placed;
    placed.add(glyph, {0, isBig ? (glyph.ascent - glyph.descent) / 2 - kAxis * em(level) : 0});
    return placed;
}

Box Typesetter::row(const Node &node, Level level)
{
    Box box;
    const Node *before = nullptr;
    double x = 0;
    for (const Node &part : node.parts) {
        if (before && part.kind != Kind::Space) {
            // A dot binds its factors more closely than a plus does its terms.
            const bool isDot = part.text == u'·' || before->text == u'·';
            x += gapBetween(before->role, part.role, level >= Script) * em(level)
                 * (isDot ? 0.5 : 1);
        }
        const Box next = layOut(part, level);
        box.add(next, {x, 0});
        x += next.width;
        before = part.kind == Kind::Space ? before : &part;
    }
    box.width = std::max(0.0, x);
    return box;
}

Box Typesetter::scripts(const Node &node, Level level)
{
    const double size = em(level);
    Box base = layOut(node.parts[0], level);
    Box below = layOut(node.parts[1], smaller(level));
    Box above = layOut(node.parts[2], smaller(level));
    Box box;
    if (node.role == Role::BigOperator && level == Display && node.parts[0].text != u'∫') {
        const double width = std::max({base.width, below.width, above.width});
        box.add(base, {(width - base.width) / 2, 0});
        box.add(below, {(width - below.width) / 2, base.descent + 0.12 * size + below.ascent});
        box.add(above, {(width - above.width) / 2, -base.ascent - 0.15 * size - above.descent});
        return box;
    }

    // An index is part of a variable's name, and so is a layer's number in brackets. A power is
    // not.
    const QString power = plainText(node.parts[2]);
    if (isVariable(node.parts[0])) {
        const bool isLayer = power.startsWith(u'(');
        const QString term = plainText(
            {Kind::Scripts, {}, {node.parts[0], node.parts[1], isLayer ? node.parts[2] : Node()}});
        for (Box *part : {&base, &below, &above}) {
            for (Box::Run &run : part->runs)
                run.term = part != &above || isLayer ? term : run.term;
        }
    }

    // The font's prime is raised already.
    const bool isPrime = power == u'′';
    if (isPrime)
        above = symbol({Kind::Symbol, power}, level);
    const double rise =
        isPrime ? 0
                : std::max({0.38 * size, base.ascent - 0.36 * size, above.descent + 0.12 * size});
    double drop = std::max({0.2 * size, base.descent - 0.05 * size, below.ascent - 0.38 * size});
    if (!above.runs.empty() && !isPrime)
        drop = std::max(drop, below.ascent + above.descent - rise + 0.14 * size);

    box = base;
    if (!below.runs.empty())
        box.add(below, {base.width - (isVariable(node.parts[0]) ? 0.03 * size : 0), drop});
    if (!above.runs.empty())
        box.add(above, {base.width + 0.03 * size, -rise});
    box.width += 0.04 * size;
    return box;
}

Box Typesetter::fraction(const Node &node, Level level)
{
    const double size = em(level);
    const bool isLarge = node.isDisplayed || (level == Display && node.text == u"frac");
    const Level inner = isLarge ? Inline : smaller(level);
    const Box above = layOut(node.parts[0], inner);
    const Box below = layOut(node.parts[1], inner);
    const double width = std::max(above.width, below.width) + 0.16 * size;
    const double margin = 0.1 * size;
    const double gap = (isLarge ? 0.18 : 0.11) * size;
    const double bar = -kAxis * size;

    // The least distances keep the baselines of neighbouring fractions level.
    Box box;
    box.add(above, {margin + (width - above.width) / 2,
                    bar - gap - std::max(above.descent, (isLarge ? 0.2 : 0.05) * size)});
    box.add(barOf(width, bar, kBar * size), {margin, 0});
    box.add(below, {margin + (width - below.width) / 2,
                    bar + gap + std::max(below.ascent, 0.68 * em(inner))});
    box.width += margin;
    return box;
}

Box Typesetter::root(const Node &node, Level level)
{
    const double size = em(level);
    const Box inside = layOut(node.parts[0], level);
    const Box degree = layOut(node.parts[1], Smallest);
    const double top = -std::max(inside.ascent, 0.55 * size) - 0.17 * size;
    const double bottom = std::max(inside.descent, 0.1 * size);
    const double knee = bottom - std::min(0.45 * (bottom - top), 0.6 * size);

    Box sign{0.72 * size + inside.width, kBar * size - top, bottom};
    sign.shapes = strokeThrough({{0.05 * size, knee + 0.08 * size},
                                 {0.17 * size, knee},
                                 {0.35 * size, bottom - 0.1 * size},
                                 {0.6 * size, top},
                                 {sign.width, top}},
                                kBar * size);
    sign.add(inside, {0.66 * size, 0});
    Box box;
    box.add(degree, {0.05 * size, knee - 0.12 * size});
    box.add(sign, {std::max(0.0, degree.width - 0.3 * size), 0});
    return box;
}

Box Typesetter::accent(const Node &node, Level level)
{
    const double size = em(level);
    Box box = layOut(node.parts[0], level);
    const double y = -box.ascent - 0.14 * size;
    const double lean = box.runs.size() == 1 && box.runs[0].font.italic() ? 0.07 * size : 0;
    if (node.text != u'¯' && node.text != u'→') {
        const Box mark = words(node.text, mathFont(qRound(size), false, false));
        box.add(mark,
                {(box.width - mark.width) / 2 + lean, std::min(0.0, 0.45 * size - box.ascent)});
        return box;
    }

    const double length = std::max(box.width - 0.05 * size, 0.4 * size);
    Box mark = barOf(length, y, kBar * size);
    if (node.text == u'→') {
        const double head = 0.11 * size;
        mark.shapes += strokeThrough(
            {{length - head, y - head}, {length, y}, {length - head, y + head}}, kBar * size);
        mark.ascent += head;
    }
    box.add(mark, {lean, 0});
    return box;
}

Box Typesetter::fenced(const Node &node, Level level)
{
    const double size = em(level);
    const Box inside = layOut(node.parts[0], level);
    const double reach = std::max(inside.ascent - kAxis * size, inside.descent + kAxis * size);
    const auto bracket = [&](QChar kind) {
        return kind == u'.'          ? Box()
               : reach < 0.62 * size ? symbol({Kind::Symbol, kind}, level)
                                     : tallBracket(kind, -kAxis * size - reach - 0.05 * size,
                                                   -kAxis * size + reach + 0.05 * size, size);
    };
    Box box = bracket(node.text[0]);
    box.append(inside);
    box.append(bracket(node.text[1]));
    return box;
}

Box Typesetter::grid(const Node &node, Level level)
{
    const double size = em(level);
    std::vector<std::vector<Box>> lines;
    std::vector<double> widths;
    for (const Node &line : node.parts) {
        std::vector<Box> &cells = lines.emplace_back();
        widths.resize(std::max(widths.size(), line.parts.size()));
        for (const Node &cell : line.parts) {
            cells.push_back(layOut(cell, node.isDisplayed ? Display : std::max(level, Inline)));
            widths[cells.size() - 1] = std::max(widths[cells.size() - 1], cells.back().width);
        }
    }

    Box stacked;
    for (const std::vector<Box> &cells : lines) {
        Box line{0, 0.75 * size, 0.25 * size};
        double x = 0.1 * size;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const QChar alignment = node.text[qsizetype(column) % node.text.size()];
            const double share = alignment == u'r' ? 1 : alignment == u'c' ? 0.5 : 0;
            line.add(cells[column], {x + share * (widths[column] - cells[column].width), 0});
            line.width = x + widths[column] + 0.1 * size;
            x += widths[column] + (alignment == u'r' ? 0 : 0.9 * size);
        }
        const double gap = &cells == &lines.front() ? 0 : (node.isDisplayed ? 0.35 : 0.2) * size;
        stacked.add(line, {0, stacked.descent + gap + line.ascent});
    }
    Box box;
    box.add(stacked, {0, -stacked.descent / 2 - kAxis * size});
    return box;
}

} // namespace plab::math
