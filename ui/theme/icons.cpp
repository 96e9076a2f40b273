#include "ui/theme/icons.h"

#include <QFile>
#include <QIcon>
#include <QPainter>
#include <QSvgRenderer>

#include <memory>

namespace millrace {

void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour) {
    thread_local std::map<std::pair<QString, QRgb>, std::unique_ptr<QSvgRenderer>> renderers;
    auto& renderer = renderers[{name, colour.rgb()}];
    if (!renderer) {
        QFile file(":/icons/" + name + ".svg");
        QByteArray source = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        renderer = std::make_unique<QSvgRenderer>(source.replace("currentColor", colour.name().toLatin1()));
    }
    renderer->render(&painter, area);
}

QIcon themedIcon(const QString& name, const QColor& colour) {
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintIcon(painter, name, pixmap.rect(), colour);
    painter.end();
    return pixmap;
}

QString iconOf(Status status) {
    switch (status) {
    case Status::Pass:
        return "pass";
    case Status::Fail:
        return "fail";
    case Status::Marginal:
        return "warn";
    case Status::Unknown:
        break;
    }
    return "unknown";
}

QIcon quietIcon(const QString& name) {
    return themedIcon(name, QColor(0x7b879c));
}

} // namespace millrace
