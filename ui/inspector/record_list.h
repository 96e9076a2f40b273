#pragma once

class QWidget;

/// Lists that follow the document, whose entries are added and edited in a dialog.
namespace millrace {

class Document;

QWidget* measurementList(Document& document);
QWidget* quoteList(Document& document);

} // namespace millrace
