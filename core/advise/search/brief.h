#pragma once

#include "core/design/catalog_snapshot.h"
#include "core/model/model.h"

namespace millrace {

/// The design without the storage that is still to buy. Workloads to be placed have no platform.
Outcome<Design> briefOf(const Design& design, const CatalogSnapshot& stock);

/// Whether an appliance can hold the data of a platform of this type, alone or behind servers.
bool canServe(const Part& appliance, const QString& type);

/// What a search starts from. It does not change, so threads can share it.
class Brief {
public:
    /// `drawn` is the design that the brief was made of: what its nodes say of their parts holds for new ones too.
    /// `whole` is given where this brief places only some of its workloads.
    Brief(Design design, const Design& drawn, const CatalogSnapshot& stock, const Brief* whole = nullptr);

    const Design& design() const { return design_; }
    const Model& model() const { return model_; }
    /// The catalog, with the design's own parts in place of its namesakes.
    const CatalogSnapshot& stock() const { return stock_; }

    const std::vector<const Job*>& jobs() const { return jobs_; } ///< Those to be placed.
    const std::vector<const NodeGroup*>& clients() const { return clients_; }
    /// A new fabric also serves the workloads that are placed before or after these.
    const std::vector<const NodeGroup*>& fabricClients() const { return fabricClients_; }
    ByteRate fabricDemand() const { return fabricDemand_; }
    int clientUnits() const { return clientUnits_; }
    std::optional<Cloud> cloud() const { return cloud_; }
    bool needs(Need need) const;
    /// Whether options are built to outlast any one failure.
    bool buildsRedundant() const { return buildsRedundant_; }
    bool allows(const Part& part) const;
    bool allows(Media media) const;
    /// Whether the site names no vendors, or this one.
    bool buysFrom(const QString& vendor) const;
    /// Whether it holds the data of a measured platform. It has then shown what it does, and is not offered afresh.
    bool hasMeasured(const Part& part) const;
    bool isCabled(const NodeGroup& group) const;
    bool wantsObjects() const;
    /// Whether all its workloads could do with objects.
    bool takesObjects() const;
    Part overridesFor(const QString& part) const;

    /// All that the workloads ask to read and write at once.
    ByteRate demand() const { return demand_; }
    /// What the site's limits leave once the brief's own purchases are counted.
    std::optional<Watts> sparePower() const { return sparePower_; }
    std::optional<int> spareRackUnits() const { return spareRackUnits_; }

private:
    Design design_;
    Model model_;
    CatalogSnapshot stock_;
    std::vector<const Job*> jobs_;
    std::vector<const NodeGroup*> clients_;
    std::vector<const NodeGroup*> fabricClients_;
    ByteRate fabricDemand_;
    int clientUnits_ = 0;
    bool buildsRedundant_ = false;
    std::optional<Cloud> cloud_;
    std::map<QString, Part> overrides_;
    ByteRate demand_;
    std::optional<Watts> sparePower_;
    std::optional<int> spareRackUnits_;
};

} // namespace millrace
