#include "core/design/migrations.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>
#include <ranges>

namespace millrace {
namespace {

/// Format 1 ended a source's note with its discount, where a proposal would print it. Alternatives and revisions hold
/// parts too.
void liftDiscounts(Json& json) {
    static const QRegularExpression written(R"((?:^Less|, less) a discount of ([^%]+%))");
    if (json.is_object() && json.contains("grade") && json.value("note", Json()).is_string()) {
        QString note = QString::fromStdString(json["note"].get<std::string>());
        if (const QRegularExpressionMatch match = written.match(note); match.hasMatch()) {
            json["discount"] = match.captured(1).toStdString();
            json["note"] = note.remove(written).toStdString();
        }
    } else if (json.is_structured()) {
        std::ranges::for_each(json, liftDiscounts);
    }
}

/// The first leads from format 1 to 2.
constexpr std::array<void (*)(Json&), designFormatVersion - 1> migrations{liftDiscounts};

} // namespace

void migrate(Json& design, int version) {
    for (const auto step : migrations | std::views::drop(version - 1)) {
        step(design);
    }
}

} // namespace millrace
