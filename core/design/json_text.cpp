#include "core/design/json_text.h"

#include "core/base/phrase.h"
#include "core/design/json_comments.h"

#include <nlohmann/json.hpp>

#include <set>

namespace millrace {
namespace {

/// A first pass that finds what the parser would let through or choke on.
class SyntaxChecker : public nlohmann::json_sax<Json> {
public:
    explicit SyntaxChecker(const QByteArray& text) : text_(text) {}

    const QString& problem() const { return problem_; }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool string(string_t& value) override {
        if (!levels_.empty() && levels_.back().key == "id") {
            levels_.back().id = value;
        }
        return true;
    }

    bool key(string_t& name) override {
        constexpr size_t mostKeys = 1000; // An ordered object takes quadratic time to build.
        Level& level = levels_.back();
        if (!level.keys.insert(name).second) {
            return refuse(phrase("%1the key '%2' is repeated.", place(), QString::fromStdString(name)));
        }
        level.key = name;
        return level.keys.size() <= mostKeys || refuse(phrase("%1an object has more than %2 keys.", place(), mostKeys));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        const QByteArray before = text_.left(static_cast<qsizetype>(position) - 1);
        const QString cause = QString::fromUtf8(error.what()).section(" - ", 1).section("; last read", 0, 0).left(200);
        return refuse(phrase("line %1, column %2: this is not valid JSON: %3.", QString::number(before.count('\n') + 1),
                             QString::number(before.size() - before.lastIndexOf('\n')),
                             cause.isEmpty() ? phrase("a number is out of range") : cause));
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::string key;
        std::string id;
    };

    bool enter() {
        constexpr size_t deepest = 32;
        levels_.emplace_back();
        return levels_.size() <= deepest || refuse(phrase("lists and objects are nested more than %1 deep.", deepest));
    }

    bool leave() {
        levels_.pop_back();
        return true;
    }

    bool refuse(const QString& problem) {
        problem_ = problem;
        return false;
    }

    QString place() const {
        QStringList path;
        for (const Level& level : levels_) {
            if (!level.id.empty()) {
                path << u'\'' + QString::fromStdString(level.id) + u'\'';
            }
            if (!level.key.empty() && &level != &levels_.back()) {
                path << QString::fromStdString(level.key);
            }
        }
        return path.isEmpty() ? QString() : path.join(u' ') + ": ";
    }

    const QByteArray& text_;
    std::vector<Level> levels_;
    QString problem_;
};

class JsonPrinter {
public:
    explicit JsonPrinter(Comments comments) : comments_(std::move(comments)) {}

    std::string document(const Json& json) { return commented(printed(json, 0), "") + "\n"; }

private:
    /// The text of the value at the present place, with its comments.
    std::string commented(std::string text, const std::string& margin) const {
        const auto found = comments_.byPlace.find(place_);
        if (found == comments_.byPlace.end()) {
            return text;
        }
        std::string above;
        for (const std::string& comment : found->second.above) {
            above.append(comment).append("\n").append(margin);
        }
        for (const std::string& comment : found->second.beside) {
            text.append(" ").append(comment);
        }
        for (const std::string& comment : found->second.below) {
            text.append("\n").append(margin).append(comment);
        }
        return above + text;
    }

    std::string printed(const Json& json, size_t indent) {
        constexpr size_t lineWidth = 100;
        if (!json.is_structured() || json.empty()) {
            return json.dump(-1, ' ', false, Json::error_handler_t::replace);
        }
        const std::string margin(indent + 2, ' ');
        const std::vector<std::string> steps = stepsInto(json);
        std::vector<std::string> entries;
        size_t length = indent;
        for (const auto& entry : json.items()) {
            place_.push_back(steps[entries.size()]);
            const std::string text =
                (json.is_object() ? printed(entry.key(), 0) + ": " : "") + printed(entry.value(), indent + 2);
            length += comments_.byPlace.contains(place_) || text.contains('\n') ? lineWidth + 1 : text.size() + 2;
            entries.push_back(commented(entries.size() + 1 < json.size() ? text + "," : text, margin));
            place_.pop_back();
        }
        const bool flat = length <= lineWidth;
        std::string text = json.is_object() ? "{" : "[";
        for (const std::string& entry : entries) {
            text.append(!flat ? "\n" + margin : &entry == entries.data() ? "" : " ").append(entry);
        }
        return text + (flat ? "" : "\n" + std::string(indent, ' ')) + (json.is_object() ? "}" : "]");
    }

    Comments comments_;
    Comments::Place place_;
};

} // namespace

Outcome<Json> parseJson(const QByteArray& utf8) {
    if (utf8.trimmed().isEmpty()) {
        return Failure(phrase("the file is empty."));
    }
    SyntaxChecker checker(utf8);
    if (!Json::sax_parse(utf8.begin(), utf8.end(), &checker, Json::input_format_t::json, true, true)) {
        return Failure(checker.problem());
    }
    return Json::parse(utf8.begin(), utf8.end(), nullptr, false, true);
}

QByteArray printJson(const Json& json, const Comments& comments) {
    return QByteArray::fromStdString(JsonPrinter(rehomed(comments, json)).document(json));
}

} // namespace millrace
