#pragma once

#include "catalog/contents.h"

#include <QTreeWidget>

namespace millrace {

/// The catalog's parts, to sort by any column and to narrow down.
class PartTable : public QTreeWidget {
    Q_OBJECT

public:
    struct Filter {
        QString words;
        std::optional<Kind> kind;
        bool onlyOwn = false;
    };

    PartTable();

    /// Keeps the order, the selection and the place.
    void present(const CatalogContents& catalog);
    void narrowTo(Filter filter);

    QStringList selectedIds() const;
    void select(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Filter filter_;
};

} // namespace millrace
