#include "core/platforms/terms.h"

#include "core/base/phrase.h"

namespace millrace {

PlatformTerms termsOf(const QString& type) {
    if (type == "lustre") {
        return {phrase("Metadata servers (MDS)"),
                phrase("Metadata targets (MDT)"),
                phrase("Object servers (OSS)"),
                phrase("Object targets (OST)"),
                phrase("LNet routers"),
                phrase("metadata server (MDS)"),
                phrase("Time the takeover of an OSS and of an MDS."),
                phrase("Raise osc.*.max_rpcs_in_flight and llite.*.max_read_ahead_mb with lctl set_param.")};
    }
    PlatformTerms plain{phrase("Metadata servers"), phrase("Metadata targets"), phrase("Data servers"),
                        phrase("Data targets"),     phrase("Gateways"),         phrase("metadata server")};
    if (type == "nvme_of") {
        plain.queueAdvice = phrase(
            "Raise the queue depth (--queue-size, --nr-io-queues), and set the multipath iopolicy to round-robin.");
    }
    return plain;
}

} // namespace millrace
