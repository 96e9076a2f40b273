#pragma once

#include "core/report/proposal.h"
#include "ui/print/office/package.h"

#include <QSizeF>

/// The documents from which pandoc takes the look: the firm's template made fit for it, or else Millrace's own.
namespace millrace::report {

struct WordReference {
    OfficePackage package;
    QSizeF column;                ///< Inside the margins, in pixels of 1/96 inch.
    QString contentsStyle;        ///< The id of "toc 1".
    bool numbersHeadings = false; ///< Its heading style does, so no number is to be typed.
};

Outcome<WordReference> wordReference(const Proposal& proposal, const QString& firmsTemplate);

struct SlideReference {
    OfficePackage package;
    std::map<QString, QString> layoutNames; ///< By part: the firm's own names, which pandoc cannot work with.

    void restoreNamesIn(OfficePackage& deck) const;
};

Outcome<SlideReference> slideReference(const QString& firmsTemplate);

/// It fails unless the file has the part `main`. `program` names what would have made it.
Outcome<OfficePackage> loadTemplate(const QString& path, const QString& main, const QString& program);

/// Gives pandoc's usual theme Millrace's accent.
void setAccent(QByteArray& theme);

} // namespace millrace::report
