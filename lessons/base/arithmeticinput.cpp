#include "lessons/base/arithmeticinput.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <numbers>

namespace plab {

namespace {

class ArithmeticReader
{
public:
    explicit ArithmeticReader(const QString &text) : m_text(text)
    {
        static const QRegularExpression token(
            R"((?:\d+[.,٫]?\d*|[.,]\d+)(?:[eE][-+−]?\d+)?|exp|ln|sqrt|tanh|\*\*|\S)",
            QRegularExpression::UseUnicodePropertiesOption);
        // This makes ² into ^2, and the brackets and signs of a Chinese keyboard into the usual
        // ones.
        const QString plain = QString(text)
                                  .replace("²", "^2")
                                  .replace("³", "^3")
                                  .replace("½", "(1/2)")
                                  .normalized(QString::NormalizationForm_KC);
        for (const QRegularExpressionMatch &match : token.globalMatch(plain))
            m_tokens << match.captured();
    }

    double read()
    {
        const double value = sum();
        if (m_at < m_tokens.size())
            throw unreadable();
        return value;
    }

private:
    Error unreadable() const
    {
        return Error(Tr::tr("%1 is not a number or a calculation. Write it like 0.25, 0.5*(1-0.5) "
                            "or 1/(1+e^-2).")
                         .arg(quoted(m_text)));
    }

    bool takes(const QStringList &tokens)
    {
        const bool isNext = tokens.contains(m_tokens.value(m_at));
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    bool takesMinus() { return takes({"-", "−", "–"}); }

    double sum()
    {
        for (double value = product();;) {
            if (takes({"+"}))
                value += product();
            else if (takesMinus())
                value -= product();
            else
                return value;
        }
    }

    // A bracket or a name multiplies what stands before it, as in 0.5(1 − 0.5).
    double product()
    {
        for (double value = signedPower();;) {
            const QString next = m_tokens.value(m_at, " ");
            if (takes({"/", "÷"})) {
                const double divisor = signedPower();
                if (divisor == 0)
                    throw Error(Tr::tr("%1 divides by zero.").arg(quoted(m_text)));
                value /= divisor;
            } else if (takes({"*", "×", "·", "⋅"}) || next == u'(' || next[0].isLetter()) {
                value *= signedPower();
            } else {
                return value;
            }
        }
    }

    // As on paper, −2^2 is −4, and 2^3^2 is 2^9.
    double signedPower()
    {
        if (++m_depth > 2 * bounds::kNesting)
            throw unreadable();
        double value = 0;
        if (takesMinus()) {
            value = -signedPower();
        } else if (takes({"+"})) {
            value = signedPower();
        } else {
            value = operand();
            if (takes({"^", "**"}))
                value = std::pow(value, signedPower());
        }
        --m_depth;
        return value;
    }

    double bracket()
    {
        if (!takes({"(", "["}))
            throw unreadable();
        const double value = sum();
        if (!takes({")", "]"}))
            throw unreadable();
        return value;
    }

    double operand()
    {
        static const std::map<QString, double (*)(double)> functions{
            {"exp", std::exp}, {"ln", std::log}, {"sqrt", std::sqrt}, {"tanh", std::tanh}};
        const QString token = m_tokens.value(m_at, " ");
        if (takes({"e"}))
            return std::numbers::e;
        if (functions.contains(token) && takes({token}))
            return functions.at(token)(bracket());
        if (std::ranges::any_of(token, [](QChar each) { return each.isDigit(); }) && takes({token}))
            return parseNumber(token);
        return bracket();
    }

    QString m_text;
    QStringList m_tokens;
    qsizetype m_at = 0;
    int m_depth = 0;
};

} // namespace

TypedNumber parseArithmetic(const QString &text)
{
    if (text.trimmed().isEmpty())
        throw Error(Tr::tr("A number is missing."));
    const double value = ArithmeticReader(text).read();
    if (!std::isfinite(value))
        throw Error(Tr::tr("%1 is not a finite number.").arg(quoted(text)));
    static const QRegularExpression plain(R"(^\s*[-+−–]?\s*\d*(?:[.,](\d*))?\s*$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = plain.match(text);
    return {value + 0.0,
            match.hasMatch() ? std::optional(int(match.capturedLength(1))) : std::nullopt};
}

} // namespace plab
