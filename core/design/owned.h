#pragma once

#include <algorithm>
#include <optional>

namespace millrace {

/// How many of some units, drives or cables are owned already: all, none, or a number.
class Owned {
public:
    Owned(bool all) : all_(all) {}
    static Owned some(int number) {
        Owned owned(false);
        owned.number_ = number;
        return owned;
    }

    const std::optional<int>& number() const { return number_; }
    long long of(long long total) const { return all_ ? total : std::min<long long>(number_.value_or(0), total); }
    bool operator==(const Owned&) const = default;

private:
    bool all_;
    std::optional<int> number_;
};

} // namespace millrace
