#pragma once

#include "core/edit/add.h"

#include <QMimeData>

/// How a stock item travels in a drag.
namespace millrace {

inline constexpr auto partMimeType = "application/x-millrace-part";
inline constexpr auto presetMimeType = "application/x-millrace-preset";

inline QMimeData* mimeDataOf(const CatalogItem& item) {
    auto* data = new QMimeData;
    data->setData(item.preset ? presetMimeType : partMimeType, item.id.toUtf8());
    return data;
}

inline std::optional<CatalogItem> catalogItemIn(const QMimeData& data) {
    for (const auto* type : {partMimeType, presetMimeType}) {
        if (data.hasFormat(type)) {
            return CatalogItem{QString::fromUtf8(data.data(type)), !data.hasFormat(partMimeType)};
        }
    }
    return std::nullopt;
}

} // namespace millrace
