#pragma once

#include "core/base/quantity.h"

namespace millrace::site_readers {

/// The shape of a decoder, from which its parameters are counted. Biases are too few to matter.
struct Transformer {
    double layers = 0;
    double width = 0;
    double vocabulary = 0;
    bool tiedEmbeddings = false;
    double attention = 0; ///< Parameters in each layer.
    double denseWidth = 0;
    double matrices = 3; ///< In a feed-forward block: two, and a third if it is gated.
    double expertLayers = 0;
    double experts = 0;
    double expertWidth = 0;
    double sharedWidth = 0; ///< Of the experts that every token passes.

    double groupedQuery(double heads, double kvHeads, double headSize) const {
        return 2 * width * headSize * (heads + kvHeads);
    }
    Count inExperts() const { return Count(expertLayers * experts * matrices * width * expertWidth); }
    Count inEmbeddings() const { return Count(vocabulary * width * (tiedEmbeddings ? 1 : 2)); }
    Count parameters() const {
        const double norms = ((2 * layers) + 1) * width;
        const double dense = (((layers - expertLayers) * denseWidth) + (expertLayers * sharedWidth)) * matrices * width;
        const double routers = expertLayers * experts * width;
        return inExperts() + inEmbeddings() + Count((layers * attention) + norms + dense + routers);
    }
};

} // namespace millrace::site_readers
