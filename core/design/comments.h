#pragma once

#include <map>
#include <string>
#include <vector>

namespace millrace {

/// The comments of a file that a person wrote, each tied to the value that it stands by.
struct Comments {
    struct Around {
        std::vector<std::string> above;
        std::vector<std::string> beside;
        std::vector<std::string> below;
    };
    /// The keys that lead to a value. An entry of a list goes by its id, so its comments follow it.
    using Place = std::vector<std::string>;

    std::map<Place, Around> byPlace;

    /// They go where their design goes, and do not make it another design.
    bool operator==(const Comments& /*other*/) const { return true; }
};

} // namespace millrace
