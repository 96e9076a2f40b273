#include "core/design/field_table.h"
#include "core/design/platform_types.h"
#include "core/design/rack_codecs.h"

namespace millrace {
namespace {

using enum Kind;
using Table = FieldTable<Part>;

void addIdentity(Table& table) {
    table.add("id", &Part::id, codec::text(), "Id").required();
    table.add("kind", &Part::kind, keyword<Kind>(), "Kind").required();
    table.add("name", &Part::name, codec::text(), "Name").advanced();
    table.add("short_name", &Part::shortName, codec::text(), "Short name", "Shown on the canvas.").advanced();
    table.add("vendor", &Part::vendor, codec::text(), "Maker").advanced();
    table
        .add("part_number", &Part::partNumber, codec::text(), "Part number",
             "It stands on the bill, and price lists are matched by it.")
        .advanced();
    table
        .add("year", &Part::year, codec::integer(1990, 2100), "Year",
             "Of its release. It picks the typical rates of a drive.")
        .advanced();
    table.add("cloud", &Part::cloud, keyword<Cloud>(), "Cloud", "The only cloud in which it can be rented.").advanced();
    table.add("price", &Part::price, codec::price(), "Price per unit",
              "Once, or by the hour, month or year. An appliance's drives, and those added to a server, come on top.");
    table
        .add("price_per_tb", &Part::pricePerTb, codec::price(), "Price per TB",
             "Per usable TB, on top of the unit's price.")
        .only({Appliance, Service});
    table.add("power", &Part::power, codec::power(), "Power", "Drawn by one unit. A server's added drives come on top.")
        .advanced();
    table.add("rack_units", &Part::rackUnits, codec::integer(0, 1000), "Rack units").advanced();
    table
        .add("power_is_rating", &Part::powerIsRating, codec::flag(), "Power is a rating",
             "That of its supplies, and so more than it draws.")
        .fallback("false")
        .advanced();
    table
        .add("weight", &Part::weight, codec::weight(), "Weight",
             "Of one unit. Drives that draw power on top weigh on top.")
        .advanced();
    table
        .add("whole_rack", &Part::wholeRack, codec::integer(1, mostRackUnits), "Units in a whole rack",
             "For a system that comes as a rack. Its power and weight are each unit's share of that.")
        .only({Compute, Appliance})
        .advanced();
    table
        .add("cable_type", &Part::cableType, keyword<CableType>(), "Cable type",
             "Without one, it is the flat price of a design that plans no racks.")
        .only({Cable})
        .advanced();
    table.add("reach", &Part::reach, measured<Metres>(Measure::Length, {0.1, 1e5}), "Reach").only({Cable}).advanced();
    table.add("requires", &Part::requiredParts, codec::text(), "Requires", "Parts that must be in the same platform.")
        .refers(Refers::Part)
        .advanced();
}

void addChassis(Table& table) {
    const std::vector ported{Compute, Server, Switch, Appliance, Enclosure, Nic, Cable};
    table.add("gpus", &Part::gpus, codec::integer(0, 1000), "GPUs per unit").only({Compute});
    table.add("memory", &Part::memory, codec::size(), "Memory").only({Compute, Server}).advanced();
    table
        .add("ports.count", &Part::portCount, codec::integer(1, 100'000), "Ports",
             "Storage ports only. Left out: any number.")
        .only(ported)
        .advanced();
    table.add("ports.speed", &Part::portSpeed, codec::linkSpeed(), "Port speed").only(ported).advanced();
    table.add("networks", &Part::networks, keyword<Network>(), "Networks", "What its ports can run. Left out: any.")
        .only(ported)
        .advanced();
    table.add("host_bus", &Part::hostBus, codec::rate(), "Host bus", "The most that all its ports can move, each way.")
        .only({Compute, Server})
        .advanced();
    table.add("drive_bays", &Part::driveBays, codec::integer(0, 10'000), "Drive bays")
        .only({Compute, Server, Appliance, Enclosure})
        .advanced();
    addDriveFields(table, {Compute, Server, Appliance});
    table.add("media", &Part::media, keyword<Media>(), "Media", "For a shelf: the drives that it takes.")
        .only({Drive, Appliance, Enclosure})
        .fallback("nvme")
        .advanced();
    table.add("qlc", &Part::qlc, codec::flag(), "QLC flash", "It is estimated at a lower price for each TB.")
        .only({Drive, Appliance})
        .fallback("false")
        .advanced();
    table.add("capacity", &Part::capacity, codec::size({.least = unit::gB.value()}), "Capacity").only({Drive});
    table
        .add("sizes", &Part::sizes, codec::size(), "Also sold in",
             "The advisor picks among these sizes. For an appliance: those of its drives.")
        .only({Drive, Appliance})
        .advanced();
    table
        .add("size_prices", &Part::sizePrices, codec::sizePrice(), "Prices of other sizes",
             "Such as 2900 USD for 3.84 TB. A size without one is priced by the TB.")
        .only({Drive})
        .advanced();
    table.add("dwpd", &Part::writesPerDay, codec::number({1e-3, 1000}), "Drive writes a day", "For five years.")
        .only({Drive});
    table.add("mtbf", &Part::mtbf, codec::time(), "Time between failures").only({Drive});
    table.add("typical", &Part::typical, codec::flag(), "Typical of its year").only({Drive}).internal();
}

void addRatings(Table& table) {
    const std::vector whole{Appliance, Service};
    table
        .add("usable", &Part::usable, codec::size({.least = unit::mB.value()}), "Usable per unit",
             "After protection. A service without it grows with its data.")
        .only(whole);
    const auto rating = [&](const char* key, auto member, const auto& codec, const char* label, const char* help = "") {
        table.add(key, member, codec, label, help).only({Drive, Appliance, Service, Enclosure}).advanced();
    };
    const std::vector carriers{Drive, Server, Appliance, Service, Enclosure};
    const char* const ownLimit = "For a server: the most that its storage software serves.";
    table.add("read", &Part::read, codec::rate(), "Rated read", ownLimit).only(carriers).advanced();
    table.add("write", &Part::write, codec::rate(), "Rated write", ownLimit).only(carriers).advanced();
    table
        .add("rated_as", &Part::ratedAs, keyword<RatedAs>(), "Rates are",
             "A measured result already includes the losses, so they are not taken off again.")
        .only({Appliance})
        .fallback("datasheet")
        .advanced();
    rating("read_iops", &Part::readIops, codec::operations(10), "Read IOPS", "Random, 4 KiB.");
    rating("write_iops", &Part::writeIops, codec::operations(10), "Write IOPS", "Random, 4 KiB.");
    rating("latency", &Part::latency, codec::time(), "Latency", "Of a small read, when idle.");
    table.add("create", &Part::create, codec::operations(10), "File creates").only(whole).advanced();
    table.add("stat", &Part::stat, codec::operations(10), "File stats").only(whole).advanced();
    table.add("max_files", &Part::maxFiles, codec::count(), "Most files").only(whole).advanced();
    table.add("controllers", &Part::controllers, codec::integer(1, 64), "Controllers")
        .only({Appliance})
        .usually(usualControllers)
        .advanced();
    table.add("protection", &Part::protection, codec::protection(), "Usual protection").only({Appliance}).advanced();
    table.add("spares", &Part::spares, codec::integer(0, 1000), "Usual spares").only({Appliance}).advanced();
    table.add("min_units", &Part::minUnits, codec::integer(1, 1000), "Fewest units").only({Appliance}).advanced();
    table.add("max_units", &Part::maxUnits, codec::integer(1, 100'000), "Most units").only({Appliance}).advanced();
    table.add("role", &Part::role, keyword<Role>(), "Usual role").only({Appliance}).advanced();
    table
        .add("platform_type", &Part::platformType, codec::oneOf(platformTypes()), "Comes with",
             "The platform that it runs; the licence is in its price.")
        .only({Appliance})
        .advanced();
}

void addServiceTerms(Table& table) {
    const auto term = [&](const char* key, auto member, const auto& codec, const char* label, const char* help = "") {
        table.add(key, member, codec, label, help).only({Service}).advanced();
    };
    table
        .add("protocol", &Part::protocol, keyword<Protocol>(), "Protocol",
             "An appliance that serves only block volumes needs gateways to serve files.")
        .only({Service, Appliance})
        .advanced();
    term("read_per_tib", &Part::readPerTib, codec::rate(), "Read per TiB", "Up to the rated read, if there is one.");
    term("write_per_tib", &Part::writePerTib, codec::rate(), "Write per TiB",
         "Up to the rated write, if there is one.");
    term("iops_per_tib", &Part::iopsPerTib, codec::operations(), "IOPS per TiB");
    term("write_iops_per_tib", &Part::writeIopsPerTib, codec::operations(), "Write IOPS per TiB",
         "Left out: they stand to the read IOPS as writes do to reads.");
    term("files_per_tib", &Part::filesPerTib, codec::count(), "Files per TiB", "Up to the most files.");
    term("max_file_size", &Part::maxFileSize, codec::size(), "Largest file");
    term("least_metered", &Part::leastMetered, codec::size(), "Smallest request billed");
    term("client_limit", &Part::clientLimit, codec::rate(), "Limit per client");
    term("client_write_limit", &Part::clientWriteLimit, codec::rate(), "Write limit per client",
         "Left out: the limit per client.");
    term("volumes_per_host", &Part::volumesPerHost, codec::integer(1, 10'000), "Volumes per host",
         "The most that one server or client can attach.");
    term("min_size", &Part::minSize, codec::size(), "Smallest size");
    table.add("max_size", &Part::maxSize, codec::size(), "Largest size").only({Service, Appliance}).advanced();
    term("size_step", &Part::sizeStep, codec::size(), "Size step");
    term("large_step_from", &Part::largeStepFrom, codec::size(), "Larger steps above");
    term("large_step", &Part::largeStep, codec::size(), "Larger step");
    term("included", &Part::included, codec::size(), "Included capacity", "Paid for by the unit's price.");
    term("read_price_per_tb", &Part::readPricePerTb, codec::price(), "Price per TB read");
    term("write_price_per_tb", &Part::writePricePerTb, codec::price(), "Price per TB written");
    term("price_per_million_reads", &Part::pricePerMillionReads, codec::price(), "Price per million reads");
    term("price_per_million_writes", &Part::pricePerMillionWrites, codec::price(), "Price per million writes");
    term("price_per_mibps", &Part::pricePerMibps, codec::price(), "Price per MiB/s",
         "Of provisioned throughput, in place of a price per unit. Set the rated read or write to choose the rate.");
    term("included_per_tib", &Part::includedPerTib, codec::rate(), "Included per TiB stored",
         "Provisioned throughput that the stored data pays for.");
    term("commitment", &Part::commitment, codec::time(), "Billed at a time");
    term("quota", &Part::quota, codec::integer(0, 100'000), "Default quota");
    term("quota_size", &Part::quotaSize, codec::size(), "Default quota by size", "For all its tiers in one account.");
    term("can_shrink", &Part::canShrink, codec::flag(), "Can shrink");
    table.add("replicated", &Part::replicated, codec::flag(), "Survives any one failure")
        .only({Service, Switch})
        .advanced();
}

} // namespace

template <>
const std::vector<Field<Part>>& fieldsOf<Part>() {
    return builtOnce<Part>([](FieldTable<Part>& table) {
        addIdentity(table);
        addChassis(table);
        addRatings(table);
        addServiceTerms(table);
        table.add("from_catalog", &Part::fromCatalog, codec::flag(), "From the catalog").internal();
    });
}

bool overridable(const FieldInfo& partField) {
    return !partField.required && !partField.internal && !partField.key.startsWith("drives.");
}

template <>
const std::vector<Field<Profile>>& fieldsOf<Profile>() {
    return builtOnce<Profile>([](FieldTable<Profile>& table) {
        table.add("id", &Profile::id, codec::oneOf(platformTypes()), "Platform type").required();
        table.add("protection", &Profile::protection, codec::protection(), "Protection");
        table.add("protect_across", &Profile::protectAcross, keyword<Across>(), "Protect across");
        table.add("spares", &Profile::spares, codec::integer(0, 1000), "Spares");
        table.add("reserve", &Profile::reserve, codec::share(0.9), "File system reserve");
        table.add("min_servers", &Profile::minServers, codec::integer(1, 1000), "Fewest servers");
        table.add("create", &Profile::create, codec::operations(), "Creates per server");
        table.add("stat", &Profile::stat, codec::operations(), "Stats per server");
        table.add("open_latency", &Profile::openLatency, codec::time(), "Time to open a file");
        table.add("software_latency", &Profile::softwareLatency, codec::time(), "Software latency",
                  "Added to a small read.");
        table.add("meets", &Profile::meets, keyword<Need>(), "Meets");
        table.add("licence_per_tb", &Profile::licencePerTb, codec::price(), "Licence per usable TB");
        table.add("installation", &Profile::installation, codec::price(), "Installation");
        table.add("operation", &Profile::operation, codec::price(), "Operation, self-built");
        table.add("appliance_operation", &Profile::applianceOperation, codec::price(), "Operation, appliances");
        table.add("integration", &Profile::integration, keyword<Effort>(), "Integration effort");
        table.add("skills", &Profile::skills, codec::text(), "Skills needed");
        table.add("growth", &Profile::growth, codec::text(), "Growing");
        table.add("multi_site", &Profile::multiSite, codec::text(), "Access from several sites");
        table.add("extras", &Profile::extras, codec::text(), "Also offers");
    });
}

template <>
const std::vector<Field<Tariff>>& fieldsOf<Tariff>() {
    return builtOnce<Tariff>([](FieldTable<Tariff>& table) {
        table.add("id", &Tariff::id, codec::oneOf(keywords<Cloud>()), "Cloud").required();
        table.add("egress", &Tariff::egress, codec::egressTier(), "Egress, a month");
    });
}

} // namespace millrace
