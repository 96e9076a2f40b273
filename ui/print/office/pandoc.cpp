#include "ui/print/office/pandoc.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/report/spreadsheet/cell_text.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace millrace::report::pandoc {
namespace {

Outcome<QByteArray> run(const QStringList& arguments, const QByteArray& input = {}, const QString& folder = {}) {
    constexpr int mostMilliseconds = 300'000;
    // An empty folder, so that no reference file or filter of the user's own changes the result.
    const QTemporaryDir nothing;
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start("pandoc", QStringList{"--data-dir", nothing.path()} + arguments);
    if (!process.waitForStarted()) {
        return Failure(phrase("Word and PowerPoint files need the program pandoc, which was not found. Install it with "
                              "“sudo apt install pandoc” or “sudo dnf install pandoc”, or from pandoc.org."));
    }
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(mostMilliseconds) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        return Failure(
            phrase("pandoc failed: %1", QString::fromUtf8(process.readAllStandardError()).simplified().left(300)));
    }
    return process.readAllStandardOutput();
}

Outcome<OfficePackage> packageIn(const Outcome<QByteArray>& output) {
    return output ? OfficePackage::from(*output) : Failure(output.error());
}

QString nameOfPicture(const Pictures& pictures, size_t index) {
    return QString("picture%1.%2").arg(index).arg(pictures[index].startsWith("\x89PNG") ? "png" : "jpeg");
}

QJsonArray rowOf(const std::vector<QJsonArray>& cells, size_t columns) {
    QJsonArray row;
    for (const QJsonArray& cell : cells) {
        row << list(attributes(), node("AlignDefault"), 1, static_cast<int>(cells.size() == 1 ? columns : 1),
                    list(node("Plain", cell)));
    }
    return list(attributes(), row);
}

} // namespace

QJsonObject node(const char* type, const QJsonValue& content) {
    QJsonObject object{{"t", type}};
    object.insert("c", content);
    return object;
}

QJsonArray attributes(const QString& id, const QJsonArray& classes, const QJsonArray& pairs) {
    return list(id, classes, pairs);
}

void extend(QJsonArray& items, const QJsonArray& more) {
    for (const auto& item : more) {
        items.append(item);
    }
}

QJsonArray words(const QString& text) {
    QJsonArray inlines;
    for (const QString& line : printable(text).replace(u'\t', u' ').split(u'\n', Qt::SkipEmptyParts)) {
        if (!inlines.isEmpty()) {
            inlines << node("LineBreak");
        }
        inlines << node("Str", line);
    }
    return inlines;
}

QString signOf(Mark mark) {
    constexpr const char* signs[] = {"", "✓ ", "▲ ", "✕ ", "○ ", "• "};
    return signs[static_cast<size_t>(mark)];
}

QJsonObject image(Pictures& pictures, const QByteArray& file, const QString& description,
                  std::optional<double> inches) {
    pictures.push_back(file);
    const QJsonArray size = inches ? list(list("width", QString::number(*inches, 'f', 2) + "in")) : QJsonArray();
    return node("Image", list(attributes({}, {}, size), words(description),
                              list(nameOfPicture(pictures, pictures.size() - 1), "")));
}

QJsonObject table(const Grid& grid) {
    QJsonArray columns;
    for (const Column& column : grid.columns) {
        columns << list(node(column.numeric ? "AlignRight" : "AlignLeft"), node("ColWidth", column.share));
    }
    QJsonArray rows;
    for (const std::vector<QJsonArray>& row : grid.rows) {
        rows << rowOf(row, grid.columns.size());
    }
    const QJsonArray caption = grid.caption.isEmpty() ? QJsonArray() : list(node("Plain", grid.caption));
    const QJsonArray heading = grid.heading.empty() ? QJsonArray() : list(rowOf(grid.heading, grid.columns.size()));
    return node("Table", list(attributes(), list(QJsonValue(), caption), columns, list(attributes(), heading),
                              list(list(attributes(), 0, QJsonArray(), rows)), list(attributes(), QJsonArray())));
}

Outcome<OfficePackage> usualReference(const QString& format) {
    return packageIn(run({"--print-default-data-file", "reference." + format}));
}

std::map<QString, QString> titlesOf(const Proposal& proposal) {
    return {{"title", proposal.title},
            {"subtitle",
             proposal.customer.isEmpty() ? proposal.kind : phrase("%1 for %2", proposal.kind, proposal.customer)},
            {"author", proposal.author},
            {"date", proposal.revision.isEmpty() ? proposal.date
                                                 : phrase("%1 · Revision: %2", proposal.date, proposal.revision)}};
}

Outcome<OfficePackage> write(const QString& format, const std::map<QString, QString>& meta, const QJsonArray& blocks,
                             const Pictures& pictures, const OfficePackage& reference) {
    // An empty document of its own says which version of the tree this pandoc takes.
    const Outcome<QByteArray> empty = run({"--from", "html", "--to", "json"});
    const QTemporaryDir folder;
    const QString path = folder.filePath("reference." + format);
    const Outcome<QByteArray> zip = empty ? reference.zipped() : empty;
    std::vector<OutputFile> files{{path, zip.value_or(QByteArray())}};
    for (size_t index = 0; index < pictures.size(); ++index) {
        files.push_back({folder.filePath(nameOfPicture(pictures, index)), pictures[index]});
    }
    if (const Outcome<> written = !zip               ? Failure(zip.error())
                                  : folder.isValid() ? writeFiles(files)
                                                     : Failure(folder.errorString());
        !written) {
        return Failure(written.error());
    }
    QJsonObject properties;
    for (const auto& [key, text] : meta) {
        if (!text.isEmpty()) {
            properties[key] = node("MetaInlines", words(text));
        }
    }
    QJsonObject tree = QJsonDocument::fromJson(*empty).object();
    tree["meta"] = properties;
    tree["blocks"] = blocks;
    Outcome<OfficePackage> package =
        packageIn(run({"--from", "json", "--to", format, "--reference-doc", path, "--slide-level=1", "--output", "-"},
                      QJsonDocument(tree).toJson(QJsonDocument::Compact), folder.path()));
    if (package) {
        package->completeFrom(reference); // Pandoc copies only the parts of a template that it knows.
    }
    return package;
}

} // namespace millrace::report::pandoc
