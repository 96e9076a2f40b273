#pragma once

#include "core/validate/import.h"
#include "ui/widgets/background.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace millrace {

class Document;
class TextGrid;

/// Shows what the design's measurements, and those in some files of benchmark output, say against the prediction.
/// Accepting it adds the files' measurements as one edit.
class ResultsDialog : public QDialog {
    Q_OBJECT

public:
    ResultsDialog(Document& document, const QStringList& paths, QWidget* parent);

    void accept() override;

private:
    struct File {
        QString name;
        Benchmark benchmark;
    };

    QLayout* makeChoices();
    void load(const QStringList& paths);
    std::vector<Measurement> measurements() const;
    Doubtful doubtful() const;
    void refresh();

    Document& document_;
    std::vector<File> files_;
    QStringList remarks_;
    QComboBox* platform_;
    QSpinBox* clients_;
    QLabel* warnings_;
    QCheckBox* insist_;
    QLabel* verdict_;
    TextGrid* grid_;
    QPushButton* add_ = nullptr;
    Background background_;
};

} // namespace millrace
