#include "core/compare/qualities.h"

#include "core/design/workload.h"
#include "core/model/losses.h"
#include "core/model/model.h"
#include "core/platforms/rules.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

void judge(Profile& profile, QString Profile::* member, const char* key, const QString& text) {
    profile.*member = text;
    profile.sources[key] = {Grade::Estimate};
}

void judge(Profile& profile, Effort integration) {
    profile.integration = integration;
    profile.sources["integration"] = {Grade::Estimate};
}

void adaptToAppliances(Profile& profile) {
    if (profile.integration > Effort::Low) {
        judge(profile, profile.integration == Effort::High ? Effort::Medium : Effort::Low);
    }
    judge(profile, &Profile::skills, "skills", phrase("Its clients and daily care; the maker builds the rest"));
}

/// Returns the steps in which it grows, if it has any.
Message adaptToService(Profile& profile, const Part& part) {
    if (const Protocol protocol = part.protocol.value_or(Protocol::Nfs); protocol != Protocol::Nfs) {
        judge(profile, std::max(profile.integration.value_or(Effort::Low), Effort::Medium));
        judge(profile, &Profile::skills, "skills",
              protocol == Protocol::Lustre  ? phrase("The provider's console, and Lustre's client module")
              : protocol == Protocol::Block ? phrase("The provider's console, and a file system on each volume")
                                            : phrase("The provider's console, and loaders that read objects"));
    }
    if (part.sizeStep) {
        profile.sources["growth"] = sourceOf(part.sources, "size_step");
        return part.largeStep && part.largeStepFrom
                   ? phrase("In steps of %1; from %2, of %3", *part.sizeStep, *part.largeStepFrom, *part.largeStep)
                   : phrase("In steps of %1", *part.sizeStep);
    }
    if (!part.usable) {
        judge(profile, &Profile::growth, "growth", phrase("With its data"));
    }
    return {};
}

/// The answers are the solver's own checks, so the two cannot disagree.
class NeedAnswers {
public:
    NeedAnswers(Design design, const Job& job) : job_(job), system_(*job.system) {
        design.workloads.front().needs = {Need::ScaleDown, Need::Gpudirect, Need::Kubernetes, Need::MultiTenant};
        checks_ = solve(design, {.failures = false, .explained = false, .racks = false}).checks;
    }

    Quality shrinks() const {
        Quality quality = answer("shrinks", labelOf(Need::ScaleDown), Need::ScaleDown);
        if (!system_.rules->traits().managed || system_.stores.empty()) {
            return quality;
        }
        const Part& part = std::ranges::min(system_.dataGroups(), {}, [](const NodeGroup* group) {
                               return group->part.canShrink ? (*group->part.canShrink ? 2 : 0) : 1;
                           })->part;
        quality.source = sourceOf(part.sources, "can_shrink");
        if (part.canShrink != true) {
            quality.value = part.canShrink ? phrase("No") : QString();
        } else if (part.commitment && holds(Need::ScaleDown)) {
            quality.value = phrase("Yes; billed %1 at a time", *part.commitment);
        }
        return quality;
    }

    Quality gpudirect() const {
        Quality quality = answer("gpudirect", labelOf(Need::Gpudirect), Need::Gpudirect);
        if (!holds(Need::Gpudirect) && !tiered() && std::ranges::count(system_.profile.meets, Need::Gpudirect) > 0) {
            quality.value = phrase("Not as drawn: it needs RDMA the whole way");
        }
        return quality;
    }

    Quality csi() const {
        Quality quality = answer("csi", phrase("Kubernetes (CSI)"), Need::Kubernetes);
        if (holds(Need::Kubernetes)) {
            const QString driver = system_.rules->csiDriver(system_);
            quality.value = driver.isEmpty() ? phrase("Yes; ask the maker for its driver") : phrase("Yes: %1", driver);
        }
        return quality;
    }

    Quality multiTenant() const { return answer("multi_tenant", labelOf(Need::MultiTenant), Need::MultiTenant); }

private:
    const Check& checkOf(Need need) const {
        return *std::ranges::find_if(checks_, [&](const Check& check) {
            return check.workload == job_.id() && check.kind == checkKindOf(need);
        });
    }
    bool holds(Need need) const { return checkOf(need).status == Status::Pass; }
    bool tiered() const { return job_.checkpointSystem != job_.system; }

    /// With checkpoints on a second platform, the reason says which of the two falls short.
    Quality answer(const char* id, const QString& label, Need need) const {
        return {id, label,
                holds(need) ? phrase("Yes")
                : tiered()  ? checkOf(need).reason
                            : phrase("Not listed"),
                sourceOf(system_.profile.sources, "meets")};
    }

    const Job& job_;
    const StorageSystem& system_;
    std::vector<Check> checks_;
};

} // namespace

std::vector<Quality> qualitiesOf(const Design& design) {
    const Model model(design, shippedLosses());
    if (model.jobs.empty() || !model.jobs.front().system) {
        return {};
    }
    const StorageSystem& system = *model.jobs.front().system;
    Profile profile = system.profile;
    Message growth;
    if (system.rules->traits().managed && !system.stores.empty()) {
        // The model's own copy of the part has been given a size.
        growth = adaptToService(profile, partOf(design, *system.stores.front().group->node));
    } else if (system.boughtWhole()) {
        adaptToAppliances(profile);
    }
    const auto stated = [&](const char* key, const QString& label, const Message& value) {
        return Quality{key, label, value, sourceOf(profile.sources, key)};
    };
    const NeedAnswers needs(design, model.jobs.front());
    return {stated("integration", phrase("Integration effort"),
                   profile.integration ? labelOf(*profile.integration) : QString()),
            stated("skills", phrase("Skills needed"), profile.skills),
            stated("growth", phrase("Growing"), growth.isEmpty() ? profile.growth : growth),
            needs.shrinks(),
            stated("multi_site", phrase("Access from several sites"), profile.multiSite),
            needs.gpudirect(),
            needs.csi(),
            needs.multiTenant(),
            stated("extras", phrase("Also offers"), profile.extras)};
}

} // namespace millrace
