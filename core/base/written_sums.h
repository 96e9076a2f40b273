#pragma once

#include <QRegularExpression>
#include <QStringList>

/// Money in free text, as Millrace and as people write it.
namespace millrace {

/// A pattern for what people write, in any case and any script.
QRegularExpression ofAnyCase(const QString& pattern);

/// A sum has a currency, or follows a word such as "price". The percentage of a discount counts as one.
bool namesASum(const QString& text);

/// Replaces each sum whole: with its currency, its scale, both ends of its range and what it is a rate of.
QString withSumsReplaced(QString text, const QString& replacement);

/// The signs, codes and names of currencies in the text, as written.
QStringList currenciesIn(const QString& text);

bool meansUsDollars(const QString& currency);

} // namespace millrace
