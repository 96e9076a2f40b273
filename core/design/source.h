#pragma once

#include "core/base/message.h"
#include "core/base/quantity.h"
#include "core/design/keywords.h"

#include <map>
#include <optional>

namespace millrace {

struct Source {
    Grade grade = Grade::Entered;
    QString reference; ///< Empty for estimates and unlinked notes.
    QString date;
    QString note;
    /// The plausible range of a price, as shares of it.
    std::optional<Share> low;
    std::optional<Share> high;
    std::optional<Share> discount; ///< That was taken off a price. It is the seller's business, so never in the note.

    bool unverified() const { return grade >= Grade::VendorClaim; }
    bool operator==(const Source&) const = default;
};

/// For the user's own eyes: "From a price index, less a discount of 37 %".
Message noteWithDiscount(const Source& source);

/// By field key. A field without an entry was entered by the user.
using Sources = std::map<QString, Source>;

inline Source sourceOf(const Sources& sources, const QString& key) {
    const auto found = sources.find(key);
    return found == sources.end() ? Source{} : found->second;
}

} // namespace millrace
