#include "core/report/revisions/issue.h"

#include "core/design/presentation.h"
#include "core/present/wording.h"
#include "core/report/prices.h"
#include "core/report/revisions/changes.h"

#include <QDate>

namespace millrace::report {
namespace {

constexpr size_t mostDifferences = 40;

QString causeText(Cause cause) {
    constexpr const char* texts[] = {"the model", "an edit", "a quote", "a measurement", "not recorded"};
    return phrase(texts[static_cast<size_t>(cause)]);
}

Cell causeCell(const FigureChange& change) {
    if (change.moves.empty()) {
        return {.note = phrase("No change")};
    }
    QStringList causes;
    for (const FigureChange::Move& move : change.moves) {
        const bool withValue = change.moves.size() > 1 && !move.to.isEmpty();
        causes << (withValue ? phrase("%1 (to %2)", causeText(move.cause), move.to) : causeText(move.cause));
    }
    return {capitalised(causes.join(phrase(", then ")))};
}

Cell figureCell(const std::optional<RecordedFigure>& figure, bool strong) {
    if (!figure) {
        return {phrase("not in the design")};
    }
    return {flagged(figure->text, figure->unverified), figure->range, figure->mark, strong};
}

Table figureTable(const Changes& changes, const QString& name, bool hidePrices) {
    Table table{.columns = {{phrase("Figure")}, {phrase("Revision %1", name)}, {phrase("Now")}, {phrase("Cause")}}};
    for (const FigureChange& change : changes.figures) {
        const RecordedFigure& figure = change.after ? *change.after : *change.before;
        const bool idle = change.moves.empty() && !figure.known;
        if (idle || (figure.price && hidePrices)) {
            continue;
        }
        table.add({{figure.label, figure.subject},
                   figureCell(change.before, false),
                   figureCell(change.after, !change.moves.empty()),
                   causeCell(change)});
    }
    return table;
}

void addDifferences(Blocks& blocks, std::vector<Difference> differences, const Presentation& asked) {
    keepDealPrivate(differences, showsDiscounts(asked));
    const size_t hidden =
        asked.hidePrices == true ? std::erase_if(differences, [](const Difference& each) { return each.price; }) : 0;
    Table table{.title = phrase("What was edited, quoted or measured"),
                .columns = {{phrase("Where")}, {phrase("What")}, {phrase("Before")}, {phrase("Now")}}};
    const size_t shown = std::min(differences.size(), mostDifferences);
    for (const Difference& each : std::span(differences).first(shown)) {
        table.add({{each.subject}, {each.what}, {each.before}, {each.after}});
    }
    addIfFilled(blocks, std::move(table));
    if (const auto more = static_cast<long long>(differences.size() - shown); more > 0) {
        blocks.emplace_back(
            Paragraph{counted(more, "%1 more difference is not listed.", "%1 more differences are not listed.")});
    }
    if (hidden > 0) {
        blocks.emplace_back(Paragraph{phrase("Changes to prices and quotes are not shown.")});
    }
}

/// "revision A of 3 March 2027"
QString referenceTo(const Revision& revision, const QString& name) {
    const QDate date = QDate::fromString(revision.date, Qt::ISODate);
    return date.isValid() ? phrase("revision %1 of %2", name, dateText(date)) : phrase("revision %1", name);
}

QString modelSentence(const Revision& revision, const Changes& changes) {
    const bool moved = std::ranges::any_of(changes.figures, [](const FigureChange& change) {
        return !change.moves.empty() && change.moves.front().cause == Cause::Model;
    });
    if (revision.modelVersion.isEmpty() || revision.modelVersion == modelVersion()) {
        return {};
    }
    return phrase(moved || !changes.designKnown
                      ? "The model went from version %1 to %2."
                      : "The model went from version %1 to %2, which moves none of the headline figures.",
                  revision.modelVersion, modelVersion());
}

} // namespace

ChangeSection changeSection(const Design& design, const Result& result, const QDate& date, bool binarySizes) {
    if (design.revisions.empty()) {
        return {};
    }
    const Revision& last = design.revisions.back();
    const QString name =
        last.name.trimmed().isEmpty() ? QString::number(design.revisions.size()) : last.name.simplified();
    const QString since = referenceTo(last, name);
    const Changes changes = changesSince(last, design, result, date.toString(Qt::ISODate), binarySizes);
    ChangeSection section{.title = phrase("What changed since revision %1", name),
                          .revision = changes.designKnown && !changes.any() ? name : phrase("Draft after %1", name)};
    const auto say = [&](const Message& sentence) {
        section.blocks.emplace_back(
            Paragraph{.text = joined({sentence, modelSentence(last, changes)}), .withNext = changes.any()});
    };
    if (changes.figures.empty()) {
        say(phrase("The record of %1 holds no figures that this proposal can be set against.", since));
    } else if (!changes.any()) {
        say(phrase(changes.designKnown ? "Nothing in the design or its headline figures has changed since %1."
                                       : "No headline figure has changed since %1.",
                   since));
    } else {
        say(phrase(changes.designKnown ? "The headline figures against those of %1, to three digits."
                                       : "The headline figures, set against those of %1. Its record holds no readable "
                                         "copy of the design, so the causes are not known.",
                   since));
        section.blocks.emplace_back(figureTable(changes, name, design.proposal->hidePrices == true));
        addDifferences(section.blocks, changes.differences, *design.proposal);
    }
    return section;
}

Outcome<IssuedProposal> issueOf(const Design& design, const Result& result, const QDate& date, const QString& name,
                                bool binarySizes) {
    const QString tidy = name.simplified();
    if (tidy.isEmpty()) {
        return IssuedProposal{proposalOf(design, result, date, binarySizes)};
    }
    const QString today = date.toString(Qt::ISODate);
    const Outcome<bool> repeats = repeatsRevision(tidy, design, result, today);
    if (!repeats) {
        return Failure(repeats.error());
    }
    Design issued = design;
    if (*repeats) {
        issued.revisions.pop_back();
    }
    IssuedProposal issue{proposalOf(issued, result, date, binarySizes),
                         *repeats ? std::nullopt : std::optional(revisionOf(design, result, tidy, today))};
    issue.proposal.revision = issue.proposal.style.hidePrices ? withheld(tidy) : tidy;
    return issue;
}

QString nextRevisionName(const Design& design) {
    const auto taken = [&](const QString& name) { return findBy(design.revisions, &Revision::name, name) != nullptr; };
    const QString last = design.revisions.empty() ? QString() : design.revisions.back().name;
    if (last.size() == 1 && last[0] >= u'A' && last[0] < u'Z' && !taken(QChar(last[0].unicode() + 1))) {
        return QChar(last[0].unicode() + 1);
    }
    qlonglong number = std::max<qlonglong>(last.toInt(), std::ssize(design.revisions)) + 1;
    while (taken(QString::number(number))) {
        ++number;
    }
    return design.revisions.empty() ? QString("A") : QString::number(number);
}

} // namespace millrace::report
