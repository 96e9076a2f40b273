#pragma once

#include "core/base/outcome.h"
#include "core/base/quantity.h"
#include "core/design/source.h"

#include <string>

namespace millrace {

/// One named number of the model: a share that is reached, a limit or a delay, in base units.
struct Factor {
    double value = 1;
    QString label;
    Source source;
    std::optional<double> prior; ///< Set for factors that are fitted: where the fit starts and is drawn back to.
};

/// What separates the expectation from the ceiling. `resources/model/losses.json` holds the shipped values.
struct LossFactors {
    /// The alphabet's order. The solver looks factors up so often that it pays to settle most by their first letter.
    struct ByName {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
        bool operator()(std::string_view one, std::string_view other) const {
            return !one.empty() && !other.empty() && one.front() != other.front() ? one.front() < other.front()
                                                                                  : one < other;
        }
    };

    QString version;
    std::map<std::string, Factor, ByName> factors;

    const Factor& operator[](std::string_view name) const;
    /// The factor "type.name" if there is one, else "name".
    const Factor& of(const QString& platformType, std::string_view name) const;
};

const LossFactors& shippedLosses();

/// A disk under many streams seeks before each transfer, and the two times add up. So a faster disk gains little.
inline Share shareLeftBySeeks(ByteRate streaming, const Factor& seeks) {
    return ByteRate(seeks.value) / (ByteRate(seeks.value) + streaming);
}

} // namespace millrace
