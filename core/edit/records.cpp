#include "core/edit/records.h"

#include "core/base/phrase.h"
#include "core/design/records.h"

namespace millrace {

Outcome<> amendRecord(Measurement& measurement, const Field<Measurement>& field, const QStringList& values) {
    const Field<Measurement>& valueField = *findField<Measurement>("value");
    const Measurement before = measurement;
    if (Outcome<> assigned = field.assign(measurement, values); !assigned) {
        return assigned;
    }
    if (measurement.metric != before.metric && !valueField.assign(measurement, valueField.values(before))) {
        measurement.value.reset();
    }
    const auto subject = [](const Measurement& one) {
        return std::tie(one.platform, one.workload, one.metric, one.clients, one.ioSize);
    };
    if (subject(measurement) != subject(before)) {
        measurement.untie();
    }
    return {};
}

Outcome<> amendRecord(Quote& quote, const Field<Quote>& field, const QStringList& values) {
    const Quote before = quote;
    Outcome<> assigned = field.assign(quote, values);
    // A new sum or scope is for the design as it stands now.
    if (quote.covers != before.covers ||
        findField<Quote>("amount")->values(quote) != findField<Quote>("amount")->values(before)) {
        quote.items.clear();
    }
    return assigned;
}

template <class Record>
Outcome<> storeRecord(std::vector<Record>& records, size_t index, const Record& record) {
    for (const Field<Record>& field : fieldsOf<Record>()) {
        if (field.required && field.values(record).isEmpty()) {
            return Failure(phrase("%1 cannot be left empty.", phrase(field.label)));
        }
    }
    if (index < records.size()) {
        records[index] = record;
    } else {
        records.push_back(record);
    }
    return {};
}

template Outcome<> storeRecord(std::vector<Measurement>&, size_t, const Measurement&);
template Outcome<> storeRecord(std::vector<Quote>&, size_t, const Quote&);

} // namespace millrace
