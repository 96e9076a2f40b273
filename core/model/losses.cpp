#include "core/model/losses.h"

#include "core/base/files.h"
#include "core/design/codecs.h"
#include "core/design/json_text.h"

#include <QVarLengthArray>
#include <nlohmann/json.hpp>

namespace millrace {

const Factor& LossFactors::operator[](std::string_view name) const {
    const auto found = factors.find(name);
    if (found == factors.end()) {
        qFatal("the model has no factor %s", std::string(name).c_str());
    }
    return found->second;
}

const Factor& LossFactors::of(const QString& platformType, std::string_view name) const {
    // It is asked for each stage of each stream, so the key stays off the heap.
    QVarLengthArray<char, 64> key;
    std::ranges::transform(platformType, std::back_inserter(key), &QChar::toLatin1);
    key.append('.');
    std::ranges::copy(name, std::back_inserter(key));
    const auto found = factors.find(std::string_view(key.data(), key.size()));
    return found == factors.end() ? (*this)[name] : found->second;
}

const LossFactors& shippedLosses() {
    static const LossFactors shipped = [] {
        const Json json = parseJson(readFile(":/model/losses.json").value()).value();
        const auto text = [](const Json& object, const char* key) {
            return QString::fromStdString(object.value(key, ""));
        };
        LossFactors losses{text(json, "version")};
        for (const auto& [name, entry] : json.at("factors").items()) {
            const bool fitted = entry.contains("prior");
            losses.factors[name] = {
                entry.at("value").get<double>(),
                text(entry, "label"),
                {fitted ? Grade::Fitted : keyword<Grade>().parse(text(entry, "grade")).value(), text(entry, "source")},
                fitted ? std::optional(entry["prior"].get<double>()) : std::nullopt};
        }
        return losses;
    }();
    return shipped;
}

} // namespace millrace
