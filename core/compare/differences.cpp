#include "core/compare/differences.h"

#include "core/base/parse.h"
#include "core/base/phrase.h"
#include "core/compare/workloads.h"
#include "core/design/codecs.h"
#include "core/design/deal.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"
#include "core/present/render.h"

namespace millrace {
namespace {

/// Where a field's value is looked up: a design, and the element whose defaults apply. Both may be missing.
struct Place {
    const ComparedDesign* in = nullptr;
    QString element;
};

QString worded(const FieldInfo& field, const QString& value, const Place& place) {
    if (field.shape >= Shape::Flag && (value == "true" || value == "false")) {
        return phrase(value == "true" ? "yes" : "no");
    }
    if (const auto choice = std::ranges::find_if(field.choices, [&](const Keyword& one) { return value == one.key; });
        choice != field.choices.end()) {
        return translated(*choice);
    }
    if (field.refers == Refers::Nothing || !place.in) {
        return value;
    }
    const Part* part = field.refers >= Refers::Part ? findById(place.in->design.parts, value) : nullptr;
    return part ? part->displayName() : elementName(place.in->design, value);
}

/// As set, else as it came out when the design was solved, else the field's usual default.
template <class Owner>
QStringList effective(const Field<Owner>& field, const Owner& owner, const Place& place) {
    if (QStringList values = field.values(owner); !values.isEmpty()) {
        return values;
    }
    if (place.in && place.in->result.defaults.contains(place.element)) {
        const auto& defaults = place.in->result.defaults.at(place.element);
        if (const auto found = defaults.find(field.key); found != defaults.end() && !found->second.isEmpty()) {
            return {render(found->second, {place.in->result.cost.currency})};
        }
    }
    return field.fallback.isEmpty() ? QStringList() : QStringList{field.fallback};
}

QString shown(const FieldInfo& field, const QStringList& values, const Place& place) {
    const auto words = mapped<QStringList>(values, [&](const QString& value) { return worded(field, value, place); });
    return words.isEmpty() ? phrase("not set") : words.join(", ");
}

class Differ {
public:
    std::vector<Difference> found;
    std::map<QString, QString> formerIds; ///< Of the elements that both designs have under different ids.

    QString formerId(const QString& id) const { return formerIds.contains(id) ? formerIds.at(id) : id; }

    template <class Owner>
    void fields(const QString& subject, const std::pair<const Owner&, Place>& before,
                const std::pair<const Owner&, Place>& after, const QStringList& ignored = {}) {
        for (const Field<Owner>& field : fieldsOf<Owner>()) {
            if (field.internal || ignored.contains(field.key) ||
                (field.values(before.first).isEmpty() && field.values(after.first).isEmpty())) {
                continue;
            }
            const QStringList was = effective(field, before.first, before.second);
            const QStringList is = effective(field, after.first, after.second);
            if (!alike(field, was, is)) {
                found.push_back(
                    {subject, phrase(field.label), shown(field, was, before.second), shown(field, is, after.second)});
                found.back().price = field.money;
                found.back().showsDiscount = field.key == "discount" || field.key == "vendor_discounts";
                found.back().sellersOwn = field.key == "margin";
                if constexpr (std::same_as<Owner, Part>) {
                    found.back().showsDiscount = sourceOf(before.first.sources, field.key).discount !=
                                                 sourceOf(after.first.sources, field.key).discount;
                }
            }
        }
    }

private:
    bool alike(const FieldInfo& field, QStringList was, QStringList is) const {
        if (field.refers != Refers::Nothing && field.refers < Refers::Part) {
            for (QString& id : is) {
                id = formerId(id);
            }
        }
        was.sort();
        is.sort();
        return was == is;
    }
};

Message describe(const ComparedDesign& in, const Node& node) {
    const NodeResult& solved = *findById(in.result.nodes, node.id);
    return joined({solved.title, solved.detail}, " · ");
}

Message describe(const ComparedDesign& in, const Link& link) {
    const LinkResult& solved = *findById(in.result.links, link.id);
    return joined({solved.title, labelOf(solved.network)});
}

Message describe(const ComparedDesign& in, const Platform& platform) {
    const PlatformResult& solved = *findById(in.result.platforms, platform.id);
    return joined({solved.typeName, labelOf(solved.transport), solved.protection}, " · ");
}

Message describe(const ComparedDesign& in, const Workload& workload) {
    return findById(in.result.workloads, workload.id)->summary();
}

Message readingText(const Measurement& measurement) {
    if (!measurement.value) {
        return phrase("not set");
    }
    switch (measureOf(measurement.metric)) {
    case Measure::Rate:
        return measurement.value->as<ByteRate>();
    case Measure::Operations:
        return measurement.value->as<OpRate>();
    case Measure::Percent:
        return measurement.value->as<Share>();
    default:
        return measurement.value->as<Seconds>();
    }
}

/// A quote or a measurement. Its text is rounded, so the exact figure tells two apart.
struct Record {
    Message text;
    QStringList exact;

