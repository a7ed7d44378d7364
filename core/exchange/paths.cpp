#include "core/exchange/paths.h"

#include "core/exchange/sheet.h"

#include <QRegularExpression>

namespace muster {

QString pathStep(QString name) {
    return name.replace('>', "\\>");
}

QStringList splitPath(const QString& path) {
    static const QRegularExpression anyArrow(R"((?<!\\)>)");
    static const QRegularExpression spacedArrow(" > ");
    QStringList steps;
    // After a "<", a ">" with no spaces round it is part of the name.
    for (QString step : path.split(path.contains('<') ? spacedArrow : anyArrow)) {
        if (!isBlank(step)) {
            steps << step.replace("\\>", ">").trimmed();
        }
    }
    return steps;
}

} // namespace muster
