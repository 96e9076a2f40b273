#pragma once

#include "core/design/fields.h"

/// Measurements and quotes are drafted apart from the design, and stored once they are whole.
namespace millrace {

/// A number never survives a change of its unit, nor a prediction a change of what was measured.
Outcome<> amendRecord(Measurement& measurement, const Field<Measurement>& field, const QStringList& values);
Outcome<> amendRecord(Quote& quote, const Field<Quote>& field, const QStringList& values);

/// Replaces the entry at `index`, or appends past the end. Fails if a required field is unset.
template <class Record>
Outcome<> storeRecord(std::vector<Record>& records, size_t index, const Record& record);

} // namespace millrace
