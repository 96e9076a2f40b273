#include "core/design/field_table.h"

#include "core/design/presentation.h"
#include "core/design/rack_codecs.h"
#include "core/design/records.h"
#include "core/design/site.h"

namespace millrace {
namespace {

/// A field whose unit follows from the measurement's metric, which the table therefore lists before it.
Field<Measurement> readingField(const char* key, const char* label,
                                std::optional<MeasuredValue> Measurement::* member) {
    return {{.key = key, .label = label, .shape = Shape::Quantity},
            [member](const Measurement& measurement) {
                const auto& reading = measurement.*member;
                return reading ? QStringList(spellMeasure(measureOf(measurement.metric), reading->as<double>()))
                               : QStringList();
            },
            [member](Measurement& measurement, const QStringList& texts) -> Outcome<> {
                if (texts.isEmpty()) {
                    (measurement.*member).reset();
                    return {};
                }
                const Measure measure = measureOf(measurement.metric);
                const Outcome<double> value =
                    parseBounded(measure, texts.first(), {.most = measure == Measure::Percent ? 1 : 1e18});
                if (!value) {
                    return Failure(value.error());
                }
                measurement.*member = MeasuredValue(*value);
                if (member == &Measurement::value) {
                    measurement.untie();
                }
                return {};
            }};
}

/// A field of the site in dollars, which may also be given in the design's currency, followed by `per`.
template <class Typed>
Field<Site> sumField(const FieldInfo& info, const Codec<Typed>& inDollars, std::optional<Typed> Site::* member,
                     std::optional<ForeignSum> Site::* foreign, const QString& per = {}) {
    Field<Site> field = FieldTable<Site>().add("", member, inDollars, "").take().front();
    static_cast<FieldInfo&>(field) = info;
    field.shape = Shape::Quantity;
    field.money = true;
    field.values = [=, plain = field.values](const Site& site) {
        return site.*member && site.*foreign ? QStringList(spellPrice({.foreign = site.*foreign}) + per) : plain(site);
    };
    field.assign = [=, plain = field.assign](Site& site, const QStringList& texts) -> Outcome<> {
        const QString text = texts.value(0).trimmed();
        const Outcome<Price> price =
            text.endsWith(per, Qt::CaseInsensitive) ? parsePrice(text.chopped(per.size())) : Failure(QString());
        if (price && price->foreign && price->period == Price::Period::Once) {
            site.*member = Typed(); // Until the design is completed.
            site.*foreign = price->foreign;
            return {};
        }
        Outcome<> assigned = plain(site, texts);
        if (assigned) {
            (site.*foreign).reset();
        }
        return assigned;
    };
    return field;
}

void addDeal(FieldTable<Site>& table) {
    constexpr double mostMargin = 0.9;
    table
        .add("colocation", &Site::colocation, codec::price(), "Colocation, per kW",
             "Rent for the power that is added, such as 196 USD/month. Energy comes on top.")
        .advanced();
    table.add("rack_unit_price", &Site::rackUnitPrice, codec::price(), "Rack space, per unit", "Such as 30 USD/month.")
        .advanced();
    table
        .add("discount", &Site::discount, codec::share(1), "Discount",
             "Off every list price that no quote covers, licences included.")
        .fallback("0 %")
        .advanced()
        .unlisted();
    table
        .add("vendor_discounts", &Site::vendorDiscounts, codec::vendorDiscount(), "Discounts by vendor",
             "Such as 35 % off DDN. Each replaces the discount above.")
        .advanced()
        .unlisted();
    table
        .add("margin", &Site::margin, codec::share(mostMargin), "Your margin",
             "Your share of the selling price. No export for a customer shows it.")
        .fallback("0 %")
        .advanced()
        .unlisted();
}

void addRackTerms(FieldTable<Site>& table) {
    table
        .add("rack.units", &Site::rack, &RackTerms::units, codec::integer(1, mostRackUnits), "Height of a rack, in U",
             "With any of these set, units are placed in racks and each cable is priced by its length.")
        .fallback("42 with racks")
        .advanced();
    table
        .add("rack.power", &Site::rack, &RackTerms::power, measured<Watts>(Measure::Power, {100, 1e7}),
             "Power of a rack")
        .fallback("no limit")
        .advanced();
    table.add("rack.weight", &Site::rack, &RackTerms::weight, codec::weight(), "Load of a rack")
        .fallback("no limit")
        .advanced();
    table
        .add("rack.system_power", &Site::rack, &RackTerms::systemPower, codec::power(), "Power of a whole rack",
             "For systems that come as a rack, such as NVL72.")
        .fallback("as any rack")
        .advanced();
    table.add("rack.in_row", &Site::rack, &RackTerms::inRow, codec::integer(1, 1000), "Racks in a row")
        .fallback("20 with racks")
        .advanced();
    table.add("rack.most_new", &Site::rack, &RackTerms::mostNew, codec::integer(0, 100'000), "Most new racks")
        .fallback("no limit")
        .advanced();
    table
        .add("rack.owned", &Site::rack, &RackTerms::owned, codec::ownedRack(), "Spare room in owned racks",
             "Such as A01: U21-U32 / 8 kW / 300 kg. It is filled first.")
        .advanced();
}

void addPreferences(FieldTable<Site>& table) {
    table
        .add("vendors", &Site::vendors, codec::text(), "Only these vendors",
             "For the advisor: the makers of new storage, such as DDN, NetApp.")
        .fallback("any")
        .advanced()
        .unlisted();
    table
        .add("network", &Site::network, keyword<Network>(), "New fabric",
             "For the advisor, where the GPU nodes are not cabled yet.")
        .fallback("RoCE if they run it")
        .advanced()
        .unlisted();
    table
        .add("prefer_appliances", &Site::preferAppliances, codec::flag(), "Prefer appliances",
             "The advisor ranks what one maker supports before what is built from servers.")
        .fallback("false")
        .advanced()
        .unlisted();
    table
        .add("accept_single_failure", &Site::acceptSingleFailure, codec::flag(), "Accept that one failure stops it",
             "The advisor may then build without redundancy, and put that first.")
        .fallback("false")
        .advanced()
        .unlisted();
}

} // namespace

template <>
const std::vector<Field<Site>>& fieldsOf<Site>() {
    return builtOnce<Site>([](FieldTable<Site>& table) {
        table.add("cloud", &Site::cloud, keyword<Cloud>(), "Cloud").fallback("on premises");
        table.add("start", &Site::start, codec::date(), "In service from", "Dates the end of the capacity.")
            .fallback("today")
            .advanced();
        table.add("term", &Site::term, codec::time(unit::hour), "Term", "Costs are added up over it.")
            .usually(usualTerm.value());
        table
            .add("sized_for", &Site::sizedFor, codec::time(unit::hour), "Sized for",
                 "How long the space must last as the data grows.")
            .fallback("the term")
            .advanced();
        table
            .add("in_use", &Site::inUse, codec::share(1), "In use",
                 "The share of the time for which rented GPU nodes, and a cloud tier in front of another, are kept.")
            .fallback("100 %")
            .advanced();
        table
            .add("currency", &Site::currency, Codec<Currency>{Shape::Quantity, parseCurrency, spellCurrency},
                 "Currency",
                 "With its rate, such as 1 USD = 0.92 EUR. Every sum is shown in it, and prices may be typed in it.")
            .fallback("USD");
        table
            .add(sumField({.key = "power_price", .label = "Power price"},
                          measured<EnergyPrice>(Measure::Energy, {0, (unit::usdPerKwh * 5).value()}), &Site::powerPrice,
                          &Site::foreignPowerPrice, "/kWh"))
            .usually(usualPowerPrice.value())
            .advanced();
        table.add("pue", &Site::pue, codec::number({1, 10}), "PUE", "The building's power for each watt of equipment.")
            .usually(usualPue)
            .advanced();
        table.add("support", &Site::support, codec::share(1), "Support a year", "As a share of the purchase.")
            .usually(usualSupport.value())
            .advanced();
        addDeal(table);
        table.add("power", &Site::power, codec::power(), "Spare power", "For what is added.");
        table.add("rack_units", &Site::rackUnits, codec::integer(0, 10'000'000), "Spare rack units");
        table.add(sumField({.key = "budget", .label = "Budget", .help = "For the total over the term."},
                           codec::amount(), &Site::budget, &Site::foreignBudget));
        table
            .add("max_new_platforms", &Site::maxNewPlatforms, codec::integer(0, 100), "Most new platforms",
                 "For the advisor. With 0 it only reuses or grows what is owned.")
            .advanced();
        table.add("allow", &Site::allow, codec::text(), "Allowed parts").refers(Refers::Part).internal();
        addPreferences(table);
        addRackTerms(table);
        table
            .add("today", &Site::today, codec::flag(), "This is today's system",
                 "Comparisons show the other designs as before and after.")
            .fallback("false")
            .advanced();
    });
}

template <>
const std::vector<Field<Measurement>>& fieldsOf<Measurement>() {
    return builtOnce<Measurement>([](FieldTable<Measurement>& table) {
        table.add("platform", &Measurement::platform, codec::text(), "Platform").refers(Refers::Platform);
        table
            .add("workload", &Measurement::workload, codec::text(), "Workload",
                 "For GPU utilization, step time, inference P90 and checkpoint time.")
            .refers(Refers::Workload)
            .advanced();
        table.add("metric", &Measurement::metric, keyword<Metric>(), "Metric").required();
        table.add(readingField("value", "Value", &Measurement::value)).required();
        table
            .add("clients", &Measurement::clients, codec::integer(1, 10'000'000), "Clients",
                 "A run on fewer than all does not stand in for the whole.")
            .fallback("all");
        table.add("io_size", &Measurement::ioSize, codec::size(), "I/O size").advanced();
        table.add("date", &Measurement::date, codec::date(), "Date").advanced();
        table.add("source", &Measurement::source, codec::text(), "Source").advanced();
        table.add("step", &Measurement::step, codec::text(), "Step of the validation plan").internal();
        table
            .add("warning", &Measurement::warning, codec::text(), "Set aside because",
                 "A run with a doubt does not count. Clear this to let it count.")
            .advanced();
        table.add(readingField("predicted", "Predicted", &Measurement::predicted)).internal();
        table.add("measured_on", &Measurement::measuredOn, codec::text(), "Measured on").internal();
        table.add("layout", &Measurement::layout, codec::text(), "Layout measured on").internal();
        table.add("partial", &Measurement::partial, codec::flag(), "On some of the clients").internal();
    });
}

template <>
const std::vector<Field<Decision>>& fieldsOf<Decision>() {
    return builtOnce<Decision>([](FieldTable<Decision>& table) {
        table.add("rule", &Decision::rule, codec::text(), "Rule").required().internal();
        table.add("elements", &Decision::elements, codec::text(), "Elements").internal();
        table.add("note", &Decision::note, codec::text(), "Note");
        table.add("owner", &Decision::owner, codec::text(), "Owner");
        table.add("date", &Decision::date, codec::date(), "Date");
    });
}

template <>
const std::vector<Field<Presentation>>& fieldsOf<Presentation>() {
    return builtOnce<Presentation>([](FieldTable<Presentation>& table) {
        table.add("customer", &Presentation::customer, codec::text(), "Customer");
        table.add("author", &Presentation::author, codec::text(), "Author");
        table.add("summary", &Presentation::summary, codec::text(), "Summary");
        table.add("notes", &Presentation::notes, codec::text(), "Notes");
        table.add("paper", &Presentation::paper, keyword<Paper>(), "Paper").fallback("a4");
        table.add("hide_prices", &Presentation::hidePrices, codec::flag(), "Hide prices").fallback("false");
        table.add("show_discounts", &Presentation::showDiscounts, codec::flag(), "Show discounts").fallback("false");
        table.add("omit", &Presentation::omit, codec::text(), "Sections left out");
        table.add("subject", &Presentation::subject, codec::text(), "Subject").internal();
        table.add("logo", &Presentation::logo, codec::text(), "Logo").internal();
    });
}

template <>
const std::vector<Field<Quote>>& fieldsOf<Quote>() {
    return builtOnce<Quote>([](FieldTable<Quote>& table) {
        table.add("vendor", &Quote::vendor, codec::text(), "Vendor");
        table.add("covers", &Quote::covers, codec::text(), "Covers", "The sum replaces the estimates of these.")
            .refers(Refers::Element);
        table.add("amount", &Quote::amount, codec::price(), "Amount").required();
        table.add("date", &Quote::date, codec::date(), "Date");
        table.add("valid_until", &Quote::validUntil, codec::date(), "Valid until");
        table
            .add("for", &Quote::items, codec::quotedItem(), "Quoted for",
                 "Clear it where the quote is for the design as it now stands.")
            .advanced();
    });
}

} // namespace millrace
