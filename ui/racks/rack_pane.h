#pragma once

#include <QWidget>

namespace millrace {

class Document;

/// The racks under a line on how they stand; or, for a design that plans none, the offer to.
class RackPane : public QWidget {
    Q_OBJECT

public:
    explicit RackPane(Document& document);
};

/// Asks for a folder, and writes the racks of the phase in view to it.
void exportForNetbox(Document& document, QWidget* parent);

} // namespace millrace
