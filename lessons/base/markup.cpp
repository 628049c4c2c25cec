#include "lessons/base/markup.h"

#include "lessons/base/math/parser.h"
#include "lessons/base/math/wording.h"

#include <QRegularExpression>

namespace plab::markup {

namespace {

// Captures a displayed formula as 1, and one in the line as 2. Neither runs past a blank line
// or into a code span.
const QRegularExpression &formulaPattern(bool isMarkdown)
{
    static const QString formulas = R"(
        \\\$ (*SKIP)(*FAIL)
      | \$\$ ( (?: [^$`\\\n]++ | \\. | \n(?!\s*\n) )++ ) \$\$
      | \$ (?!\s) ( (?: [^$`\\\n]++ | \\. | \n(?!\s*\n) )++ ) (?<!\s) \$ (?![0-9]) )";
    static const QString verbatim = R"(
        (?: (?<!`) (?: ```[^`]*+``` | ``[^`]*+`` | `[^`]*+` ) | \]\( [^)\s]*+ ) (*SKIP)(*FAIL) | )";
    constexpr auto kOptions = QRegularExpression::ExtendedPatternSyntaxOption
                              | QRegularExpression::DotMatchesEverythingOption;
    static const QRegularExpression inMarkup(formulas, kOptions);
    static const QRegularExpression inMarkdown(verbatim + formulas, kOptions);
    return isMarkdown ? inMarkdown : inMarkup;
}

QString worded(const QString &text, QString (*wordsOf)(const math::Node &))
{
    QString words;
    for (const Piece &piece : split(text))
        words += piece.isFormula() ? wordsOf(math::parse(piece.text).root) : piece.text;
    return words;
}

// Numbers and the signs of arithmetic pass as they are, and all else goes into \text.
QString texOfWords(const QString &words)
{
    // It begins and ends on anything but a sign, and takes the spaces between it and an operand.
    static const QRegularExpression phrase(R"(
        (?(DEFINE) (?<letter> [^\s0-9.,;()+−·×=≈≠<>≤≥/?…½→←∂′⁰¹²³⁴-⁹⁻] ) )
        (?: (?<= ^ | [0-9)] ) [ ] )? (?&letter) (?: (?&letter) | [0-9] | [ ,./]+ (?&letter) )*
        (?: [ ] (?= $ | [0-9(] ) )? )",
                                           QRegularExpression::ExtendedPatternSyntaxOption);
    static const QRegularExpression special("([{}$])");
    QString tex;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : phrase.globalMatch(words)) {
        tex += words.sliced(done, match.capturedStart() - done) + "\\text{"
               + match.captured().replace(u'\\', "\\backslash ").replace(special, R"(\\1)") + u'}';
        done = match.capturedEnd();
    }
    return tex + words.sliced(done);
}

QString texOf(const QString &text)
{
    QString tex;
    for (const Piece &piece : split(text)) {
        // The space keeps a command at the end from running into the next letter.
        tex += piece.isFormula() ? piece.text + u' ' : texOfWords(piece.text);
    }
    return tex.trimmed();
}

} // namespace

QString Piece::source() const
{
    const QString fence = kind == Kind::DisplayedFormula ? "$$" : "$";
    return isFormula() ? fence + text + fence : literal(text);
}

std::vector<Piece> split(const QString &text, bool isMarkdown)
{
    if (!text.contains(u'$'))
        return {{text}};
    std::vector<Piece> pieces;
    qsizetype done = 0;
    const auto addWordsUpTo = [&](qsizetype end) {
        if (end > done)
            pieces.push_back({text.sliced(done, end - done).replace("\\$", "$")});
    };
    for (const QRegularExpressionMatch &match : formulaPattern(isMarkdown).globalMatch(text)) {
        addWordsUpTo(match.capturedStart());
        pieces.push_back(match.hasCaptured(1)
                             ? Piece{match.captured(1), Piece::Kind::DisplayedFormula}
                             : Piece{match.captured(2), Piece::Kind::Formula});
        done = match.capturedEnd();
    }
    addWordsUpTo(text.size());
    return pieces;
}

