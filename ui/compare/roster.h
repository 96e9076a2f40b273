#pragma once

#include "core/compare/comparison.h"

#include <QObject>
#include <QPointer>

namespace millrace {

class Document;

/// The designs that can be compared (open tabs, saved files, and the alternatives of both) and which are chosen.
class Roster : public QObject {
    Q_OBJECT

public:
    /// Its pointers hold until the next edit; keep the key instead.
    struct Entry {
        QString key;
        QString name;
        const Design* design = nullptr;
        Document* document = nullptr; ///< Which holds it. Null for a file that is not open.
        QString path;
        QString owner; ///< For an alternative: the key of the design that keeps it.
        bool chosen = false;

        /// As `Contender::label`.
        QString label() const;
        bool isTab() const { return document && owner.isEmpty(); }
    };

    /// The stock outlives the roster.
    Roster(const CatalogSnapshot& stock, QObject* parent) : QObject(parent), stock_(stock) {}

    std::vector<Entry> entries() const;
    std::vector<Entry> chosen() const;
    std::optional<Entry> find(const QString& key) const;
    QString keyOf(const Document& document) const;

    /// Lists it until it is destroyed.
    void watch(Document* document);
    /// Reads the file afresh and chooses it; or its tab, if it is open.
    Outcome<> addFile(const QString& path);
    /// Does nothing where six are chosen already.
    void choose(const QString& key, bool wanted);
    /// Makes a first choice: the design with its alternatives, or else the open designs. A choice that has it stays.
    /// Briefs are left out. Returns whether it chose the alternatives.
    bool suggestFor(const Document& current);

    /// Moves the mark among the chosen designs; an empty key clears it. A file that is not open is not written.
    Outcome<> markToday(const QString& key);
    /// One undoable edit of an open design.
    Outcome<> keepOthersIn(const QString& key);
    /// An alternative from its open design, as an undoable edit; or a file from the list.
    Outcome<> remove(const QString& key);
    void openInTab(const QString& key);
    /// Opens a variant, and chooses just the two.
    void duplicate(const QString& key);

signals:
    void changed();
    /// The receiver opens it, and has it watched, before it returns.
    void designWanted(const Design& design);
    void fileWanted(const QString& path);

private:
    struct Tab {
        QString key;
        QPointer<Document> document;
    };
    struct File {
        QString path;
        Design design;
    };

    size_t placeAmongAlternatives(const Entry& entry) const;
    Outcome<> setToday(const Entry& entry, bool today);

    const CatalogSnapshot& stock_;
    std::vector<Tab> tabs_;
    std::vector<File> files_;
    QStringList chosen_; ///< May hold keys that are gone, and that an undo brings back.
};

} // namespace millrace
