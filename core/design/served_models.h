#pragma once

#include "core/design/source.h"

namespace millrace {

/// In a KV cache: a key and a value for each head, in each layer that attends to the whole prompt.
template <class Number>
constexpr Number groupedQueryValues(Number layers, Number kvHeads, Number headSize) {
    return 2 * layers * kvHeads * headSize;
}

/// One compressed vector and its position, in each layer.
template <class Number>
constexpr Number latentValues(Number layers, Number rank, Number positionSize) {
    return layers * (rank + positionSize);
}

/// A published language model, as far as storage is concerned.
struct ServedModel {
    Keyword name;
    Count parameters;
    Bytes weights;                           ///< In the precision in which it is published.
    int valuesPerToken;                      ///< In its KV cache.
    const char* config;                      ///< The file that the figures are counted from.
    std::optional<Count> activeParameters{}; ///< That work on each token, where that is known.
    std::optional<OpRate> prefill{};         ///< Tokens a GPU, where that was published.

    Source source() const;
};

std::span<const Keyword> servedModelNames();
/// Null for an empty key.
const ServedModel* servedModel(const QString& key);

} // namespace millrace
