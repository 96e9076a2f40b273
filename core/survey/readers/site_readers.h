#pragma once

#include "core/base/phrase.h"
#include "core/design/json_text.h"
#include "core/survey/survey.h"

#include <QRegularExpression>

/// One reader for each format. Each adds to the survey, and passes over lines that are not its own.
namespace millrace::site_readers {

struct Listing {
    QString file;
    QByteArray bytes;
    QStringList lines; ///< Without margins.
};

Outcome<> readIbnetdiscover(const Listing& listing, Survey& survey);
Outcome<> readSlurmNodes(const Listing& listing, Survey& survey);
Outcome<> readSlurmTopology(const Listing& listing, Survey& survey);
Outcome<> readLfsDf(const Listing& listing, Survey& survey);
Outcome<> readBeegfsDf(const Listing& listing, Survey& survey);
Outcome<> readCephText(const Listing& listing, Survey& survey);
Outcome<> readCephJson(const Listing& listing, Survey& survey);
Outcome<> readDlioWorkload(const Listing& listing, Survey& survey);
Outcome<> readModelConfig(const Listing& listing, Survey& survey);

/// In any letter case, with ^ and $ at each line.
QRegularExpression patternOf(const QString& pattern);
/// `index` counts from 0.
Failure atLine(qsizetype index, const QString& cause);
Failure brokenLine(const Listing& listing, qsizetype index);
/// At the last line that is not empty.
Failure cutOff(const Listing& listing, const QString& sign);
QString excerptOf(const QString& text);
/// Whether it can stand in a list of hosts.
bool isPlainName(const QString& name);

/// Matches "185.0T", "100 GiB" and "2255453580".
inline const QString sizePattern = R"(\d{1,20}(?:[.,]\d{1,9})?(?: ?[KMGTPE]i?B?| ?B)?)";
/// A number that `sizePattern` matched, where K is 1,024 unless `thousand` says otherwise.
double amountOf(const QString& text, double thousand = 1024);

/// With its margins, but without what a chat or a mail program adds.
QString indentedText(const Listing& listing);
/// From the first brace, since a prompt may stand before it.
Outcome<Json> jsonOf(const Listing& listing);
/// The first of the keys that holds a number above zero.
std::optional<double> numberIn(const Json& object, std::initializer_list<const char*> keys);
QString textIn(const Json& object, const char* key);

} // namespace millrace::site_readers
