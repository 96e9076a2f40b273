#include "core/flow/stages.h"

#include "core/base/abridged.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

using Of = StageRating::Of;

constexpr double farFromLimit = 4;

/// The member of a stage that fills first.
struct TightestMember {
    double load = 0;
    double free = 1;
};

std::vector<TightestMember> tightestOf(const SolvedStream& solved) {
    std::vector<Stream::Use> uses = solved.stream.uses;
    std::ranges::sort(uses, {}, &Stream::Use::resource);
    std::vector<TightestMember> tightest(solved.stream.ratings.size());
    for (size_t index = 0; index < uses.size(); ++index) {
        const Stream::Use& use = uses[index];
        if (index + 1 < uses.size() && uses[index + 1].resource == use.resource) {
            uses[index + 1].load += use.load;
            continue;
        }
        const TightestMember here{use.load, solved.others.empty() ? 1 : std::max(1 - solved.others[use.resource], 0.0)};
        if (TightestMember& known = tightest[use.rating]; here.load * known.free >= known.load * here.free) {
            known = here;
        }
    }
    return tightest;
}

Stage stageOf(const Model& model, const StageRating& rating, Basis basis) {
    const auto named = [](const QString& name, const QString& element, Resource resource) {
        return Stage{.label = name, .element = element, .resource = resource, .inSentence = phrase("the %1", name)};
    };
    const auto described = [](const QString& words, const QString& element) {
        return Stage{
            .label = capitalised(words), .element = element, .resource = Resource::Software, .inSentence = words};
    };
    if (rating.of == Of::Wire) {
        const CableBundle& wire = model.wires[rating.element];
        return named(wire.name(), wire.link->id, Resource::Network);
    }
    if (rating.of == Of::Readers) {
        return described(rating.byRequests ? phrase("readers waiting for opens") : phrase("the job's own processes"),
                         model.jobs[rating.element].id());
    }
    const NodeGroup& group = model.groups[rating.element];
    const auto stage = [&](const char* pattern, Resource resource) {
        return named(phrase(pattern, group.name()), group.id(), resource);
    };
    switch (rating.of) {
    case Of::Client:
        return rating.physical ? described(phrase("the service's limit for each %1", group.name()), group.id())
                               : stage("%1 client software", Resource::Software);
    case Of::Bus:
        return stage("%1 host bus", Resource::HostBus);
    case Of::Gateway:
        return stage("%1 gateway software", Resource::Software);
    case Of::Controller:
        return stage(group.is(Kind::Service) ? "%1 service" : "%1 controllers", Resource::Controller);
    case Of::Shelf:
        return stage("%1 drive shelves", Resource::Controller);
    case Of::Drives:
        return stage("%1 drives", Resource::Drives);
    case Of::Metadata:
        return described(phrase("opens at the metadata servers"), group.id());
    case Of::Measurement:
        return described(phrase(basis == Basis::Measured ? "the measured peak" : "the peak, scaled from a measurement"),
                         group.id());
    default:
        return stage("%1 server software", Resource::Software);
    }
}

/// By group: clients first, then gateways and servers. Switches have -1.
std::vector<int> tiersOf(const Model& model, const Stream& stream) {
    std::vector<int> tiers;
    std::ranges::transform(model.groups, std::back_inserter(tiers),
                           [](const NodeGroup& group) { return group.is(Kind::Switch) ? -1 : 3; });
    for (const StorageSystem& system : model.systems) {
        for (const NodeGroup* gateway : system.gateways) {
            tiers[gateway->index] = 2;
        }
    }
    for (const StageRating& rating : stream.ratings) {
        if (rating.of == Of::Client) {
            tiers[rating.element] = 0;
        }
    }
    return tiers;
}

/// Clients' stages first, then the fabric's, the gateways' and the servers'.
std::pair<int, int> placeOnPath(const Model& model, const std::vector<int>& tiers, const StageRating& rating) {
    const auto tierOf = [&](const NodeGroup& group) { return tiers[group.index]; };
    int tier = rating.of == Of::Readers ? 0 : 4;
    if (rating.of == Of::Wire) {
        const CableBundle& wire = model.wires[rating.element];
        tier = std::max(tierOf(*wire.from), tierOf(*wire.to));
        tier = tier < 0 ? 1 : tier;
    } else if (rating.of != Of::Readers && rating.of < Of::Metadata) {
        tier = rating.of > Of::Gateway && rating.of != Of::Controller ? 3 : tierOf(model.groups[rating.element]);
    }
    return {tier,
            rating.of == Of::Bus && tier > 0 ? 2 * static_cast<int>(Of::Wire) + 1 : 2 * static_cast<int>(rating.of)};
}

/// Bytes through the whole stage for each byte of the stream, were every member as busy as the tightest.
double loadOn(const Model& model, const StageRating& rating, const TightestMember& tightest) {
    if (rating.of == Of::Wire) {
        return tightest.load * static_cast<double>(model.wires[rating.element].cables());
    }
    const bool single = rating.of == Of::Readers || rating.of == Of::Metadata || rating.of == Of::Measurement;
    return single ? tightest.load : tightest.load * model.groups[rating.element].units;
}

