#include "app/command.h"

#include "catalog/catalog.h"
#include "core/base/phrase.h"
#include "core/present/render.h"

#include <QDate>

#include <iostream>

namespace millrace {

CatalogSnapshot catalogForCommands() {
    Outcome<CatalogSnapshot> stock = openCatalog(userCatalogPath());
    if (!stock) {
        warn(phrase("%1. Using the shipped catalog.", stock.error()));
        return shippedCatalog();
    }
    return *std::move(stock);
}

QCommandLineOption outputOption() {
    return {{"o", "output"}, phrase("The file to write."), "OUT"};
}

Outcome<QString> outputPath(const QCommandLineParser& options) {
    const QString path = options.value("output");
    return path.isEmpty() ? Outcome<QString>(Failure(phrase("name the file to write with -o OUT."))) : path;
}

QCommandLineOption templateOption() {
    return {"template", phrase("The firm's Word or PowerPoint template, for .docx or .pptx."), "FILE"};
}

void warn(const QString& text) {
    std::cerr << phrase("millrace: warning: %1", text).toStdString() << '\n';
}

void printLines(const Messages& lines, const Currency& currency) {
    print(renderEach(lines, {currency}).join(u'\n').toUtf8() + '\n');
}

void print(const QByteArray& text) {
    std::cout.write(text.constData(), text.size());
}

} // namespace millrace
