#pragma once

#include "ui/catalog/catalog_store.h"

class QWidget;

namespace millrace {

/// Shows what the file would change, and asks for a rate. None if the user does not go on.
std::optional<CatalogChange> askToImport(const QString& path, const CatalogContents& catalog, QWidget* parent);

void editPriceBasis(CatalogStore& store, QWidget* parent);

} // namespace millrace
