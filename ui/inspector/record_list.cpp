#include "ui/inspector/record_list.h"

#include "core/base/phrase.h"
#include "core/design/records.h"
#include "core/edit/elements.h"
#include "core/edit/records.h"
#include "ui/document/document.h"
#include "ui/inspector/form.h"
#include "ui/widgets/section.h"
#include "ui/widgets/typed_text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace millrace {
namespace {

struct RecordWords {
    Q_DECLARE_TR_FUNCTIONS(Inspector)
};

QString lineFor(const Design& design, const Measurement& measurement) {
    return RecordWords::tr("%1: %2, on %3")
        .arg(labelOf(measurement.metric), findField<Measurement>("value")->values(measurement).value(0),
             elementName(design, measurement.platform + measurement.workload));
}

QString lineFor(const Design& design, const Quote& quote) {
    QStringList covered;
    for (const QString& id : quote.covers) {
        covered << elementName(design, id);
    }
    return RecordWords::tr("%1: %2 for %3")
        .arg(quote.vendor.isEmpty() ? RecordWords::tr("Quote") : quote.vendor,
             quote.amount ? render(Message(*quote.amount), {design.currency()}) : QString(),
             covered.isEmpty() ? RecordWords::tr("nothing that is drawn") : listed(covered));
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
            QPushButton* edit = linkButton(RecordWords::tr("Edit"));
            QPushButton* remove = linkButton(RecordWords::tr("Remove"));
            connect(edit, &QPushButton::clicked, this, [this, index] { editInDialog(index, records()[index]); });
            connect(remove, &QPushButton::clicked, this, [this, index] { removeAt(index); });
            column().addWidget(rowOf(lineFor(document_.design(), records()[index]), {edit, remove}));
        }
        QPushButton* add = linkButton(traits_.addLabel);
        connect(add, &QPushButton::clicked, this, [this] { editInDialog(records().size(), traits_.blank()); });
        column().addWidget(add, 0, Qt::AlignLeft);
    }

    Outcome<> change(const std::function<Outcome<>(std::vector<Record>&)>& apply) {
        return document_.edit(RecordWords::tr("Change “%1”").arg(traits_.title),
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
            if (!field.internal) {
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
        column().addWidget(plainLabel(RecordWords::tr("Revisions and alternatives"), TextRole::Heading));
        add(&Design::revisions,
            [](const Revision& one) { return RecordWords::tr("Revision %1, of %2").arg(one.name, one.date); });
        add(&Design::alternatives, [](const Design& one) { return RecordWords::tr("Alternative: %1").arg(one.title); });
        if (column().count() == 1) {
            column().addWidget(
                plainLabel(RecordWords::tr("Exporting records revisions; the advisor and Compare keep alternatives."),
                           TextRole::Caption));
        }
    }

    template <class Kept, class Describe>
    void add(std::vector<Kept> Design::* list, Describe describe) {
        for (std::ptrdiff_t index = 0; const Kept& kept : document_.design().*list) {
            QPushButton* remove = linkButton(RecordWords::tr("Remove"));
            remove->setObjectName("removeKept");
            connect(remove, &QPushButton::clicked, this, [this, list, at = index++] {
                document_.arrange(RecordWords::tr("Remove"),
                                  [&](Design& design) { (design.*list).erase((design.*list).begin() + at); });
            });
            column().addWidget(rowOf(describe(kept), {remove}));
        }
    }

    Document& document_;
};

} // namespace

QWidget* keptList(Document& document) {
    return new KeptList(document);
}

QWidget* measurementList(Document& document) {
    return new RecordList<Measurement>(
        document, {&Design::measurements, RecordWords::tr("Measurements"), RecordWords::tr("Add a measurement…"),
                   [&document] { return Measurement{.platform = document.platformInFocus()}; }});
}

QWidget* quoteList(Document& document) {
    return new RecordList<Quote>(document, {&Design::quotes, RecordWords::tr("Quotes"), RecordWords::tr("Add a quote…"),
                                            [] { return Quote(); }});
}

} // namespace millrace
