#pragma once

// Assertions that Qt Test lacks.

#include <QTest>

#include <cmath>

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    QVERIFY2(                                                                                      \
        std::abs((actual) - (expected)) <= (tolerance),                                            \
        qPrintable(QString("%1 is not %2").arg(actual, 0, 'g', 17).arg(expected, 0, 'g', 17)))

// Handles events until the condition holds. The limit only ends a test that would hang.
#define VERIFY_EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qUtf8Printable(text))
