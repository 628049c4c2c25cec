#include "lessons/plots/export/latex.h"

#include "lessons/base/markup.h"
#include "lessons/base/math/parser.h"
#include "lessons/base/math/symbols.h"
#include "lessons/base/math/wording.h"

#include <QRegularExpression>
#include <QStringList>
#include <QTextBoundaryFinder>

#include <map>
#include <optional>
#include <utility>

namespace plab {

namespace {

// Each entry of these lists is a character followed by its LaTeX. The symbols of formulas come on
// top.
constexpr QStringView kMaths =
    uR"(οo −- ∗* << >> || ∆\Delta √\surd °{}^\circ ′{}' ⁄/ ✓\surd ✗\times \\backslash {\{ }\} $\$ §\mathsection £\mathsterling)";
constexpr QStringView kText =
    uR"(#\# %\% &\& _\_ [{[} ^\^{} ~\~{} ß\ss{} æ\ae{} Æ\AE{} œ\oe{} Œ\OE{} ø\o{} Ø\O{} ł\l{} )"
    uR"(Ł\L{} ı\i{} ¡!` ¿?` ‐- –-- —--- ‘` ’' “`` ”'' „,, «`` »'' €EUR ‰\%o ΑA ΒB ΕE ΖZ ΗH ΙI ΚK )"
    uR"(ΜM ΝN ΟO ΡP ΤT ΧX)";
constexpr QStringView kAccents =
    u"\u0300` \u0301' \u0302^ \u0303~ \u0304= \u0306u \u0307. \u0308\" \u030ar \u030bH \u030cv "
    u"\u0323d \u0326c \u0327c \u0331b";
// Any other mark is left off, but without this stroke ≮ would mean its opposite.
constexpr QChar kNegation = u'\u0338';

constexpr QStringView kOtherScript = uR"(\unicodetext)";

using Commands = std::map<QChar, QString>;

Commands commandsIn(QStringView list, const QString &pattern)
{
    Commands commands;
    for (const QStringView entry : list.split(u' '))
        commands[entry.front()] = pattern.arg(entry.sliced(1));
    return commands;
}

// One character with its accents; nothing if LaTeX's own fonts do not have it.
std::optional<QString> spelled(const QString &character)
{
    static const Commands accents = commandsIn(kAccents, R"(\%1)");
    static const Commands symbols = [] {
        Commands all = commandsIn(kMaths, "$%1$");
        all.merge(commandsIn(kText, "%1"));
        return all;
    }();
    const auto symbolFor = [](QChar part) {
        const QString command = math::commandFor(part);
        return symbols.contains(part) ? symbols.at(part)
               : command.isEmpty()    ? command
                                      : "$\\" + command + u'$';
    };
    if (character.size() == 1 && !symbolFor(character[0]).isEmpty())
        return symbolFor(character[0]);

    // Unicode knows that é is e and an accent, ² is 2, and µ is μ.
    QStringList parts;
    for (const QChar part : character.normalized(QString::NormalizationForm_KD)) {
        if (!symbolFor(part).isEmpty())
            parts << symbolFor(part);
        else if (part.unicode() < 128)
            parts << (part == u'*' ? "$*$" : part.isPrint() ? QString(part) : "");
        else if (accents.contains(part) && !parts.isEmpty())
            parts.last() =
                accents.at(part) + u'{' + (parts.last() == "i" ? R"(\i)" : parts.last()) + u'}';
        else if (part == kNegation || (!part.isMark() && part.category() != QChar::Other_Format))
            return std::nullopt;
    }
    const QChar::Decomposition kind = character[0].decompositionTag();
    if (kind == QChar::Sub || kind == QChar::Super)
        return (kind == QChar::Sub ? R"(\textsubscript{)" : R"(\textsuperscript{)") + parts.join("")
               + u'}';
    return parts.join("");
}

QString latexOfPlain(const QString &text)
{
    QString latex;
    bool isInOtherScript = false;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0, end = 0; (end = finder.toNextBoundary()) > 0; start = end) {
        QString character = text.sliced(start, end - start);
        const std::optional<QString> known = spelled(character);
        if (std::exchange(isInOtherScript, !known) != !known)
            latex += known ? "}" : kOtherScript.toString() + u'{';
        // A mark of another script can cling to a brace or a per cent sign.
        latex += known ? *known : character.removeIf([](QChar c) { return c.unicode() < 128; });
    }
    return isInOtherScript ? latex + u'}' : latex;
}

// The formulas in a table are the program's own: variables, numbers and signs, and words.
QString latexOfFormula(const math::Node &node)
{
    using Kind = math::Node::Kind;
    QStringList parts;
    for (const math::Node &part : node.parts)
        parts << latexOfFormula(part);
    const auto script = [&parts](QChar sign, int index) {
        return parts[index].isEmpty()
                   ? QString()
                   : sign + (parts[index].size() == 1 ? parts[index] : u'{' + parts[index] + u'}');
    };
    if (node.kind == Kind::Row)
        return parts.join("").trimmed();
    if (node.kind == Kind::Scripts)
        return parts[0].trimmed() + script(u'_', 1) + script(u'^', 2);
    if (node.kind == Kind::Fraction)
        return QString(R"(\frac{%1}{%2})").arg(parts[0], parts[1]);
    if (node.role == math::Role::Function)
        return R"(\mathop{\mathrm{)" + latexOfPlain(node.text) + "}}";

    static const QRegularExpression bare(R"(^(?:[a-zA-Z+−=<>()\[\]|/,;?]|[0-9][0-9.,]*)$)");
    if (node.kind == Kind::Symbol && node.text.contains(bare))
        return QString(node.text)
            .replace(u'−', u'-')
            .replace(u',', node.text.size() > 1 ? "{,}" : ",");
    const QString command = node.text.size() == 1 ? math::commandFor(node.text[0]) : QString();
    return command.isEmpty() ? R"(\mbox{)" + latexOfPlain(math::plainText(node)) + u'}'
                             : u'\\' + command + u' ';
}

} // namespace

QString latexOf(const QString &text)
{
    static const QRegularExpression numbers(R"(^[−(]*[0-9][0-9.,;() −×→⁰¹²³⁴-⁹⁻]*$)");
    QString latex;
    for (const markup::Piece &piece :
         markup::split(text.contains(numbers) ? markup::asFormula(text) : text))
        latex += piece.isFormula() ? u'$' + latexOfFormula(math::parse(piece.text).root) + u'$'
                                   : latexOfPlain(piece.text);
    return latex;
}

// XeLaTeX and LuaLaTeX, which have \Umathchar, can set any script. pdflatex would stop at one.
QString latexDefinitionsFor(const QString &latex)
{
    if (!latex.contains(kOtherScript))
        return {};
    return QString(R"(\providecommand{%1}[1]{\ifdefined\Umathchar#1\else[?]\fi})").arg(kOtherScript)
           + "%\n";
}

} // namespace plab
