#include "ui/compare/roster.h"

#include "core/compare/alternatives.h"
#include "core/design/design_file.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "ui/document/document.h"

#include <QFileInfo>

namespace millrace {
namespace {

QString fileKey(const QString& path) {
    return "file " + path;
}

/// A brief has no storage yet, and so nothing to compare.
bool hasStorage(const Roster::Entry& entry) {
    return !entry.design->platforms.empty();
}

} // namespace

QString Roster::Entry::label() const {
    if (!owner.isEmpty()) {
        return design->title.trimmed().isEmpty() ? name : tr("kept");
    }
    return path.isEmpty() ? name : QFileInfo(path).completeBaseName();
}

std::vector<Roster::Entry> Roster::entries() const {
    std::vector<Entry> all;
    const auto add = [&](const Entry& entry) {
        all.push_back(entry);
        std::map<QString, int> namesakes;
        for (int number = 0; const Design& kept : entry.design->alternatives) {
            ++number;
            // By title, so that a choice outlasts the removal of another alternative.
            all.push_back(
                {.key = QStringList{entry.key, kept.title, QString::number(++namesakes[kept.title])}.join('\n'),
                 .name = kept.title.trimmed().isEmpty() ? tr("Alternative %1").arg(number) : kept.title.simplified(),
                 .design = &kept,
                 .document = entry.document,
                 .path = entry.path,
                 .owner = entry.key});
        }
    };
    for (const auto& [key, document] : tabs_) {
        if (document && document->design() != Design()) {
            add({key, document->displayName(), &document->design(), document, document->path()});
        }
    }
    for (const auto& [path, design] : files_) {
        const QString title = design.title.simplified();
        add({fileKey(path), title.isEmpty() ? QFileInfo(path).completeBaseName() : title, &design, nullptr, path});
    }
    for (size_t count = 0; Entry & entry : all) {
        entry.chosen = chosen_.contains(entry.key) && count++ < mostCompared;
    }
    return all;
}

std::vector<Roster::Entry> Roster::chosen() const {
    std::vector<Entry> all = entries();
    std::erase_if(all, [](const Entry& entry) { return !entry.chosen; });
    return all;
}

std::optional<Roster::Entry> Roster::find(const QString& key) const {
    const std::vector<Entry> all = entries();
    const Entry* found = findBy(all, &Entry::key, key);
    return found ? std::optional(*found) : std::nullopt;
}

QString Roster::keyOf(const Document& document) const {
    const Tab* found = findBy(tabs_, &Tab::document, &document);
    return found ? found->key : QString();
}

void Roster::watch(Document* document) {
    tabs_.push_back({"tab " + QString::number(tabs_.size()), document});
    connect(document, &Document::stateChanged, this, &Roster::changed);
    connect(document, &QObject::destroyed, this, &Roster::changed);
    // The tab takes the place of its file, so that the comparison follows its edits.
    const auto file = std::ranges::find_if(files_, [&](const File& each) {
        return !document->path().isEmpty() && QFileInfo(each.path) == QFileInfo(document->path());
    });
    if (file != files_.end()) {
        for (QString& key : chosen_) {
            if (key.section('\n', 0, 0) == fileKey(file->path)) {
                key.replace(0, fileKey(file->path).size(), tabs_.back().key);
            }
        }
        files_.erase(file);
    }
    emit changed();
}

Outcome<> Roster::addFile(const QString& path) {
    const QFileInfo file(path);
    for (const auto& [key, document] : tabs_) {
        if (document && !document->path().isEmpty() && QFileInfo(document->path()) == file) {
            choose(key, true);
            return {};
        }
    }
    Outcome<Design> design = loadDesign(path, stock_);
    if (!design) {
        return Failure(design.error());
    }
    const QString whole = file.canonicalFilePath();
    if (File* listed = findBy(files_, &File::path, whole)) {
        listed->design = *std::move(design);
    } else {
        files_.push_back({whole, *std::move(design)});
    }
    choose(fileKey(whole), true);
    return {};
}

void Roster::choose(const QString& key, bool wanted) {
    chosen_.removeAll(key);
    if (wanted && chosen().size() < mostCompared) {
        chosen_ << key;
    }
    emit changed();
}

bool Roster::suggestFor(const Document& current) {
    std::optional<Entry> own = find(keyOf(current));
    if (own && !hasStorage(*own)) {
        own.reset();
    }
    if (chosen().size() > 1 && (!own || own->chosen)) {
        return false;
    }
    const bool alternatives = own && !own->design->alternatives.empty();
    if (alternatives || chosen().size() >= mostCompared) {
        chosen_.clear();
    }
    if (own) {
        choose(own->key, true);
    }
    for (const Entry& entry : entries()) {
        if (!entry.chosen && (alternatives ? entry.owner == own->key : entry.isTab() && hasStorage(entry))) {
            choose(entry.key, true);
        }
    }
    return alternatives;
}

size_t Roster::placeAmongAlternatives(const Entry& entry) const {
    return static_cast<size_t>(entry.design - find(entry.owner)->design->alternatives.data());
}

Outcome<> Roster::setToday(const Entry& entry, bool today) {
    const auto place = entry.owner.isEmpty() ? std::nullopt : std::optional(placeAmongAlternatives(entry));
    const auto mark = [&](Design& design) -> Outcome<> {
        (place ? design.alternatives[*place] : design).site->today = today ? std::optional(true) : std::nullopt;
        return {};
    };
    return entry.document ? entry.document->edit(today ? tr("Mark as today's") : tr("Unmark as today's"), mark)
                          : mark(findBy(files_, &File::path, entry.path)->design);
}

Outcome<> Roster::markToday(const QString& key) {
    Outcome<> marked;
    for (const Entry& stale : chosen()) {
        // An edit replaces its design and that design's alternatives, so each is looked up again.
        const std::optional<Entry> entry = find(stale.key);
        if (marked && entry && entry->design->site->today.value_or(false) != (entry->key == key)) {
            marked = setToday(*entry, entry->key == key);
        }
    }
    emit changed();
    return marked;
}

Outcome<> Roster::keepOthersIn(const QString& key) {
    const std::optional<Entry> keeper = find(key);
    if (!keeper || !keeper->isTab()) {
        return Failure(tr("Only an open design can keep alternatives."));
    }
    std::vector<Contender> others;
    for (const Entry& entry : chosen()) {
        if (entry.key != key && entry.owner != key) {
            others.push_back({*entry.design, entry.label()});
        }
    }
    const QStringList names = namesOf(others);
    std::vector<Design> kept;
    kept.reserve(others.size());
    for (qsizetype index = 0; Contender & other : others) {
        other.design.title = names[index++];
        kept.push_back(std::move(other.design));
    }
    return keeper->document->edit(tr("Keep alternatives"),
                                  [&](Design& design) { return keepAlternatives(design, kept); });
}

Outcome<> Roster::remove(const QString& key) {
    const std::optional<Entry> entry = find(key);
    if (entry && entry->document && !entry->owner.isEmpty()) {
        const auto place = static_cast<std::ptrdiff_t>(placeAmongAlternatives(*entry));
        return entry->document->edit(tr("Remove an alternative"), [&](Design& design) -> Outcome<> {
            design.alternatives.erase(design.alternatives.begin() + place);
            return {};
        });
    }
    std::erase_if(files_, [&](const File& file) { return fileKey(file.path) == key; });
    emit changed();
    return {};
}

void Roster::openInTab(const QString& key) {
    const std::optional<Entry> entry = find(key);
    if (!entry || entry->isTab()) {
        return;
    }
    if (entry->owner.isEmpty()) {
        emit fileWanted(entry->path);
        return;
    }
    emit designWanted(Design(*entry->design));
    choose(key, false);
    choose(tabs_.back().key, entry->chosen);
}

void Roster::duplicate(const QString& key) {
    const std::optional<Entry> entry = find(key);
    if (!entry) {
        return;
    }
    emit designWanted(variantOf(*entry->design, entry->name, mapped<QStringList>(entries(), &Entry::name)));
    chosen_ = QStringList{key, tabs_.back().key};
    emit changed();
}

} // namespace millrace
