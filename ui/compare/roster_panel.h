#pragma once

#include "ui/compare/roster.h"
#include "ui/widgets/page_pieces.h"

namespace millrace {

/// The list in which designs are ticked for the comparison.
class RosterPanel : public QFrame {
    Q_OBJECT

public:
    explicit RosterPanel(Roster& roster);

    void refresh();

signals:
    void filesWanted();
    void removalWanted(const QString& key);

private:
    QWidget* rowFor(const Roster::Entry& entry, bool full);

    Roster& roster_;
    QVBoxLayout* rows_;
    std::vector<Roster::Entry> listed_; ///< Only to tell whether the rows would change.
};

} // namespace millrace
