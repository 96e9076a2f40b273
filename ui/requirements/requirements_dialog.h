#pragma once

class QWidget;

namespace millrace {

class Document;

/// The customer's requirements as a table to paste into and answer. Accepting it is one edit.
void editRequirements(Document& document, QWidget* window);

} // namespace millrace
