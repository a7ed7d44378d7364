#pragma once

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace muster {

/// Its path. Empty unless the drag holds one file of this computer, and nothing else.
inline QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace muster
