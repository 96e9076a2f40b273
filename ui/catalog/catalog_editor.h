#pragma once

class QWidget;

namespace millrace {

class CatalogStore;

/// A window for the user's catalog: find parts, see their sources, price, clone and edit them, import and export.
void showCatalogEditor(CatalogStore& store, QWidget& owner);

} // namespace millrace
