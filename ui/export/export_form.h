#pragma once

#include "core/design/presentation.h"
#include "ui/print/formats/export.h"
#include "ui/widgets/page_pieces.h"

#include <QCoreApplication>
#include <QTabWidget>

#include <functional>
#include <map>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace millrace::report {

/// The choices of the export dialog.
class ExportForm : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(ExportForm)

public:
    ExportForm(const Design& design, std::function<void()> changed);

    /// A choice that was left alone stays as the design has it.
    Presentation presentation() const;
    FileFormat format() const;
    /// The firm's template for the chosen format; empty for none.
    QString firmsTemplate() const;
    /// None unless a revision is to be recorded.
    std::optional<QString> revision() const;

private:
    QLayout* fields();
    QLayout* logoRow();
    QWidget* templateRow();
    QLayout* sectionGrid();
    void chooseTemplate();
    void chooseLogo();
    void refresh();

    Presentation saved_;
    std::function<void()> changed_;
    QString logo_;
    QComboBox* format_;
    QLabel* holds_;
    QComboBox* paper_;
    QLineEdit* customer_;
    QLineEdit* author_;
    QLabel* thumbnail_;
    QPushButton* removeLogo_;
    QLabel* logoError_;
    QFormLayout* fields_ = nullptr;
    QLabel* template_;
    QPushButton* removeTemplate_;
    QPlainTextEdit* summary_;
    QPlainTextEdit* notes_;
    QCheckBox* hidePrices_;
    QCheckBox* showDiscounts_;
    QCheckBox* record_;
    QLineEdit* revision_;
    std::map<QString, QCheckBox*> sections_;
};

} // namespace millrace::report
