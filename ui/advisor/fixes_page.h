#pragma once

#include "core/advise/remedies.h"
#include "ui/document/document.h"
#include "ui/widgets/background.h"
#include "ui/widgets/page_pieces.h"

namespace millrace {

/// The fixes that need no purchase, solved in the background.
class FixesPage : public QWidget {
    Q_OBJECT

public:
    explicit FixesPage(const Document& document) : document_(document) {}

    /// `subject` names the design in a sentence, and `action` is the text of each fix's button.
    void present(const Design& design, const QString& subject, const QString& action);
    void say(const QString& text);

signals:
    /// Null while they are unknown.
    void counted(std::optional<int> fixes);
    void chosen(const Fix& fix);

private:
    void list(const std::vector<Remedy>& remedies, const QString& subject, const QString& action);

    const Document& document_;
    QVBoxLayout* column_ = columnIn(this, 0);
    Background background_;
};

} // namespace millrace
