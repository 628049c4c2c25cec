#include "markup.h"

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

QString subscript(int number)
{
    return inDigits(number, u"₀₁₂₃₄₅₆₇₈₉", u'₋');
}

QString superscript(int number)
{
    return inDigits(number, u"⁰¹²³⁴⁵⁶⁷⁸⁹", u'⁻');
}

} // namespace plab::markup
