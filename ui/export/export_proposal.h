#pragma once

#include "ui/widgets/file_dialogs.h"

namespace millrace {

/// Opens the export dialog, which asks where to write through `dialogs`.
void exportProposal(Document& document, FileDialogs& dialogs, QWidget* window);

} // namespace millrace
