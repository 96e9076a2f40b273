#pragma once

#include "catalog/contents.h"

#include <QObject>

namespace millrace {

/// The user's catalog while the window is open. Its stock stays at one address, and changes only on the GUI thread.
class CatalogStore : public QObject {
    Q_OBJECT

public:
    /// A damaged file is set aside. Where none can be read, the shipped data stands in.
    explicit CatalogStore(QString path);

    const CatalogContents& contents() const { return contents_; }
    const CatalogSnapshot& stock() const { return contents_.stock; }
    /// What went wrong on opening, for the user; empty if nothing did.
    const QString& trouble() const { return trouble_; }

    Outcome<> change(const CatalogChange& change);

signals:
    void changed();

private:
    void adopt(CatalogContents contents);

    QString path_;
    QString trouble_;
    CatalogContents contents_;
};

} // namespace millrace