QString withEachFormula(const QString &markdown,
                        const std::function<QString(const QString &)> &change)
{
    QString changed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : formulaPattern(true).globalMatch(markdown)) {
        const int tex = match.lastCapturedIndex();
        changed +=
            markdown.sliced(done, match.capturedStart(tex) - done) + change(match.captured(tex));
        done = match.capturedEnd(tex);
    }
    return changed + markdown.sliced(done);
}

QString literal(QString text)
{
    return text.replace(u'$', "\\$");
}

QString toPlain(const QString &text)
{
    return worded(text, math::plainText);
}

QString toSpoken(const QString &text)
{
    return worded(text, math::spokenText);
}

QString asFormula(const QString &text)
{
    const QString tex = texOf(text);
    return tex.isEmpty() ? tex : u'$' + tex + u'$';
}

// Not by QString::arg(), which would take the %1 in a user's name for a place to fill.
QString formula(const QString &tex, const QStringList &parts)
{
    QString filled;
    for (qsizetype at = 0; at < tex.size(); ++at)
        filled += tex[at] == u'%' ? texOf(parts[tex[++at].digitValue() - 1]) : tex[at];
    return u'$' + filled.trimmed() + u'$';
}

QString withProductsAs(QChar sign, QString markdown)
{
    // The first three choices pass over stars that are no product. Only scripts that put spaces
    // between words count as letters: in Chinese, every emphasis has text on both sides.
    static const QRegularExpression stars(R"(
        (?(DEFINE) (?<letter> [\p{Latin}\p{Greek}\p{Cyrillic}] )
                   (?<last> (?&letter) | [\p{N})\]}%′] )
                   (?<first> (?&letter) | [0-9({√] | \.[0-9] ))
        # An address
        \]\([^)\s]* | https?://\S+
        # Emphasis that begins a word: *x*, *n*th, **two words**
        | (?<! (?&last) | \* ) (?<mark> \*{1,3} )
          (?: (?&letter)+ \k<mark> | [^*\s][^*\n]* \k<mark> (?! (?&letter) | [0-9] ) )
        # A variable after a factor: 2*x*, *w*₁*x*₁, 2*y*(1 − *y*)
        | (?<twin> \*{1,2} ) (?&letter)+ \k<twin> (?: (?! -?(?&first) ) | (?= \( (?:[^()*\n]*\s)? \* ) )
        | (?<= (?&last) ) (?<product> \*{1,2} ) (?= [-−]?(?&first) )
        )",
                                          QRegularExpression::ExtendedPatternSyntaxOption);
    for (const QRegularExpressionMatch &match : stars.globalMatch(QString(markdown))) {
        for (auto at = match.capturedStart("product"); at < match.capturedEnd("product"); ++at)
            markdown[at] = sign;
    }
    return markdown;
}

QString forMedium(const QString &markdown, Medium medium)
{
    if (!markdown.contains("]{."))
        return markdown;
    // The passage may itself hold brackets, as a link does.
    static const QRegularExpression passage(
        R"((\[((?:[^\[\]]++|(?1))*+)\])(?:\{\.(screen|paper)\}|(*SKIP)(*FAIL)))");
    QString resolved;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : passage.globalMatch(markdown)) {
        resolved += markdown.sliced(done, match.capturedStart() - done);
        if ((match.captured(3) == "paper") == (medium == Medium::Paper))
            resolved += match.captured(2);
        done = match.capturedEnd();
    }
    return (resolved + markdown.sliced(done)).trimmed();
}

QString withoutMarkdown(const QString &markdown)
{
    static const QRegularExpression link(R"(!?\[([^\]]*)\]\([^)\s]*\))");
    constexpr QChar kTimes = u'\uf8f0';
    QString text;
    for (Piece piece : split(QString(markdown).replace(link, R"(\1)"), true)) {
        if (piece.isFormula())
            piece.kind = Piece::Kind::Formula;
        else
            piece.text =
                withProductsAs(kTimes, piece.text).remove(u'*').remove(u'`').replace(kTimes, u'*');
        text += piece.source();
    }
    return text.simplified();
}

QString superscript(int number)
{
    QString text = QString::number(number);
    for (QChar &character : text)
        character = character == u'-' ? u'⁻' : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[character.digitValue()];
    return text;
}

} // namespace plab::markup
