#include "ui/export/export_proposal.h"

#include "ui/export/export_dialog.h"
#include "ui/widgets/typed_text.h"

#include <QFileInfo>

namespace millrace {

void exportProposal(Document& document, FileDialogs& dialogs, QWidget* window) {
    commitTypedText();
    const auto askForPath = [&](QWidget* parent, const report::FileFormat& format) {
        const QString path =
            dialogs.askWhereToWrite(parent, document, FileDialogs::tr("Export proposal"),
                                    FileDialogs::tr("%1 (*.%2)").arg(format.name, format.suffix), format.suffix);
        // The file dialog takes the end of "Plan 1.2" for an extension, and so has not asked about the longer name.
        const QString longer = path + u'.' + format.suffix;
        return path.isEmpty() || report::formatOf(path) || QFileInfo::exists(longer) ? path : longer;
    };
    report::ExportDialog(document, askForPath, window).exec();
}

} // namespace millrace
