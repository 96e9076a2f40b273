#include "core/survey/survey.h"

namespace millrace {
namespace {

QString withoutDomain(const QString& host) {
    const bool address = std::ranges::none_of(host, [](QChar letter) { return letter.isLetter(); });
    return address ? host : host.section(u'.', 0, 0);
}

} // namespace

std::vector<int> SurveyedFabric::hostEnds() const {
    std::vector<int> ends;
    for (const SurveyedCable& cable : cables) {
        for (const SurveyedPort& port : {cable.one, cable.other}) {
            if (!port.atSwitch) {
                ends.push_back(port.device);
            }
        }
    }
    return ends;
}

std::optional<Bytes> totalOf(const SurveyedTargets& targets, std::optional<Bytes> SurveyedTarget::* figure) {
    std::optional<Bytes> total;
    for (const SurveyedTarget& target : targets) {
        total = target.*figure ? total.value_or(Bytes()) + *(target.*figure) : total;
    }
    return total;
}

int Survey::enrol(const QString& host) {
    if (const auto place = placeOf(host)) {
        return *place;
    }
    hosts.push_back({.name = withoutDomain(host)});
    return places_[hosts.back().name.toLower()] = static_cast<int>(hosts.size()) - 1;
}

void Survey::alias(const QString& name, int place) {
    places_[withoutDomain(name).toLower()] = place;
}

std::optional<int> Survey::placeOf(const QString& host) const {
    const auto found = places_.find(withoutDomain(host).toLower());
    return found == places_.end() ? std::nullopt : std::optional(*found);
}

void Survey::add(SurveyedFileSystem system) {
    SurveyedFileSystem* held = findBy(fileSystems, &SurveyedFileSystem::identity, system.identity);
    if (!held) {
        fileSystems.push_back(std::move(system));
        return;
    }
    if (system.inodes) {
        held->inodes = system.inodes;
        held->files = system.files;
    }
    if (system.used() || (system.size() && !held->size())) {
        held->data = std::move(system.data);
        held->metadata = std::move(system.metadata);
    }
}

std::optional<long long> Survey::gpus() const {
    std::optional<long long> total;
    for (const SurveyedHost& host : hosts) {
        total = host.gpus ? total.value_or(0) + *host.gpus : total;
    }
    return total;
}

} // namespace millrace
