#pragma once

#include <algorithm>
#include <functional>

namespace millrace {

/// `mapped<QStringList>(nodes, &Node::id)`
template <class List, class Range, class Function>
List mapped(const Range& range, const Function& function) {
    List list;
    list.reserve(std::ranges::distance(range));
    for (const auto& entry : range) {
        list.push_back(std::invoke(function, entry));
    }
    return list;
}

/// The first entry for which `holds` is true, or null.
template <class Range, class Predicate>
auto* firstWhere(Range& range, Predicate holds) {
    const auto found = std::ranges::find_if(range, holds);
    return found == range.end() ? nullptr : &*found;
}

/// The first entry whose `member` is `value`, or null.
template <class Range, class Member, class Value>
auto* findBy(Range& range, Member member, const Value& value) {
    return firstWhere(range, [&](const auto& entry) { return std::invoke(member, entry) == value; });
}

template <class Range>
auto* findById(Range& range, const auto& id) {
    return firstWhere(range, [&](const auto& entry) { return entry.id == id; });
}

template <class Entry, class Test>
std::vector<const Entry*> allWhere(const std::vector<Entry>& entries, Test test) {
    std::vector<const Entry*> found;
    for (const Entry& entry : entries) {
        if (test(entry)) {
            found.push_back(&entry);
        }
    }
    return found;
}

} // namespace millrace
