#pragma once

#include "core/edit/add.h"

#include <QMimeData>

/// How a stock item travels in a drag.
namespace millrace {

inline constexpr auto partMimeType = "application/x-millrace-part";
inline constexpr auto presetMimeType = "application/x-millrace-preset";

inline QMimeData* mimeDataOf(const StockItem& item) {
    auto* data = new QMimeData;
    data->setData(item.preset ? presetMimeType : partMimeType, item.id.toUtf8());
    return data;
}

inline std::optional<StockItem> stockItemIn(const QMimeData& data) {
    for (const auto* type : {partMimeType, presetMimeType}) {
        if (data.hasFormat(type)) {
            return StockItem{QString::fromUtf8(data.data(type)), !data.hasFormat(partMimeType)};
        }
    }
    return std::nullopt;
}

} // namespace millrace
