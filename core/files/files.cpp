#include "core/files/files.h"

#include "core/files/held_files.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace muster {
namespace {

tl::unexpected<Failure> cannotWrite(const QString& path, QString cause) {
    // Windows ends its own messages with a full stop.
    if (cause.endsWith('.')) {
        cause.chop(1);
    }
    return fail(formatted(Text::tr("%1 cannot be written: %2."), QDir::toNativeSeparators(path), cause));
}

/// A full network drive or a failing stick may say so only now. Some file systems cannot sync at all.
bool syncToDisk(const QFileDevice& file) {
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    return ::fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
}

Outcome<> replaceFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return cannotWrite(path, file.errorString());
    }
    // QSaveFile takes no notice if its own flush or sync fails, and gives no cause for a short write.
    if (file.write(bytes) != bytes.size() || !file.flush() || !syncToDisk(file)) {
        return cannotWrite(path, Text::tr("the disk is full, or could not be written"));
    }
    if (!file.commit()) {
        return cannotWrite(path, file.errorString());
    }
    return {};
}

} // namespace

tl::unexpected<Failure> failureAt(const QString& path, const QString& cause) {
    return failAt(QDir::toNativeSeparators(path), cause);
}

QString fitForFileName(const QString& name, qsizetype longest) {
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\p{C}])");
    static const QRegularExpression atEitherEnd("^[. ]+|[. ]+$");
    // To Windows these are devices, whatever follows a full stop.
    static const QRegularExpression device(
        R"(^(con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[0-9¹²³])( ?\.[. ]*|$))",
        QRegularExpression::CaseInsensitiveOption);
    QString stem = name.left(longest);
    // File systems count bytes, and allow 255: this leaves room for an ending and a temporary suffix.
    constexpr qsizetype mostBytes = 160;
    while (!stem.isEmpty() && (stem.back().isHighSurrogate() || stem.toUtf8().size() > mostBytes)) {
        stem.chop(1);
    }
    stem = stem.replace(forbidden, " ").simplified().remove(atEitherEnd);
    const QRegularExpressionMatch reserved = device.match(stem);
    if (!reserved.hasMatch()) {
        return stem;
    }
    const QString rest = stem.sliced(reserved.capturedEnd());
    return rest.isEmpty() ? QString() : reserved.captured(1) + ' ' + rest;
}

bool isDatabase(const QByteArray& bytes) {
    return bytes.startsWith("SQLite format 3");
}

Outcome<> writeWholeFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly) || !write(buffer)) {
        return cannotWrite(path, Text::tr("its contents could not be made"));
    }
    return writeWholeFile(path, buffer.data());
}

Outcome<> writeWholeFile(const QString& path, const QByteArray& bytes) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) {
        return cannotWrite(path, target.isDir() ? Text::tr("it is a folder")
                                                : Text::tr("it is not an ordinary file"));
    }
    if (target.exists()) {
        QFile old(path);
        if (!openToRead(old)) {
            return cannotWrite(path, old.errorString());
        }
        // By its content, so that no link or other spelling of the path gets round it.
        if (isDatabase(old.read(100))) {
            return cannotWrite(path, Text::tr("it is a campaign file. Choose another name"));
        }
    }
    Outcome<> written;
    retryWhileHeld([&] {
        written = replaceFile(path, bytes);
        return written || !target.dir().exists();
    });
    return written;
}

} // namespace muster
