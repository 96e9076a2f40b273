#pragma once

#include <QStringList>

class QWidget;

namespace millrace {

class Document;

/// Shows what these files and this pasted text say of a site, asks what they leave open, and adds it to the design as
/// one edit. Returns whether it did.
bool askToImport(Document& document, const QStringList& paths, const QString& pasted, QWidget* parent);

} // namespace millrace
