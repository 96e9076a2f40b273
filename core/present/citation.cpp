#include "core/present/citation.h"

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/phrase.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>
#include <QUrl>

namespace millrace::report {
namespace {

/// By a repository, its owner or a host. Failing all, `usual`.
QString publisherOf(const QString& where, const QString& usual) {
    static const CsvRows known = splitCsv(QString::fromUtf8(readFile(":/model/publishers.csv").value()), u',').value();
    const CsvRow* row = firstWhere(known, [&](const CsvRow& each) {
        const QString& key = each.cells.front();
        return each.cells.size() == 3 && (where == key || where.startsWith(key + u'/') || where.endsWith(u'.' + key));
    });
    return !row ? usual : row->cells[2].isEmpty() ? row->cells[1] : phrase("%1, %2", row->cells[1], row->cells[2]);
}

QString publisherOnGitHub(const QString& path) {
    return publisherOf(path, phrase("%1, on GitHub", path.section(u'/', 0, 0)));
}

QString titleOf(const QString& path) {
    static const QRegularExpression extension(R"((\.(md|txt|ya?ml|json|pdf|csv|png|adoc|rst|xml|golden|sql|html?))+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression saysNothing(R"(^(readme|index|page-\d+)$)",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression submission(R"(submission-\d+)");
    static const QRegularExpression joiners("[-_]+");
    QStringList names = path.split(u'/', Qt::SkipEmptyParts).replaceInStrings(extension, QString());
    names.removeIf([](const QString& name) { return name.contains(saysNothing); });
    // The folders above a benchmark's submission are its site, system and year.
    const qsizetype run = names.indexOf(submission);
    names = run >= 0 ? names.sliced(1, run) : names.mid(names.size() - 1);
    return capitalised(names.join(", ").replace(joiners, " ").simplified());
}

QString remarkOf(const QString& before, const QString& after) {
    static const QRegularExpression edges(R"(^[\s,:(]+|[\s,:)]+$| of$)");
    QStringList parts{before.trimmed().remove(edges), after.trimmed().remove(edges)};
    parts.removeAll(QString());
    return parts.join("; ");
}

Citation citationOf(const QString& text) {
    static const QRegularExpression address(R"(^(.*?)(https?://\S+)(.*)$)");
    static const QRegularExpression repository(
        R"(^(?:(.*?)github(?::|\.com/)|(?=[\w.-]+/[\w.-]+: ))([\w.-]+)/([\w.-]+)(?:(?:@| at )([0-9a-f]{7,}))?)"
        R"((?:(?::|:? (?=\S*[/.]\w))\s*(.*?\.[a-zA-Z]{2,6}(?=$|[ ,])|[^(]*[^( ]))?(.*)$)");
    static const QRegularExpression branch(R"(branch ([\w.]+))");
    if (const auto found = address.match(text); found.hasMatch()) {
        const QUrl url(found.captured(2));
        const QString host = url.host().startsWith("www.") ? url.host().mid(4) : url.host();
        const QString publisher = host == "github.com" ? publisherOnGitHub(url.path().mid(1)) : publisherOf(host, host);
        return {publisher, titleOf(url.path()), remarkOf(found.captured(1), found.captured(3)), found.captured(2)};
    }
    const auto found = repository.match(text);
    if (!found.hasMatch()) {
        return {.title = text};
    }
    const QString home = found.captured(2) + u'/' + found.captured(3);
    const QString path = found.captured(5);
    const QString version = found.captured(4) + branch.match(found.captured(6)).captured(1);
    QString link = "https://github.com/" + home;
    if (!path.isEmpty()) {
        link += "/blob/" + (version.isEmpty() ? "HEAD" : version) + u'/' + QUrl::toPercentEncoding(path, "/");
    }
    const QString publisher = publisherOnGitHub(home);
    // Words before it that end in a comma are its title.
    if (const QString before = found.captured(1).trimmed(); before.endsWith(u',')) {
        return {publisher, before.chopped(1), remarkOf({}, found.captured(6)), link};
    }
    return {publisher, titleOf(found.captured(3) + u'/' + path), remarkOf(found.captured(1), found.captured(6)), link};
}

QString spelledDate(const QString& date) {
    const QDate day = QDate::fromString(date, Qt::ISODate);
    const QDate month = QDate::fromString(date, u"yyyy-MM");
    return day.isValid()     ? QLocale::c().toString(day, u"d MMMM yyyy")
           : month.isValid() ? QLocale::c().toString(month, u"MMMM yyyy")
                             : date;
}

} // namespace

std::vector<Citation> citationsOf(const QString& reference) {
    return mapped<std::vector<Citation>>(reference.simplified().split("; ", Qt::SkipEmptyParts), citationOf);
}

QString withoutLink(const Citation& citation, const QString& date) {
    QString text = citation.publisher.isEmpty() ? capitalised(citation.title)
                   : citation.title.isEmpty()   ? citation.publisher
                                                : phrase("%1: “%2”", citation.publisher, citation.title);
    text = citation.remark.isEmpty() ? text : phrase("%1 (%2)", text, citation.remark);
    return date.isEmpty() ? phrase("%1.", text) : phrase("%1. As of %2.", text, spelledDate(date));
}

QString citationText(const Source& source) {
    return mapped<QStringList>(
               citationsOf(source.reference),
               [&](const Citation& each) { return (withoutLink(each, source.date) + u' ' + each.link).trimmed(); })
        .join(u' ');
}

} // namespace millrace::report
