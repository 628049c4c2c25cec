#pragma once

#include <QTest>

#include <cmath>

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    QVERIFY2(                                                                                      \
        std::abs((actual) - (expected)) <= (tolerance),                                            \
        qPrintable(QString("%1 is not %2").arg(actual, 0, 'g', 17).arg(expected, 0, 'g', 17)))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qUtf8Printable(text))
