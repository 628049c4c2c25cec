#include "lessons/base/markup.h"

#include <QRegularExpression>
#include <QStringList>

namespace plab::markup {

namespace {

QString inDigits(int number, QStringView digits, QChar minus)
{
    QString text = QString::number(number);
    for (QChar &character : text)
        character = character == u'-' ? minus : digits[character.digitValue()];
    return text;
}

} // namespace

QString literal(QString text)
{
    return text.replace(u'*', u'∗');
}

QString toPlain(QString text)
{
    return text.remove(u'*');
}

QString toHtml(const QString &text)
{
    QString html;
    bool italic = false;
    for (const QString &run : text.toHtmlEscaped().split(u'*')) {
        html += italic ? "<i>" + run + "</i>" : run;
        italic = !italic;
    }
    return html.replace(u'\n', "<br/>");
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

QString subscript(int number)
{
    return inDigits(number, u"₀₁₂₃₄₅₆₇₈₉", u'₋');
}

QString superscript(int number)
{
    return inDigits(number, u"⁰¹²³⁴⁵⁶⁷⁸⁹", u'⁻');
}

} // namespace plab::markup
