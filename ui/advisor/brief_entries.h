#pragma once

#include "core/advise/brief_form.h"
#include "ui/inspector/entry.h"

#include <QCoreApplication>

namespace millrace {

/// Runs `next` after each value that the entry takes.
Entry then(Entry entry, std::function<void()> next);

/// The questions of the guided form, as entries that keep their values in one set of answers.
class BriefEntries {
    Q_DECLARE_TR_FUNCTIONS(BriefEntries)

public:
    /// The answers and the document outlive the entries.
    BriefEntries(BriefAnswers& answers, const Document& document);

    std::vector<Entry> gpus() const;
    Entry preset() const;
    std::vector<Entry> job() const;
    Entry needs() const;
    Entry media() const;
    /// Its preset first, then its GPU nodes and their number, then its figures.
    std::vector<Entry> otherJob(size_t index) const;
    Entry storageModel() const;
    Entry switchModel() const;
    std::vector<Entry> switches() const;
    Entry serverModel() const;
    std::vector<Entry> site(const QStringList& keys) const;
    /// A question that only the form has: no field of the site or the job.
    Entry own(const char* key) const;

private:
    Entry model(const char* key, std::function<std::vector<const Part*>()> models) const;

    BriefAnswers& answers_;
    const Document& document_;
    const CatalogSnapshot& stock_;
};

} // namespace millrace