    bool operator==(const Record& other) const { return exact == other.exact && areAlike(text, other.text); }
};

class DesignDiffer {
public:
    DesignDiffer(const ComparedDesign& before, const ComparedDesign& after) : before_(before), after_(after) {}

    std::vector<Difference> run() {
        const Design& was = before_.design;
        const Design& is = after_.design;
        const Counterparts nodes =
            paired(&Design::nodes, [](const Node& one, const Node& other) { return one.part == other.part; });
        const Counterparts platforms = paired(
            &Design::platforms, [](const Platform& one, const Platform& other) { return one.type == other.type; });
        const Counterparts links = paired(&Design::links, [&](const Link& one, const Link& other) {
            return differ_.formerId(one.from) == other.from && differ_.formerId(one.to) == other.to;
        });
        elements(&Design::platforms, platforms);
        elements(&Design::nodes, nodes);
        elements(&Design::links, links);
        elements(&Design::workloads, counterpartsOf(is.workloads, was.workloads));
        differ_.fields<Site>(phrase("Site"), {*was.site, {}}, {*is.site, {}}, {"today"});
        copies(&Design::parts, [](const Part& part) { return phrase("Part: %1", part.displayName()); });
        copies(&Design::profiles, [](const Profile& profile) {
            return phrase("Catalog figures for %1", worded(*findField<Profile>("id"), profile.id, {}));
        });
        copies(&Design::tariffs, [](const Tariff& tariff) {
            return phrase("Charges of %1", worded(*findField<Tariff>("id"), tariff.id, {}));
        });
        records(phrase("Quote"), quotesOf(was), quotesOf(is), true);
        records(phrase("Later phase"), phasesOf(was), phasesOf(is), false);
        records(phrase("Measurement"), measurementsOf(was), measurementsOf(is), false);
        for (Difference& difference : differ_.found) {
            difference.sellersOwn |=
                (isResold(*was.site) || isResold(*is.site)) && (difference.price || difference.showsDiscount);
        }
        return std::move(differ_.found);
    }

private:
    /// What agrees in both id and nature first; then in nature, so that ids given in another order do not mislead.
    template <class Element, class Same>
    Counterparts paired(std::vector<Element> Design::* list, Same same) {
        const std::vector<Element>& is = after_.design.*list;
        const std::vector<Element>& was = before_.design.*list;
        Counterparts pairs;
        pairUp(pairs, is, was,
               [&](const Element& one, const Element& other) { return one.id == other.id && same(one, other); });
        pairUp(pairs, is, was, same);
        pairUp(pairs, is, was, [](const Element& one, const Element& other) { return one.id == other.id; });
        for (size_t index = 0; index < is.size(); ++index) {
            if (pairs[index]) {
                differ_.formerIds[is[index].id] = was[*pairs[index]].id;
            }
        }
        return pairs;
    }

    template <class Element>
    void elements(std::vector<Element> Design::* list, const Counterparts& pairs) {
        const std::vector<Element>& was = before_.design.*list;
        std::vector<bool> kept(was.size());
        for (size_t index = 0; const Element& element : after_.design.*list) {
            const std::optional<size_t> pair = pairs[index++];
            if (!pair) {
                differ_.found.push_back(
                    {elementName(after_.design, element.id), phrase("Added"), {}, describe(after_, element)});
                continue;
            }
            kept[*pair] = true;
            const Element& old = was[*pair];
            if (old == element) {
                continue;
            }
            const QString subject = elementName(before_.design, old.id);
            differ_.fields<Element>(subject, {old, {&before_, old.id}}, {element, {&after_, element.id}});
            if constexpr (std::same_as<Element, Node>) {
                overrides(subject, old, element);
            }
        }
        for (size_t index = 0; index < was.size(); ++index) {
            if (!kept[index]) {
                differ_.found.push_back(
                    {elementName(before_.design, was[index].id), phrase("Removed"), describe(before_, was[index]), {}});
            }
        }
    }

