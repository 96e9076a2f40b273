#include "ui/inspector/record_list.h"

#include "core/base/phrase.h"
#include "core/design/records.h"
#include "core/edit/elements.h"
#include "core/edit/records.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/inspector/form.h"
#include "ui/widgets/section.h"
#include "ui/widgets/typed_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace millrace {
namespace {

QString lineFor(const Design& design, const Measurement& measurement) {
    return phrase("%1: %2, on %3", labelOf(measurement.metric),
                  findField<Measurement>("value")->values(measurement).value(0),
                  elementName(design, measurement.platform + measurement.workload));
}

QString lineFor(const Design& design, const Quote& quote) {
    const auto covered = mapped<QStringList>(quote.covers, [&](const QString& id) { return elementName(design, id); });
    return phrase("%1: %2 for %3", quote.vendor.isEmpty() ? phrase("Quote") : quote.vendor,
                  quote.amount ? render(*quote.amount, {design.currency()}) : QString(),
                  covered.isEmpty() ? phrase("nothing that is drawn") : listed(covered));
}

QWidget* rowOf(const QString& text, std::initializer_list<QPushButton*> buttons) {
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(plainLabel(text), 1);
    for (QPushButton* button : buttons) {
        line->addWidget(button, 0, Qt::AlignTop);
    }
    return row;
}

template <class Record>
class RecordList : public Section {
public:
    struct Traits {
        std::vector<Record> Design::* list;
        QString title;
        QString addLabel;
        std::function<Record()> blank;
    };

    RecordList(Document& document, Traits traits) : document_(document), traits_(std::move(traits)) {
        connect(&document_, &Document::designChanged, this, [this] { rebuild(); });
        rebuild();
    }

private:
    const std::vector<Record>& records() const { return document_.design().*traits_.list; }

    void rebuild() {
        clearColumn(column());
        column().addWidget(plainLabel(traits_.title, TextRole::Heading));
        for (size_t index = 0; index < records().size(); ++index) {
            QPushButton* edit =
                onClick(linkButton(phrase("Edit")), this, [this, index] { editInDialog(index, records()[index]); });
            QPushButton* remove = onClick(linkButton(phrase("Remove")), this, [this, index] { removeAt(index); });
            column().addWidget(rowOf(lineFor(document_.design(), records()[index]), {edit, remove}));
        }
        const auto add = [this] { editInDialog(records().size(), traits_.blank()); };
        column().addWidget(onClick(linkButton(traits_.addLabel), this, add), 0, Qt::AlignLeft);
    }

    Outcome<> change(const std::function<Outcome<>(std::vector<Record>&)>& apply) {
        return document_.edit(phrase("Change “%1”", traits_.title),
                              [&](Design& design) { return apply(design.*traits_.list); });
    }

    void removeAt(size_t index) {
        const Outcome<> removed = change([&](std::vector<Record>& all) {
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
            return Outcome<>();
        });
        if (!removed) {
            emit document_.noticed(removed.error());
        }
    }

    void editInDialog(size_t index, Record draft) {
        const Record opened = draft;
        Form* form = nullptr;
        std::vector<Entry> entries;
        for (const Field<Record>& field : fieldsOf<Record>()) {
            // Only an imported run has a doubt, which the user may clear.
            if (!field.internal && (field.key != "warning" || !field.values(draft).isEmpty())) {
                Entry& entry = entries.emplace_back(entryFor(document_, field));
                entry.values = [&] { return field.values(draft); };
                entry.assign = [&](const QStringList& values) {
                    Outcome<> amended = amendRecord(draft, field, values);
                    form->refresh();
                    return amended;
                };
            }
        }
        QDialog dialog(this);
        dialog.setWindowTitle(traits_.title);
        form = new Form(entries, Form::Folding::None);
        QLabel* error = plainLabel({}, TextRole::Error);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* rows = new QVBoxLayout(&dialog);
        rows->setSizeConstraint(QLayout::SetFixedSize);
        form->setMinimumWidth(360);
        rows->addWidget(form);
        rows->addWidget(error);
        rows->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
            commitTypedText();
            if (form->hasErrors()) {
                return;
            }
            const bool untouched = index < records().size() && draft == opened;
            const Outcome<> stored =
                untouched ? Outcome<>()
                          : change([&](std::vector<Record>& all) { return storeRecord(all, index, draft); });
            if (stored) {
                dialog.accept();
            } else {
                error->setText(asSentence(stored.error()));
            }
        });
        dialog.exec();
    }

    Document& document_;
    Traits traits_;
};

/// What other commands put into the design, which can here be seen and taken out.
class KeptList : public Section {
public:
    explicit KeptList(Document& document) : document_(document) {
        connect(&document_, &Document::designChanged, this, [this] { rebuild(); });
        rebuild();
    }

private:
    void rebuild() {
        clearColumn(column());
        column().addWidget(plainLabel(phrase("Revisions and alternatives"), TextRole::Heading));
        add(&Design::revisions, [](const Revision& one) { return phrase("Revision %1, of %2", one.name, one.date); });
        add(&Design::alternatives, [](const Design& one) { return phrase("Alternative: %1", one.title); });
        if (column().count() == 1) {
            column().addWidget(plainLabel(
                phrase("Exporting records revisions; the advisor and Compare keep alternatives."), TextRole::Caption));
        }
    }

    template <class Kept, class Describe>
    void add(std::vector<Kept> Design::* list, Describe describe) {
        for (std::ptrdiff_t index = 0; const Kept& kept : document_.design().*list) {
            QPushButton* remove = named(linkButton(phrase("Remove")), "removeKept");
            connect(remove, &QPushButton::clicked, this, [this, list, at = index++] {
                document_.arrange(phrase("Remove"),
                                  [&](Design& design) { (design.*list).erase((design.*list).begin() + at); });
            });
            column().addWidget(rowOf(describe(kept), {remove}));
        }
    }

    Document& document_;
};

} // namespace

void addRecordLists(QVBoxLayout& column, Document& document) {
    const auto blankMeasurement = [&document] { return Measurement{.platform = document.platformInFocus()}; };
    column.addWidget(new RecordList<Measurement>(
        document, {&Design::measurements, phrase("Measurements"), phrase("Add a measurement…"), blankMeasurement}));
    column.addWidget(new RecordList<Quote>(
        document, {&Design::quotes, phrase("Quotes"), phrase("Add a quote…"), [] { return Quote(); }}));
    column.addWidget(new KeptList(document));
}

} // namespace millrace
