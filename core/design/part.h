#pragma once

#include "core/design/owned.h"
#include "core/design/protection.h"
#include "core/design/source.h"

#include <QStringList>

#include <vector>

namespace millrace {

/// The drives of one unit.
struct Drives {
    QString part; ///< Empty: none.
    std::optional<int> count;
    std::optional<Bytes> capacity;
    std::optional<Owned> existing; ///< Of each unit's drives.
    QString enclosure;

    bool operator==(const Drives&) const = default;
};

/// What a drive costs in one of its sizes.
struct SizePrice {
    Bytes size;
    Money price;

    bool operator==(const SizePrice&) const = default;
};

/// Something that can be bought or rented. `fieldsOf<Part>()` says what each field means and which kinds have it.
struct Part {
    QString id;
    Kind kind = Kind::Server;
    QString name;
    QString shortName;
    QString vendor;
    QString partNumber;
    std::optional<int> year;
    std::optional<Cloud> cloud;
    std::optional<Price> price;
    std::optional<Price> pricePerTb;
    std::optional<Watts> power;
    std::optional<bool> powerIsRating; ///< That of its supplies, and so more than it draws.
    std::optional<int> rackUnits;
    std::optional<Kilograms> weight;
    std::optional<int> wholeRack; ///< So many units come as one rack.
    std::optional<CableType> cableType;
    std::optional<Metres> reach;
    QStringList requiredParts;

    std::optional<int> gpus;
    std::optional<Bytes> memory;
    std::optional<int> portCount;
    std::optional<ByteRate> portSpeed;
    std::vector<Network> networks;
    std::optional<ByteRate> hostBus;
    std::optional<int> driveBays;
    Drives drives;

    std::optional<Media> media;
    std::optional<bool> qlc;
    std::optional<Bytes> capacity;
    std::vector<Bytes> sizes; ///< In which the drive is sold, besides `capacity`.
    std::vector<SizePrice> sizePrices;
    std::optional<double> writesPerDay;
    std::optional<Seconds> mtbf;
    std::optional<bool> typical; ///< Stands in for drives of its media and year that state no rates.

    std::optional<ByteRate> read;
    std::optional<ByteRate> write;
    std::optional<RatedAs> ratedAs;
    std::optional<OpRate> readIops;
    std::optional<OpRate> writeIops;
    std::optional<Seconds> latency;
    std::optional<OpRate> create;
    std::optional<OpRate> stat;
    std::optional<Count> maxFiles;
    std::optional<Bytes> usable;
    std::optional<int> controllers;
    std::optional<Protection> protection;
    std::optional<int> spares;
    std::optional<int> minUnits;
    std::optional<int> maxUnits;
    std::optional<Role> role;
    QString platformType; ///< The platform that an appliance comes with; its licence is in the price.

    std::optional<Protocol> protocol;
    std::optional<ByteRate> readPerTib;
    std::optional<ByteRate> writePerTib;
    std::optional<OpRate> iopsPerTib;
    std::optional<OpRate> writeIopsPerTib;
    std::optional<Count> filesPerTib;
    std::optional<Bytes> maxFileSize;
    std::optional<Bytes> leastMetered; ///< A smaller read or write is billed as this much.
    std::optional<ByteRate> clientLimit;
    std::optional<ByteRate> clientWriteLimit;
    std::optional<int> volumesPerHost;
    std::optional<Bytes> minSize;
    std::optional<Bytes> maxSize;
    std::optional<Bytes> sizeStep;
    std::optional<Bytes> largeStepFrom;
    std::optional<Bytes> largeStep;
    std::optional<Bytes> included;
    std::optional<Price> readPricePerTb;
    std::optional<Price> writePricePerTb;
    std::optional<Price> pricePerMillionReads;
    std::optional<Price> pricePerMillionWrites;
    std::optional<Price> pricePerMibps;
    std::optional<ByteRate> includedPerTib;
    std::optional<Seconds> commitment;
    std::optional<int> quota;
    std::optional<Bytes> quotaSize;
    std::optional<bool> canShrink;
    std::optional<bool> replicated;

    std::optional<bool> fromCatalog; ///< A copy, dropped from the design when nothing uses it.
    Sources sources;

    QString displayName() const { return name.isEmpty() ? id : name; }
    QString briefName() const { return shortName.isEmpty() ? displayName() : shortName; }
    bool isCloudVolume() const { return kind == Kind::Service && protocol == Protocol::Block; }
    bool operator==(const Part&) const = default;
};

inline constexpr std::optional<Price> Part::* partPrices[] = {
    &Part::price,           &Part::pricePerTb,           &Part::readPricePerTb,
    &Part::writePricePerTb, &Part::pricePerMillionReads, &Part::pricePerMillionWrites,
    &Part::pricePerMibps};

/// One band of a cloud's price for data that leaves it.
struct EgressTier {
    Bytes from; ///< A month.
    Money perTb;

    bool operator==(const EgressTier&) const = default;
};

/// What the catalog knows of a platform type: its defaults, the needs that it meets and what it costs to own.
struct Profile {
    QString id; ///< The platform type.
    std::optional<Protection> protection;
    std::optional<Across> protectAcross;
    std::optional<int> spares;
    std::optional<Share> reserve;
    std::optional<int> minServers;
    std::optional<OpRate> create; ///< Per metadata server.
    std::optional<OpRate> stat;
    std::optional<Seconds> openLatency;
    std::optional<Seconds> softwareLatency;
    std::vector<Need> meets;
    std::optional<Price> licencePerTb;
    std::optional<Price> installation;
    std::optional<Price> operation;          ///< Built from servers.
    std::optional<Price> applianceOperation; ///< Bought as appliances.
    /// Qualities that no figure captures.
    std::optional<Effort> integration;
    QString skills;
    QString growth;
    QString multiSite;
    QString extras;
    Sources sources;

    bool operator==(const Profile&) const = default;
};

/// What a cloud charges besides its services.
struct Tariff {
    QString id; ///< The cloud.
    std::vector<EgressTier> egress;
    Sources sources;

    bool operator==(const Tariff&) const = default;
};

} // namespace millrace