    /// An override stands against the part's own figure in the other design.
    void overrides(const QString& subject, const Node& old, const Node& node) {
        QStringList untouched;
        for (const Field<Part>& field : fieldsOf<Part>()) {
            if (!overridable(field) || field.values(old.overrides) == field.values(node.overrides)) {
                untouched << field.key;
            }
        }
        differ_.fields<Part>(subject, {partOf(before_.design, old), {&before_}},
                             {partOf(after_.design, node), {&after_}}, untouched);
    }

    /// A copy that only one design holds came with a node or a link, which is listed already.
    template <class Entry, class Name>
    void copies(std::vector<Entry> Design::* list, Name name) {
        for (const Entry& entry : after_.design.*list) {
            if (const Entry* old = findById(before_.design.*list, entry.id); old && *old != entry) {
                differ_.fields<Entry>(name(entry), {*old, {&before_}}, {entry, {&after_}},
                                      {"name", "short_name", "vendor", "sizes", "integration", "skills", "growth",
                                       "multi_site", "extras"});
            }
        }
    }

    static QList<Record> phasesOf(const Design& design) {
        QList<Record> lines;
        for (size_t number = 0; const LaterPhase& phase : design.phases) {
            const auto changes = mapped<QStringList>(phase.changes, [&](const Change& change) {
                return phrase("%1, %2: %3", elementName(design, change.element), labelOf(design, change),
                              change.values.join(", "));
            });
            const QString text = phrase("%1 from %2: %3", phaseName(design, ++number), phase.date, changes.join("; "));
            lines << Record{text, {text}};
        }
        return lines;
    }

    static QList<Record> quotesOf(const Design& design) {
        QList<Record> lines;
        for (const Quote& quote : design.quotes) {
            const auto covered =
                mapped<QStringList>(quote.covers, [&](const auto& id) { return elementName(design, id); });
            const Message amount = quote.amount->foreign ? spellPrice(*quote.amount) : Message(*quote.amount);
            lines << Record{joined({quote.vendor, amount, listed(covered), quote.date}, " · "),
                            findField<Quote>("amount")->values(quote)};
        }
        return lines;
    }

    static QList<Record> measurementsOf(const Design& design) {
        QList<Record> lines;
        for (const Measurement& measurement : design.measurements) {
            // Those of a workload change no figure of its design.
            if (measurement.workload.isEmpty()) {
                lines << Record{phrase("%1 of %2: %3", labelOf(measurement.metric),
                                       elementName(design, measurement.platform), readingText(measurement)),
                                findField<Measurement>("value")->values(measurement)};
            }
        }
        return lines;
    }

    void records(const QString& subject, QList<Record> was, const QList<Record>& is, bool price) {
        for (const Record& line : is) {
            if (!was.removeOne(line)) {
                differ_.found.push_back({subject, phrase("Added"), {}, line.text, false, price});
            }
        }
        for (const Record& line : was) {
            differ_.found.push_back({subject, phrase("Removed"), line.text, {}, false, price});
        }
    }

    const ComparedDesign& before_;
    const ComparedDesign& after_;
    Differ differ_;
};

} // namespace

std::vector<Difference> differencesBetween(const ComparedDesign& before, const ComparedDesign& after) {
    return DesignDiffer(before, after).run();
}

std::vector<Difference> demandDifferences(const Workload& before, const Workload& after) {
    Differ differ;
    differ.fields<Workload>({}, {before, {}}, {after, {}},
                            {"name", "clients", "platform", "checkpoint.platform", "dataset.sharing", "media"});
    return differ.found;
}

std::vector<Difference> siteDifferences(const Site& before, const Site& after) {
    Differ differ;
    QStringList ignored{"cloud", "start", "term", "max_new_platforms", "today", "currency"};
    for (const Field<Site>& field : fieldsOf<Site>()) {
        ignored << (field.unlisted ? field.key : QString());
    }
    differ.fields<Site>({}, {before, {}}, {after, {}}, ignored);
    return differ.found;
}

} // namespace millrace
