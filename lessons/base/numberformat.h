#pragma once

// Turns numbers into the text that the user reads.

#include <QLocale>
#include <QStringList>

#include <span>

namespace plab {

// In a table that is read or written. Only a reader can detect it.
enum class DecimalMark { Detect, Point, Comma };

// Numbers as a reader sees them: in their locale, with a true minus sign.
struct NumberFormat
{
    static constexpr int kDefaultDecimals = 3;
    static constexpr int kMostDecimals = 12;

    int decimals = kDefaultDecimals;
    QLocale locale;

    // A number that needs fewer decimals gets fewer. One too small for them gets a power of ten,
    // so that only zero shows as 0.
    QString operator()(double value) const;
    QString count(qint64 value) const { return locale.toString(value); }
    QString percent(double share) const;
    // Every digit, for an editor or the clipboard.
    QString exact(double value) const;
    // Whether operator() shows all of the value.
    bool isExact(double value) const;
    QString tuple(const QStringList &items) const;
    QString tuple(std::span<const double> values) const;
};

// In brackets if negative, to stand after an operator.
QString asFactor(const QString &number);
// The shortest text that reads back as the same double, in no locale.
QString shortestText(double value);

} // namespace plab
