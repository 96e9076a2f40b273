#include "core/design/json_comments.h"

#include <nlohmann/json.hpp>

#include <set>

namespace millrace {
namespace {

std::string labelOfEntry(const Json& entry) {
    for (const char* key : {"id", "vendor", "rule", "metric", "name", "title"}) {
        if (const auto found = entry.find(key); found != entry.end() && found->is_string()) {
            return found->get<std::string>();
        }
    }
    return entry.is_string() ? entry.get<std::string>() : std::string();
}

/// Walks a valid text beside its parsed values.
class CommentReader {
public:
    explicit CommentReader(std::string_view text) : rest_(text) {}

    Comments read(const Json& json) {
        readValue(json, {});
        readGap();
        settle(&Comments::Around::below);
        return std::move(comments_);
    }

private:
    void readValue(const Json& json, const Comments::Place& place, bool keyed = false) {
        readGap();
        if (keyed) {
            skipScalar();
            last_ = place;
            readGap();
        }
        last_ = place;
        settle(&Comments::Around::above);
        if (!json.is_structured()) {
            skipScalar();
            return;
        }
        skip(1);
        auto member = json.begin();
        for (const std::string& step : stepsInto(json)) {
            Comments::Place inner = place;
            inner.push_back(step);
            opened_ = member == json.begin();
            readValue(*member++, inner, json.is_object());
        }
        readGap();
        settle(&Comments::Around::below);
        skip(1);
        last_ = place;
    }

    /// Spaces, commas, colons and comments.
    void readGap() {
        const bool opened = std::exchange(opened_, false);
        while (!rest_.empty() && std::string_view(" \t\r\n,:/").contains(rest_.front())) {
            if (rest_.front() != '/') {
                onOwnLine_ = onOwnLine_ || rest_.front() == '\n' || rest_.front() == '\r';
                rest_.remove_prefix(1);
                continue;
            }
            const size_t length =
                rest_.starts_with("//") ? std::min(rest_.find_first_of("\r\n"), rest_.size()) : rest_.find("*/", 2) + 2;
            // One that follows an opening bracket is about what the bracket opens.
            (onOwnLine_ ? waiting_
             : opened   ? comments_.byPlace[last_].above
                        : comments_.byPlace[last_].beside)
                .emplace_back(rest_.substr(0, length));
            rest_.remove_prefix(length);
        }
    }

    void settle(std::vector<std::string> Comments::Around::* side) {
        for (std::string& comment : std::exchange(waiting_, {})) {
            (comments_.byPlace[last_].*side).push_back(std::move(comment));
        }
    }

    void skipScalar() {
        if (!rest_.starts_with('"')) {
            skip(std::min(rest_.find_first_of(" \t\r\n,/]}"), rest_.size()));
            return;
        }
        size_t end = 1;
        while (rest_[end] != '"') {
            end += rest_[end] == '\\' ? 2 : 1;
        }
        skip(end + 1);
    }

    void skip(size_t length) {
        rest_.remove_prefix(length);
        onOwnLine_ = false;
    }

    std::string_view rest_;
    Comments comments_;
    Comments::Place last_;
    std::vector<std::string> waiting_;
    bool onOwnLine_ = true;
    bool opened_ = false;
};

void collectPlaces(const Json& json, Comments::Place& place, const Comments& wanted, std::set<Comments::Place>& found) {
    const auto next = wanted.byPlace.lower_bound(place);
    if (next == wanted.byPlace.end() || std::ranges::mismatch(place, next->first).in1 != place.end()) {
        return;
    }
    found.insert(place);
    auto member = json.begin();
    for (const std::string& step : stepsInto(json)) {
        place.push_back(step);
        collectPlaces(*member++, place, wanted, found);
        place.pop_back();
    }
}

} // namespace

std::vector<std::string> stepsInto(const Json& json) {
    std::vector<std::string> steps;
    std::map<std::string, int> namesakes;
    for (auto member = json.begin(); json.is_structured() && member != json.end(); ++member) {
        const std::string label = json.is_object() ? member.key() : labelOfEntry(*member);
        steps.push_back(json.is_object() ? label : label + '#' + std::to_string(++namesakes[label]));
    }
    return steps;
}

Comments commentsIn(const QByteArray& text, const Json& json) {
    // The parser passes over a byte-order mark.
    const qsizetype start = text.startsWith("\xEF\xBB\xBF") ? 3 : 0;
    return CommentReader({text.begin() + start, text.end()}).read(json);
}

Comments rehomed(const Comments& comments, const Json& json) {
    std::set<Comments::Place> present;
    Comments::Place root;
    collectPlaces(json, root, comments, present);
    Comments moved;
    for (const auto& [place, around] : comments.byPlace) {
        Comments::Place home = place;
        while (!present.contains(home)) {
            home.pop_back();
        }
        if (home == place) {
            moved.byPlace[home] = around;
            continue;
        }
        for (const auto* texts : {&around.above, &around.beside, &around.below}) {
            std::ranges::copy(*texts, std::back_inserter(moved.byPlace[home].above));
        }
    }
    return moved;
}

} // namespace millrace
