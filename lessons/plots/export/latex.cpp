#include "lessons/plots/export/latex.h"

#include <QStringList>
#include <QTextBoundaryFinder>

#include <map>
#include <optional>
#include <utility>

namespace plab {

namespace {

// Each entry of these lists is a character followed by its LaTeX.
constexpr QStringView kMaths =
    uR"(α\alpha β\beta γ\gamma δ\delta ε\varepsilon ϵ\epsilon ζ\zeta η\eta θ\theta ϑ\vartheta )"
    uR"(ι\iota κ\kappa λ\lambda μ\mu ν\nu ξ\xi οo π\pi ρ\rho ς\varsigma σ\sigma τ\tau υ\upsilon )"
    uR"(φ\varphi ϕ\phi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma )"
    uR"(Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega −- ×\times ·\cdot ⋅\cdot ÷\div ±\pm ∓\mp ∗* ∘\circ •\bullet )"
    uR"(<< >> || ≤\le ≥\ge ≠\ne ≈\approx ≡\equiv ∼\sim ∝\propto ≪\ll ≫\gg →\to ←\gets ↑\uparrow )"
    uR"(↓\downarrow ↔\leftrightarrow ⇒\Rightarrow ⇐\Leftarrow ⇔\Leftrightarrow ∞\infty ∂\partial )"
    uR"(∇\nabla ∆\Delta ∑\sum ∏\prod ∫\int √\surd ∈\in ∉\notin ⊂\subset ⊆\subseteq ∩\cap ∪\cup )"
    uR"(∅\emptyset ∧\wedge ∨\vee ¬\neg ⊕\oplus ⊗\otimes ⊙\odot ∀\forall ∃\exists ⊥\perp ‖\| )"
    uR"(⟨\langle ⟩\rangle ℓ\ell °{}^\circ ′{}' ⁄/ ✓\surd ✗\times \\backslash {\{ }\} $\$ )"
    uR"(§\mathsection £\mathsterling †\dagger)";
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
    if (character.size() == 1 && symbols.contains(character[0]))
        return symbols.at(character[0]);

    // Unicode knows that é is e and an accent, ² is 2, and µ is μ.
    QStringList parts;
    for (const QChar part : character.normalized(QString::NormalizationForm_KD)) {
        if (symbols.contains(part))
            parts << symbols.at(part);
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

} // namespace

QString latexOf(const QString &text)
{
    QString latex;
    bool italic = false;
    for (const QString &run : text.split(u'*')) {
        latex += italic ? R"(\textit{)" + latexOfPlain(run) + u'}' : latexOfPlain(run);
        italic = !italic;
    }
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
