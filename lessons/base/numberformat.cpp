#include "lessons/base/numberformat.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"

#include <array>
#include <charconv>
#include <cmath>

namespace plab {

namespace {

QString withoutTrailingZeros(QString digits)
{
    while (digits.contains(u'.') && (digits.endsWith(u'0') || digits.endsWith(u'.')))
        digits.chop(1);
    return digits;
}

} // namespace

QString NumberFormat::operator()(double value) const
{
    if (!std::isfinite(value))
        return Tr::tr("too large");
    const double size = std::abs(value);
    QString text = QString::number(size, 'f', decimals);
    if (size >= 1e7 || (size != 0 && text.toDouble() == 0)) {
        const QStringList parts = QString::number(size, 'e', size < 1 ? 1 : 2).split(u'e');
        text = withoutTrailingZeros(parts[0]) + "×10" + markup::superscript(parts[1].toInt());
    } else if (isExact(value)) {
        text = withoutTrailingZeros(text);
    }
    return (value < 0 ? "−" : "") + text.replace(u'.', locale.decimalPoint());
}

QString NumberFormat::percent(double share) const
{
    // A share just under 1 must not be rounded up to 100%.
    const double shown = share < 1 ? std::min(std::round(share * 1000), 999.0) / 10 : 100 * share;
    return Tr::tr("%1%").arg(NumberFormat{1, locale}(shown));
}

QString NumberFormat::exact(double value) const
{
    return shortestText(value + 0.0).replace(u'.', locale.decimalPoint());
}

bool NumberFormat::isExact(double value) const
{
    return std::abs(QString::number(value, 'f', decimals).toDouble() - value)
           <= 1e-14 * std::abs(value);
}

QString NumberFormat::tuple(const QStringList &items) const
{
    return u'(' + items.join(locale.decimalPoint() == u',' ? "; " : ", ") + u')';
}

QString NumberFormat::tuple(std::span<const double> values) const
{
    constexpr int kMostShown = 6;
    QStringList items;
    for (const double value : values.first(std::min<std::size_t>(values.size(), kMostShown)))
        items << (*this)(value);
    if (values.size() > kMostShown)
        items << "…";
    return items.size() == 1 ? items.front() : tuple(items);
}

QString asFactor(const QString &number)
{
    return number.startsWith(u'−') ? u'(' + number + u')' : number;
}

QString shortestText(double value)
{
    std::array<char, 32> buffer{};
    const char *end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr;
    return QString::fromLatin1(buffer.data(), end - buffer.data());
}

} // namespace plab
