#include "tests/support/designs.h"

#include "catalog/catalog.h"
#include "catalog/examples.h"
#include "core/design/design_file.h"
#include "core/design/fields.h"
#include "core/design/site.h"

namespace millrace::test {
namespace {

template <class Value>
Value orAbort(Outcome<Value> outcome) {
    if (!outcome) {
        qFatal("%s", qPrintable(outcome.error()));
    }
    return std::move(outcome).value();
}

} // namespace

Design example(const QString& id) {
    const std::vector<Example> all = examples();
    const Example* found = findById(all, id);
    return orAbort(loadDesign(found ? found->path : id, shippedCatalog()));
}

Design designFrom(const QByteArray& members) {
    return orAbort(readDesign(R"({"format": "millrace-design", "version": 1, )" + members + "}", shippedCatalog()));
}

Design changed(Design design, const std::vector<Change>& changes) {
    for (const Change& change : changes) {
        orAbort(change.element.isEmpty() ? findField<Site>(change.key)->assign(*design.site, change.values)
                                         : applyChange(design, change));
    }
    orAbort(complete(design, shippedCatalog()));
    return design;
}

Check checkIn(const Result& result, const QString& id) {
    const auto found = std::ranges::find(result.checks, id, [](const Check& check) { return keyOf(check.kind); });
    return found == result.checks.end() ? Check{} : *found;
}

} // namespace millrace::test
