#include "core/store/file_failures.h"

namespace muster {

tl::unexpected<Failure> damagedFile(const QString& path) {
    return failureAt(path, Text::tr("The file is damaged or cut short. It has been left as it is."));
}

tl::unexpected<Failure> foreignFile(const QString& path) {
    return failureAt(path, Text::tr("This is not a Muster campaign file."));
}

tl::unexpected<Failure> readOnlyFile(const QString& path) {
    return failureAt(path, Text::tr("The file or its folder is read-only, so nothing was stored."));
}

tl::unexpected<Failure> unreadableFile(const QString& path) {
    return failureAt(path, Text::tr("The file cannot be opened. Check its permissions, and its folder's."));
}

} // namespace muster
