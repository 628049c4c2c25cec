#include "lessons/base/math/wording.h"

#include "lessons/base/tr.h"

#include <QHash>
#include <QStringList>

namespace plab::math {

namespace {

using Kind = Node::Kind;

// Whether it needs brackets, or words in their place, to be read as one thing.
bool isCompound(const Node &node)
{
    return node.kind == Kind::Fraction || node.role == Role::Binary || node.role == Role::Relation
           || (node.kind == Kind::Row && std::ranges::any_of(node.parts, isCompound));
}

QString grouped(const Node &node)
{
    return isCompound(node) ? u'(' + plainText(node) + u')' : plainText(node);
}

// In Unicode's small characters, if it has all that are needed.
QString script(const Node &node, QChar sign, QStringView small)
{
    const QString text = plainText(node).remove(u' ');
    QString shrunk;
    for (const QChar character : text) {
        const auto found = std::ranges::find(small, QString(character),
                                             [](QChar each) { return each.decomposition(); });
        if (found == small.end() && character != u'′' && character != u',')
            return sign + (text.size() > 1 ? u'(' + text + u')' : text);
        shrunk += found == small.end() ? character : *found;
    }
    return shrunk;
}

QString plainRow(const Node &row)
{
    QString text;
    Role before = Role::Open;
    for (const Node &part : row.parts) {
        const bool isSpaced =
            part.role == Role::Relation || (part.role == Role::Binary && part.text != u'·');
        const bool isNamed = before == Role::Function || before == Role::BigOperator;
        const bool needsSpace =
            isSpaced || before == Role::Punctuation || (isNamed && part.role != Role::Open);
        if (needsSpace && !text.endsWith(u' ') && &part != &row.parts.front())
            text += u' ';
        text += plainText(part) + (isSpaced && &part != &row.parts.back() ? " " : "");
        before = part.role;
    }
    return text;
}

QString gridText(const Node &grid, QString (*textOf)(const Node &))
{
    QStringList lines;
    for (const Node &line : grid.parts) {
        QStringList cells;
        for (const Node &cell : line.parts)
            cells << textOf(cell);
        lines << cells.join(grid.text == u"rl" ? "" : ", ");
    }
    return lines.join("; ");
}

// Speech synthesizers know the Greek letters, but pass over many signs.
QString spokenSymbol(const QString &symbol)
{
    if (symbol.size() != 1 || symbol[0].isLetterOrNumber())
        return symbol;
    const QHash<QString, QString> words{
        {"+", Tr::tr("plus")},         {"−", Tr::tr("minus")},
        {"·", Tr::tr("times")},        {"×", Tr::tr("times")},
        {"/", Tr::tr("divided by")},   {"=", Tr::tr("equals")},
        {"≈", Tr::tr("is about")},     {"≠", Tr::tr("is not")},
        {"<", Tr::tr("is less than")}, {">", Tr::tr("is greater than")},
        {"≤", Tr::tr("is at most")},   {"≥", Tr::tr("is at least")},
        {"←", Tr::tr("becomes")},      {"→", Tr::tr("goes to")},
        {"∧", Tr::tr("and")},          {"∨", Tr::tr("or")},
        {"¬", Tr::tr("not")},          {"∂", Tr::tr("partial")},
        {"′", Tr::tr("prime")},        {"∑", Tr::tr("the sum")},
        {"∏", Tr::tr("the product")},  {"?", Tr::tr("unknown")},
        {"(", Tr::tr("open bracket")}, {")", Tr::tr("close bracket")},
        {"[", Tr::tr("open bracket")}, {"]", Tr::tr("close bracket")}};
    return words.value(symbol, symbol);
}

QString spokenScripts(const Node &node)
{
    const QString base = spokenText(node.parts[0]);
    const QString below = spokenText(node.parts[1]);
    const QString above = spokenText(node.parts[2]);
    if (node.role == Role::BigOperator)
        return above.isEmpty() ? Tr::tr("%1 over %2 of").arg(base, below)
                               : Tr::tr("%1 from %2 to %3 of").arg(base, below, above);

    const QString power = plainText(node.parts[2]);
    const QString indexed = base + u' ' + below;
    if (power.isEmpty() || power == u'′')
        return indexed + u' ' + above;
    if (power == u'2')
        return Tr::tr("%1 squared").arg(indexed);
    if (power == u'T' || power == u'⊤')
        return Tr::tr("%1 transposed").arg(indexed);
    if (power.startsWith(u'(') && power.size() <= 4)
        return Tr::tr("%1 upper %2").arg(indexed, power.sliced(1).remove(u')'));
    return Tr::tr("%1 to the power %2,").arg(indexed, above);
}

QString spokenAccent(const Node &node)
{
    const QString pattern = node.text == u'ˆ'   ? Tr::tr("%1 hat")
                            : node.text == u'¯' ? Tr::tr("%1 bar")
                            : node.text == u'→' ? Tr::tr("the vector %1")
                            : node.text == u'˜' ? Tr::tr("%1 tilde")
                                                : Tr::tr("%1 dot");
    return pattern.arg(spokenText(node.parts[0]));
}

} // namespace

QString plainText(const Node &node)
{
    switch (node.kind) {
    case Kind::Row: return plainRow(node);
    case Kind::Space: return node.width > 0.2 ? " " : "";
    case Kind::Scripts:
        return plainText(node.parts[0]) + script(node.parts[1], u'_', u"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ᵢⱼₖₗₘₙₜₓ")
               + script(node.parts[2], u'^', u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱᵏˡⁿᵀˣᶻ");
    case Kind::Fraction: {
        const QString quotient = grouped(node.parts[0]) + u'/' + grouped(node.parts[1]);
        return quotient == u"1/2" ? "½" : quotient;
    }
    case Kind::Root: return script(node.parts[1], u'^', u"²³⁴ⁿ") + u'√' + grouped(node.parts[0]);
    case Kind::Accent:
        return grouped(node.parts[0])
               + QStringView(
                   u"\u0302\u0303\u0304\u20d7\u0307")[QStringView(u"ˆ˜¯→˙").indexOf(node.text)];
    case Kind::Fenced:
        return node.text.first(1).remove(u'.') + plainText(node.parts[0])
               + node.text.last(1).remove(u'.');
    case Kind::Grid: return gridText(node, plainText);
    case Kind::Symbol:
    case Kind::Text:
    case Kind::Fault: break;
    }
    return node.text;
}

QString spokenText(const Node &node)
{
    switch (node.kind) {
    case Kind::Row: {
        QString text;
        for (const Node &part : node.parts)
            text += (part.role == Role::Punctuation ? "" : " ") + spokenText(part);
        return text.simplified();
    }
    case Kind::Symbol: return spokenSymbol(node.text);
    case Kind::Scripts: return spokenScripts(node);
    case Kind::Fraction:
        return (std::ranges::any_of(node.parts, isCompound)
                    ? Tr::tr("the fraction %1 over %2, end of fraction,")
                    : Tr::tr("%1 over %2", "a fraction"))
            .arg(spokenText(node.parts[0]), spokenText(node.parts[1]));
    case Kind::Root:
        return node.parts[1].isEmpty()
                   ? Tr::tr("the square root of %1,").arg(spokenText(node.parts[0]))
                   : Tr::tr("root %1 of %2,")
                         .arg(spokenText(node.parts[1]), spokenText(node.parts[0]));
    case Kind::Accent: return spokenAccent(node);
    case Kind::Fenced:
        if (node.parts[0].kind == Kind::Grid)
            return spokenText(node.parts[0]);
        return spokenSymbol(node.text.first(1).remove(u'.')) + u' ' + spokenText(node.parts[0])
               + u' ' + spokenSymbol(node.text.last(1).remove(u'.'));
    case Kind::Grid:
        return (node.text == u'c'   ? Tr::tr("the matrix with the rows %1, end of matrix,")
                : node.text == u'l' ? Tr::tr("one of these cases: %1,")
                                    : QString("%1"))
            .arg(gridText(node, [](const Node &cell) { return u' ' + spokenText(cell); }));
    case Kind::Space:
    case Kind::Text:
    case Kind::Fault: break;
    }
    return node.text;
}

} // namespace plab::math
