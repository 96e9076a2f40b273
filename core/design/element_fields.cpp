#include "core/design/element_table.h"
#include "core/design/host_list.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/platform_types.h"
#include "core/design/rack_codecs.h"
#include "core/design/records.h"

namespace millrace {

template <>
const std::vector<Field<Node>>& fieldsOf<Node>() {
    return builtOnce<Node>([](FieldTable<Node>& table) {
        const std::vector holders{Kind::Compute, Kind::Server, Kind::Appliance};
        addIdAndName(table);
        table.add("part", &Node::part, codec::text(), "Part").required().refers(Refers::Part);
        table.add("count", &Node::count, codec::integer(1, 100'000), "Units").fallback("1");
        table
            .add("existing", &Node::existing, codec::owned(), "Owned already",
                 "All its units, or so many of them. They cost nothing and count against no limit.")
            .fallback("false");
        addDriveFields(table, holders);
        table
            .add("drives.existing", &Node::drives, &Drives::existing, codec::owned(), "Drives owned already",
                 "All, or so many in each unit.")
            .fallback("false")
            .only(holders);
        table
            .add("drives.enclosure", &Node::drives, &Drives::enclosure, codec::text(), "Drive shelf",
                 "Each pair of units shares its drives in these, and can fail over.")
            .refers(Refers::Enclosure)
            .only({Kind::Compute, Kind::Server});
        addDiscount(table, "Off the list price of its units, drives, shelves and adapters.");
        table
            .add("pins", &Node::pins, codec::pin(), "Pinned in racks",
                 "Such as unit 3 in R2 at U17. Dragging a unit in the racks sets this.")
            .advanced()
            .unlisted();
        table
            .add("hosts", &Node::hosts, codec::hostList(), "Host names",
                 "Such as gpu[001-200]. An import matches by them, and cables are labelled with them.")
            .advanced()
            .unlisted();
        addPosition(table);
    });
}

template <>
const std::vector<Field<Link>>& fieldsOf<Link>() {
    return builtOnce<Link>([](FieldTable<Link>& table) {
        table.add("id", &Link::id, codec::text(), "Id").required().internal();
        table.add("from", &Link::from, codec::text(), "From").required().refers(Refers::Node);
        table.add("to", &Link::to, codec::text(), "To").required().refers(Refers::Node);
        table
            .add("ports", &Link::ports, codec::integer(1, 10'000), "Cables per unit",
                 "Of the first end. They go to the units of the other end in turn.")
            .fallback("1");
        table.add("speed", &Link::speed, codec::linkSpeed(), "Speed", "Left out: that of the slower end.");
        table.add("network", &Link::network, keyword<Network>(), "Network");
        table.add("mtu", &Link::mtu, codec::integer(256, 65'520), "MTU");
        table.add("lossless", &Link::lossless, codec::flag(), "Lossless", "PFC and ECN are set up.").fallback("false");
        table.add("latency", &Link::latency, codec::time(), "Round trip", "For a WAN.").advanced();
        table.add("price", &Link::price, codec::price(), "Price per cable",
                  "Optics included. For a WAN, such as 900 USD/month.");
        table.add("existing", &Link::existing, codec::owned(), "Owned already", "All its cables, or so many of them.")
            .fallback("false");
        addDiscount(table, "Off the list price of its cables.");
        table
            .add("expected_speed", &Link::expectedSpeed, codec::linkSpeed(), "Should run at",
                 "For cables that were found to be slower than their neighbours.")
            .advanced();
    });
}

template <>
const std::vector<Field<Platform>>& fieldsOf<Platform>() {
    return builtOnce<Platform>([](FieldTable<Platform>& table) {
        addIdAndName(table);
        table.add("type", &Platform::type, codec::oneOf(platformTypes()), "Type").required();
        table.add("data", &Platform::data, codec::text(), "Data nodes").refers(Refers::Node);
        table
            .add("metadata", &Platform::metadata, codec::text(), "Metadata nodes", "Left out: the data nodes serve it.")
            .refers(Refers::Node);
        table
            .add("gateways", &Platform::gateways, codec::text(), "Gateways",
                 "NFS heads, CNodes or LNet routers that clients go through.")
            .refers(Refers::Node);
        table.add("management", &Platform::management, codec::text(), "Management nodes", "They need no links.")
            .refers(Refers::Node);
        table
            .add("backing", &Platform::backing, codec::text(), "In front of",
                 "That platform holds all the data, and this one only the active part and the newest checkpoints.")
            .refers(Refers::Platform)
            .advanced();
        table
            .add(
                "pool", &Platform::pool, codec::flag(), "A pool of it",
                "The two are one Lustre or Storage Scale, with one set of metadata servers, one licence and one staff.")
            .fallback("false")
            .advanced();
        table.add("protection", &Platform::protection, codec::protection(), "Protection",
                  "8+2, 3x, raid5, raid6, raid10 or none.");
        table.add("protect_across", &Platform::protectAcross, keyword<Across>(), "Protect across").advanced();
        table.add("spares", &Platform::spares, codec::integer(0, 10'000), "Spares",
                  "Drives per unit, or whole units where protection is across servers.");
        table
            .add("per_rack", &Platform::perRack, codec::integer(1, 1000), "Most servers in a rack",
                 "Stripes and copies are then spread over racks. Fewer take more racks, and less room to heal.")
            .advanced();
        table
            .add("failover", &Platform::failover, codec::flag(), "Failover pairs",
                 "Servers stand in pairs on shared drives.")
            .advanced();
        table.add("pairing", &Platform::pairing, keyword<Pairing>(), "Pairs run").fallback("active_active").advanced();
        table.add("transport", &Platform::transport, keyword<Transport>(), "Transport");
        table
            .add("stripe_count", &Platform::stripeCount, codec::integer(-1, 2000), "Stripe count",
                 "Targets per file; -1 for all.")
            .fallback("progressive")
            .advanced();
        table
            .add("stripe_size", &Platform::stripeSize, codec::size({(unit::kiB * 64).value(), (unit::giB * 4).value()}),
                 "Stripe size")
            .usually(usualStripeSize.value())
            .advanced();
        table
            .add("data_on_mdt", &Platform::dataOnMdt, codec::size({(unit::kiB * 64).value(), unit::giB.value()}),
                 "Data on MDT", "Lustre keeps this much of each file on the metadata target.")
            .advanced();
        table.add("backend", &Platform::backend, keyword<Backend>(), "Lustre backend").fallback("ldiskfs").advanced();
        table.add("nconnect", &Platform::nconnect, codec::integer(1, 64), "Connections", "Per NFS mount.")
            .usually(usualConnections)
            .advanced();
        table
            .add("data_reduction", &Platform::dataReduction, codec::ratio({1, 100}), "Data reduction",
                 "2 for 2:1. State it only if it was measured on this data.")
            .fallback("1")
            .advanced();
        table
            .add("existing", &Platform::existing, codec::flag(), "Runs already",
                 "It then pays no staff, and licence and installation only for what is added.")
            .fallback("if it has owned nodes with owned drives")
            .advanced();
        table
            .add("used", &Platform::used, codec::size(zeroOrMore), "Holds already",
                 "Besides the data of this design's workloads.")
            .advanced();
        table
            .add("fullest", &Platform::fullest, codec::share(1), "Fullest target",
                 "Where its targets are filled unevenly.")
            .advanced();
        table.add("licence", &Platform::licence, codec::price(), "Licence").advanced();
        table.add("installation", &Platform::installation, codec::price(), "Installation").advanced();
        table.add("operation", &Platform::operation, codec::price(), "Operation", "The staff who run it.").advanced();
        addDiscount(table, "Off its licence and installation.");
        addPosition(table);
    });
}

template <>
const std::vector<Field<Note>>& fieldsOf<Note>() {
    return builtOnce<Note>([](FieldTable<Note>& table) {
        table.add("id", &Note::id, codec::text(), "Id").required().internal();
        table.add("text", &Note::text, codec::text(), "Text");
        table.add("printed", &Note::printed, codec::flag(), "In the proposal", "Shows it in the exported diagram too.")
            .fallback("false");
        addPosition(table);
    });
}

} // namespace millrace
