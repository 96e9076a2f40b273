#include "catalog/price_basis.h"

#include "core/base/files.h"
#include "core/design/part.h"

#include <cmath>

namespace millrace {
namespace {

class PriceEstimator {
public:
    PriceEstimator(const std::vector<Part>& parts, const PriceBasis& basis) : parts_(parts), basis_(basis) {}

    void estimate(Part& part) const {
        switch (part.kind) {
        case Kind::Drive:
            if (part.capacity) {
                set(part, mediaOf(part), (*part.capacity / unit::tB).value());
            }
            break;
        case Kind::Compute:
            part.gpus > 0 ? set(part, "gpu", *part.gpus) : set(part, "server", 1);
            break;
        case Kind::Server:
            set(part, "server", 1);
            break;
        case Kind::Enclosure:
            set(part, "shelf", 1);
            break;
        case Kind::Nic:
            set(part, "adapter", 1);
            break;
        case Kind::Switch:
            estimateSwitch(part);
            break;
        case Kind::Appliance:
            estimateAppliance(part);
            break;
        case Kind::Service:
        case Kind::Cable:
        case Kind::Licence:
            break;
        }
    }

private:
    static const char* mediaOf(const Part& part) {
        return part.media == Media::Hdd ? "disk_per_tb" : part.qlc == true ? "qlc_per_tb" : "flash_per_tb";
    }

    /// A basis that has lost an entry leaves the parts that need it unpriced.
    Money base(const char* name) const { return basis_.contains(name) ? basis_.at(name).amount : Money(NAN); }

    void set(Part& part, const char* name, double times, Money extra = {}) const {
        if (const Money amount = base(name) * times + extra; !std::isnan(amount.value())) {
            part.price = Price{Money(std::round(amount.value() * 100) / 100)};
            part.sources["price"] = basis_.at(name).source;
        }
    }

    void estimateSwitch(Part& part) const {
        if (part.portCount && part.networks == std::vector{Network::FibreChannel}) {
            set(part, "fibre_channel_port", *part.portCount);
        } else if (part.portCount && part.portSpeed) {
            set(part, "switch", 1,
                base("switch_per_tbps") * (*part.portSpeed * *part.portCount / (unit::gbps * 1000)).value());
        }
    }

    /// Drives that the part lists are billed as drives; else they are in the price per TB, a quarter of them lost to
    /// protection.
    void estimateAppliance(Part& part) const {
        constexpr double usableShare = 0.75;
        const Part* drive = findById(parts_, part.drives.part);
        const Part& medium = drive ? *drive : part;
        const Money software = base(medium.media == Media::Hdd ? "disk_software_per_tb" : "flash_software_per_tb");
        const Money perTb = drive ? software : software + base(mediaOf(medium)) / usableShare;
        if (std::isnan(perTb.value())) {
            return;
        }
        const bool holdsData = part.role.value_or(Role::Data) == Role::Data;
        part.role == Role::Management ? set(part, "server", part.controllers.value_or(2))
                                      : set(part, "controller", part.controllers.value_or(2));
        if (holdsData && part.price) {
            part.pricePerTb = Price{Money(std::round(perTb.value()))};
            Source& source = part.sources["price_per_tb"] = part.sources["price"];
            // Most of it is then the media, and as uncertain as those.
            source.low = drive ? source.low : basis_.at(mediaOf(medium)).source.low;
            source.high = drive ? source.high : basis_.at(mediaOf(medium)).source.high;
        }
    }

    const std::vector<Part>& parts_;
    const PriceBasis& basis_;
};

} // namespace

PriceBasis shippedPriceBasis() {
    PriceBasis basis;
    const QStringList lines =
        QString::fromUtf8(readFile(":/catalog/price-basis.csv").value()).split(u'\n', Qt::SkipEmptyParts);
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.trimmed().split(u';');
        basis[cells[0]] = {
            Money(cells[1].toDouble()),
            {Grade::Estimate, cells[5], cells[4], cells[6], Share(cells[2].toDouble()), Share(cells[3].toDouble())}};
    }
    return basis;
}

void estimatePrices(std::vector<Part>& parts, const PriceBasis& basis) {
    const PriceEstimator estimator(parts, basis);
    for (Part& part : parts) {
        if (!part.price && !part.pricePerTb) {
            estimator.estimate(part);
        }
    }
}

} // namespace millrace
