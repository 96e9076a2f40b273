#pragma once

#include "core/design/catalog_snapshot.h"
#include "core/design/part.h"
#include "ui/widgets/page_pieces.h"

namespace millrace {

/// Says which parts the advisor may buy, and opens a list in which to tick them.
class AllowedParts : public QWidget {
    Q_OBJECT

public:
    explicit AllowedParts(const CatalogSnapshot& stock);

    /// `own` are the parts of the design, which are offered beside the stock's.
    void present(const Site& site, const std::vector<Part>& own = {});

signals:
    /// Empty: any.
    void chosen(const QStringList& ids);

private:
    void ask();

    const CatalogSnapshot& stock_;
    QPushButton* button_;
    QStringList allowed_;
    std::vector<Part> offered_;
};

} // namespace millrace
