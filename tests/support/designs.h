#pragma once

#include "core/result/result.h"

#include <QTest>

#include <cmath>

namespace millrace::test {

/// A shipped example by id, complete and ready to solve.
Design example(const QString& id);

/// A design from the text between the braces of its file, less `format` and `version`.
Design designFrom(const QByteArray& members);

/// The design with fields changed, completed again.
Design changed(Design design, const std::vector<Change>& changes);

/// The first check that the command line calls so; an empty one if there is none.
Check checkIn(const Result& result, const QString& id);

template <Dimension Of>
double numberOf(Quantity<Of> quantity) {
    return quantity.value();
}
inline double numberOf(double number) {
    return number;
}
template <class Value>
double numberOf(const std::optional<Value>& value) {
    return value ? numberOf(*value) : std::nan("");
}
template <class Value>
double numberOf(const Figure<Value>& figure) {
    return numberOf(figure.value);
}

} // namespace millrace::test

/// Compares numbers, quantities, optionals or figures within a share of the expected value.
#define COMPARE_WITHIN(actual, expected, share)                                                                        \
    do {                                                                                                               \
        const double actualNumber = millrace::test::numberOf(actual);                                                  \
        const double expectedNumber = millrace::test::numberOf(expected);                                              \
        QVERIFY2(                                                                                                      \
            std::abs(actualNumber - expectedNumber) <= (share) * std::abs(expectedNumber),                             \
            qPrintable(                                                                                                \
                QString(#actual " is %1, not %2").arg(actualNumber, 0, 'g', 10).arg(expectedNumber, 0, 'g', 10)));     \
    } while (false)
#define COMPARE_NEAR(actual, expected) COMPARE_WITHIN(actual, expected, 1e-6)