/// A stage that only part of the traffic passes allows the path more than its own rating, which needs saying.
Message withShare(const Message& label, double load) {
    const double percent = std::round(load * 100);
    return percent >= 100 ? label
                          : phrase("%1, with %2 of the traffic", label, Share(percent < 1 ? load : percent / 100));
}

Steps ratedSteps(const Model& model, const StageRating& rating, Basis basis) {
    const std::optional<Source> source = rating.source ? std::optional(*rating.source) : std::nullopt;
    if (rating.of == Of::Wire) {
        return {{phrase("Line rate of a cable"), Message(*rating.each), asLinkSpeed(*rating.each)},
                times("Cables", model.wires[rating.element].cables())};
    }
    if (rating.of == Of::Readers) {
        return {given("What all its processes move together", *rating.each, source)};
    }
    if (rating.of == Of::Metadata) {
        return {given("Files a second × file size", *rating.each, source)};
    }
    if (rating.of == Of::Measurement) {
        return {given(basis == Basis::Measured ? "Measured from all clients"
                                               : "Measured before an edit, scaled by the model",
                      *rating.each, Source{})};
    }
    const NodeGroup& group = model.groups[rating.element];
    const char* label = rating.byRequests         ? "Requests a second × their size, per unit"
                        : rating.of == Of::Drives ? "Rating of the working drives, per unit"
                        : rating.physical         ? "Rating, per unit"
                                                  : "What the software moves, per unit";
    return {given(label, *rating.each, source), times("Units", group.units)};
}

Working workingOf(const Model& model, const SolvedStream& solved, const StageRating& rating,
                  const TightestMember& tightest, const Stage& stage) {
    Steps steps = ratedSteps(model, rating, solved.stream.basis);
    if (const double load = loadOn(model, rating, tightest); std::abs(load - 1) > 0.001) {
        steps.push_back(
            over(load > 1 ? "Copies, parity or uneven load" : "Share of the traffic that passes here", load));
    }
    if (rating.physical) {
        steps.push_back(total(phrase("With no losses"), *rating.each / tightest.load));
    }
    for (const Derating& derating : rating.deratings) {
        if (std::abs(derating.value - 1) > 0.0005) {
            steps.push_back({derating.factor->label, phrase("× %1", derating.value), {}, derating.factor->source});
        }
    }
    if (tightest.free < 0.9995) {
        steps.push_back(times("Left by the other streams", tightest.free));
    }
    steps.push_back(total(phrase("Expected"), stage.carries));
    return {phrase("What the whole path could move, were this its only limit."), std::move(steps)};
}

} // namespace

Throughput describePath(const Model& model, const SolvedStream& solved) {
    const Stream& stream = solved.stream;
    const std::vector<TightestMember> tightest = tightestOf(solved);
    struct Found {
        const Stage* stage;
        size_t rating;
        std::pair<int, int> place;
    };
    const std::vector<int> tiers = tiersOf(model, stream);
    std::vector<Found> found;
    std::vector<Stage> stages;
    stages.reserve(stream.ratings.size());
    Messages unrated;
    for (size_t index = 0; index < stream.ratings.size(); ++index) {
        const StageRating& rating = stream.ratings[index];
        Stage& stage = stages.emplace_back(stageOf(model, rating, stream.basis));
        if (!rating.each) {
            unrated << stage.label;
        } else if (tightest[index].load > 0) {
            stage.carries = rating.capacity(Outlook::Expected) * tightest[index].free / tightest[index].load;
            // Opens times the size of a large file is no rate that a metadata server ever carries.
            if (rating.of == Of::Metadata && stage.carries > solved.rate * farFromLimit) {
                continue;
            }
            if (model.explained) {
                stage.label = withShare(stage.label, loadOn(model, rating, tightest[index]));
                stage.working = workingOf(model, solved, rating, tightest[index], stage);
            }
            found.push_back({&stage, index, placeOnPath(model, tiers, rating)});
        }
    }
    Throughput path;
    std::ranges::stable_sort(found, {}, &Found::place);
    path.stages.reserve(found.size());
    std::ranges::for_each(found, [&](Found& entry) {
        path.stages.push_back(std::move(stages[entry.rating]));
        entry.stage = &path.stages.back();
    });
    if (!stream.known() || found.empty()) {
        path.expected =
            unknown<ByteRate>(phrase("No rating or measurement is known for: %1.", listed(abridged(unrated))));
        return path;
    }
    // A measurement that lifted another stage to the same rate is the better explanation.
    std::ranges::stable_sort(found, {}, [&](const Found& entry) {
        return entry.stage->carries * (stream.ratings[entry.rating].of == Of::Measurement ? 1 - 1e-9 : 1);
    });
    const Found& limit = found.front();
    path.limit = *limit.stage;
    if (found.size() > 1) {
        path.nextLimit = *found[1].stage;
    }
    path.expected = {.value = solved.rate,
                     .basis = stream.ratings[limit.rating].of == Of::Measurement ? stream.basis : Basis::Modelled,
                     .working = {phrase("The tightest stage sets the pace: %1.", limit.stage->inSentence),
                                 limit.stage->working.steps}};
    return path;
}

} // namespace millrace
