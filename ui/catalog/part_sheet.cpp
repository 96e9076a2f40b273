#include "ui/catalog/part_sheet.h"

#include "core/base/today.h"
#include "core/design/drive_price.h"
#include "core/design/field_table.h"
#include "core/present/citation.h"
#include "core/present/render.h"
#include "ui/catalog/catalog_store.h"
#include "ui/inspector/form.h"
#include "ui/theme/style.h"

#include <QDate>
#include <QLabel>
#include <QVBoxLayout>

namespace millrace {
namespace {

const std::vector<Field<OwnPrice>>& priceFields() {
    static const auto fields = [] {
        FieldTable<OwnPrice> table;
        table.add("own_price", &OwnPrice::price, codec::price(), "Your price",
                  "For one unit. An appliance's drives come on top.");
        table
            .add("discount", &OwnPrice::discount, codec::share(1), "Discount",
                 "Off your price, or else off the catalog's.")
            .fallback("0 %");
        table
            .add("own_size_prices", &OwnPrice::sizePrices,
                 Codec<SizePrice>{Shape::Text, parseSizePrice, spellSizePrice}, "Other sizes",
                 "Your prices, such as 2900 USD for 3.84 TB. A size without one is priced by the TB.")
            .only({Kind::Drive});
        return table.take();
    }();
    return fields;
}

OwnPrice priceOf(const CatalogStore& store, const QString& id) {
    const OwnPrice* held = findById(store.contents().prices, id);
    return held ? *held : OwnPrice{id};
}

QString sourcesOf(const Part& part) {
    QStringList lines;
    for (const Field<Part>& field : fieldsOf<Part>()) {
        if (const auto found = part.sources.find(field.key); found != part.sources.end()) {
            const Source& source = found->second;
            const QString grade = source.grade == Grade::Entered ? PartSheet::tr("yours") : labelOf(source.grade);
            QString words = render(joined({grade, source.date, noteWithDiscount(source),
                                           report::citationText({.reference = source.reference})},
                                          "; "),
                                   {});
            // An address has no spaces to wrap at.
            lines << phrase("%1: %2", phrase(field.label), words.replace(u'/', QStringLiteral("/\u200b")));
        }
    }
    return lines.isEmpty() ? PartSheet::tr("Every figure is your own.") : lines.join(u'\n');
}

} // namespace

PartSheet::PartSheet(CatalogStore& store) : store_(store), column_(columnIn(this, 10)) {
    column_->setContentsMargins(14, 4, 10, 10);
    connect(&store, &CatalogStore::changed, this, &PartSheet::refresh);
}

std::vector<Entry> PartSheet::priceEntries(const QStringList& ids) {
    std::vector<Entry> entries;
    const Kind kind = findById(store_.stock().parts, ids.front())->kind;
    for (const Field<OwnPrice>& field : priceFields()) {
        if (ids.size() > 1 ? field.key != "discount" : !field.appliesTo(kind)) {
            continue;
        }
        Entry& entry = entries.emplace_back(plainEntryFor(field));
        entry.mixed = [this, ids, &field] {
            const QStringList first = field.values(priceOf(store_, ids.front()));
            return std::ranges::any_of(ids,
                                       [&](const QString& id) { return field.values(priceOf(store_, id)) != first; });
        };
        entry.values = [this, ids, &field, mixed = entry.mixed] {
            return mixed() ? QStringList() : field.values(priceOf(store_, ids.front()));
        };
        entry.assign = [this, ids, &field](const QStringList& values) -> Outcome<> {
            CatalogChange change;
            for (const QString& id : ids) {
                OwnPrice& own = change.prices.emplace_back(priceOf(store_, id));
                if (Outcome<> assigned = field.assign(own, values); !assigned) {
                    return assigned;
                }
                if (field.key != "discount" && own != priceOf(store_, id)) {
                    own.source.clear();
                    own.date = today();
                }
            }
            return store_.change(change);
        };
    }
    return entries;
}

std::vector<Entry> PartSheet::fieldEntries(const Part& part) {
    std::vector<Entry> entries;
    for (const Field<Part>& field : fieldsOf<Part>()) {
        if (field.required || field.internal || !field.appliesTo(part.kind) || field.key == "price" ||
            field.key == "size_prices") {
            continue;
        }
        Entry& entry = entries.emplace_back(plainEntryFor(field));
        entry.values = [this, id = part.id, &field] {
            const Part* stored = findById(store_.contents().stored.parts, id);
            return stored ? field.values(*stored) : QStringList();
        };
        entry.assign = [this, id = part.id, &field](const QStringList& values) -> Outcome<> {
            const Part* stored = findById(store_.contents().stored.parts, id);
            if (!stored) {
                return Failure(tr("this part has been removed from the catalog."));
            }
            Part edited = *stored;
            if (Outcome<> assigned = field.assign(edited, values); !assigned || edited == *stored) {
                return assigned;
            }
            edited.sources.erase(field.key);
            return store_.change({.entries = {{edited}, {}, {}}});
        };
        if (field.refers != Refers::Nothing) {
            entry.choices = [this, drives = field.refers == Refers::Drive] {
                std::vector<Choice> choices;
                for (const Part& other : store_.stock().parts) {
                    if (other.kind == (drives ? Kind::Drive : Kind::Appliance)) {
                        choices.push_back({other.id, other.displayName()});
                    }
                }
                return choices;
            };
        }
    }
    return entries;
}

void PartSheet::addForm(const QString& heading, const std::vector<Entry>& entries) {
    column_->addWidget(plainLabel(heading, TextRole::Strong));
    column_->addWidget(forms_.emplace_back(new Form(entries)));
}

void PartSheet::present(const QStringList& ids) {
    if (ids == ids_ && column_->count() > 0) {
        return;
    }
    ids_ = ids;
    clearColumn(*column_);
    forms_.clear();
    sources_ = nullptr;
    const Part* part = findById(store_.stock().parts, ids.value(0));
    if (!part) {
        column_->addWidget(plainLabel(tr("No part is selected."), TextRole::Muted));
    } else if (ids.size() > 1) {
        addForm(tr("%1 parts").arg(ids.size()), priceEntries(ids));
    } else {
        column_->addWidget(plainLabel(tr("%1, with the id %2").arg(labelOf(part->kind), part->id), TextRole::Caption));
        addForm(tr("Price"), priceEntries(ids));
        addForm(tr("Figures"), fieldEntries(*part));
        column_->addWidget(plainLabel(tr("Sources"), TextRole::Strong));
        column_->addWidget(sources_ = plainLabel({}, TextRole::Caption));
        sources_->setObjectName("sources");
        sources_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        sources_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    column_->addWidget(new QWidget, 1);
    refresh();
}

void PartSheet::refresh() {
    std::ranges::for_each(forms_, &Form::refresh);
    if (const Part* part = sources_ ? findById(store_.stock().parts, ids_.front()) : nullptr) {
        sources_->setText(sourcesOf(*part));
    }
}

} // namespace millrace
