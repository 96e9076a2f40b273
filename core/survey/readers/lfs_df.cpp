#include "core/base/abridged.h"
#include "core/survey/readers/site_readers.h"

namespace millrace::site_readers {
namespace {

/// Reads one table after another. Each is of one file system, and ends in its summary.
class LfsTables {
public:
    LfsTables(const Listing& listing, Survey& survey)
        : listing_(listing), survey_(survey),
          thousand_(listing.lines.filter(QRegularExpression(R"(lfs df.* (?:-\w*H|--si))")).isEmpty() ? 1024 : 1000) {}

    Outcome<> read() {
        static const QRegularExpression heading = patternOf(R"(^UUID +(1K-blocks|bytes|Inodes))");
        static const QRegularExpression target = patternOf(R"(^(?:\S+-)?(?:MDT|OST)[0-9a-f]{4}(?:_UUID)?( *:)?)");
        static const QRegularExpression summary = patternOf(R"(^filesystem[ _]summary: *()" + sizePattern + ") .*%");
        for (qsizetype index = 0; index < listing_.lines.size(); ++index) {
            const QString& line = listing_.lines[index];
            Outcome<> read;
            if (const QRegularExpressionMatch head = heading.match(line); head.hasMatch()) {
                column_ = head.captured(1).toLower();
            } else if (const QRegularExpressionMatch row = target.match(line); row.hasCaptured(1)) {
                silent_ << line.section(u':', 0, 0).trimmed();
            } else if (row.hasMatch()) {
                read = readTarget(index);
            } else if (const QRegularExpressionMatch sum = summary.match(line); sum.hasMatch()) {
                read = close(index, sum.captured(1));
            }
            if (!read) {
                return read;
            }
        }
        if (!silent_.isEmpty()) {
            survey_.warnings << phrase("In %1, targets that are inactive or did not answer are left out: %2.",
                                       listing_.file, listed(abridged(silent_)));
        }
        return closed_ && system_.identity.isEmpty() ? Outcome<>()
                                                     : cutOff(listing_, phrase("the table has no summary line"));
    }

private:
    Bytes sizeOf(const QString& text) const {
        return Bytes(amountOf(text, thousand_) * (column_ == "1k-blocks" ? 1024 : 1));
    }

    Outcome<> readTarget(qsizetype index) {
        static const QRegularExpression row = patternOf(
            QString(R"(^(\S+)-((MDT|OST)[0-9a-f]{4})\w* +(%1) +(%1) +(%1) +(?:\d+%|-) +(.*)\[\3:\d+\] *(\w*))")
                .arg(sizePattern));
        const QRegularExpressionMatch match = row.match(listing_.lines[index]);
        if (!match.hasMatch()) {
            return brokenLine(listing_, index);
        }
        const QString identity = "lustre " + match.captured(1) + u' ' + match.captured(7);
        if (column_.isEmpty()) {
            return atLine(index, phrase("the heading above it is missing, which tells space from inodes."));
        }
        if (!system_.identity.isEmpty() && identity != system_.identity) {
            return atLine(index, phrase("the table before this line has no summary, so lines are missing."));
        }
        system_.identity = identity;
        system_.name = match.captured(7).left(100);
        const bool data = match.captured(3).toUpper() == "OST";
        SurveyedTarget& target = (data ? system_.data : system_.metadata).emplace_back(match.captured(2));
        if (column_ != "inodes") {
            target.size = sizeOf(match.captured(4));
            target.used = sizeOf(match.captured(5));
            // Read-only, or kept from taking new files.
            const bool closed = match.captured(8).contains(u'R') || match.captured(8).contains(u'N');
            target.free = closed ? Bytes() : sizeOf(match.captured(6));
            if (closed && data) {
                survey_.warnings << phrase("%1 of %2 takes no new files, so its free space is not counted.",
                                           target.name, system_.name);
            }
        } else if (!data) {
            system_.inodes = system_.inodes.value_or(Count()) + Count(amountOf(match.captured(4), thousand_));
            system_.files = system_.files.value_or(Count()) + Count(amountOf(match.captured(5), thousand_));
        }
        return {};
    }

    /// The summary is rounded, so it only shows whether every OST was listed.
    Outcome<> close(qsizetype index, const QString& summary) {
        const double rounding = summary.back().isDigit() ? 0.999 : 0.9;
        if (system_.data.empty() || (system_.size() && *system_.size() < sizeOf(summary) * rounding)) {
            return atLine(index, phrase("the OSTs above add up to less than this summary, so lines are missing."));
        }
        system_.type = "lustre";
        survey_.add(std::exchange(system_, {}));
        closed_ = true;
        return {};
    }

    const Listing& listing_;
    Survey& survey_;
    double thousand_;
    QString column_;
    SurveyedFileSystem system_;
    QStringList silent_;
    bool closed_ = false;
};

} // namespace

Outcome<> readLfsDf(const Listing& listing, Survey& survey) {
    return LfsTables(listing, survey).read();
}

} // namespace millrace::site_readers
