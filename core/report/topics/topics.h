#pragma once

#include "core/present/exhibits.h"
#include "core/present/focus.h"

/// Each topic is a result tab in the window and a section of the proposal, so the two cannot disagree.
namespace millrace::report {

/// One side of a topic: an exhibit, the figures that go with it and what they mean.
struct Aspect {
    enum class Place { Body, Appendix, WindowOnly };

    QString name;    ///< "Read"
    QString heading; ///< In the proposal, where the section title is not enough.
    Message summary;
    Exhibit exhibit;
    std::vector<Fact> facts;
    Place place = Place::Body;
    bool ofPlatform = false; ///< It is the same for each of the platform's workloads.
};

struct Topic {
    QString subject; ///< The platform or workload that it speaks of.
    std::vector<Aspect> aspects;
    Message whyEmpty; ///< Without aspects: what the design lacks.
};

Topic bandwidthTopic(const Focus& focus);
/// None where no published system is like the platform.
std::optional<Aspect> trackRecordAspect(const PlatformResult& platform);
/// The cost, and where there is a discount or a margin also the seller's prices. For the window alone.
Topic sellersCostTopic(const Focus& focus);
Topic capacityTopic(const Focus& focus);
Topic metadataTopic(const Focus& focus);
Topic timelineTopic(const Focus& focus);
Topic failuresTopic(const Focus& focus);
Topic phasesTopic(const Focus& focus);
/// For the timeline: the start of a fleet, and its KV cache.
std::vector<Aspect> servingAspects(const Focus& focus);
Aspect tierAspect(const Focus& focus);
Topic costTopic(const Focus& focus);

/// Keeps the `most` shortest of `bars`, which is not empty. Of those that tie for the last place, the later ones stay.
void keepShortest(std::vector<Bar>& bars, size_t most);

/// What limits a path first and next, in sentences; empty when nothing is known.
Message limitSentence(const Throughput& path);

/// The total with its range, how firm it is and what it leaves out, in sentences.
Message costSentence(const Result& result);

} // namespace millrace::report
