#pragma once

class QVBoxLayout;

namespace millrace {

class Document;

/// Lists that follow the document: its measurements and quotes, which are edited in a dialog, and its revisions and
/// alternatives, which can only be removed here.
void addRecordLists(QVBoxLayout& column, Document& document);

} // namespace millrace
