#include "app/cli/commands.h"
#include "core/parsing/dates.h"
#include "core/store/backups.h"
#include "core/store/new_file.h"
#include "core/store/salvage/salvage.h"

#include <QDir>
#include <QFileInfo>

namespace muster::cli {
namespace {

Report backupsReport(const QString& file, const std::vector<Backup>& backups) {
    const bool dated =
        std::ranges::any_of(backups, [](const Backup& backup) { return backup.day.has_value(); });
    TextTable table({'>' + Text::tr("No."), dated ? Text::tr("Campaign date") : "", Text::tr("Taken before"),
                     Text::tr("Taken at")});
    QJsonArray list;
    for (const Backup& backup : backups) {
        table.add({toQt(backup.number), backup.day ? formatDate(*backup.day) : "", backup.before,
                   backup.taken.toString("yyyy-MM-dd HH:mm")});
        list << QJsonObject{{"number", backup.number},
                            {"date", toJson(backup.day)},
                            {"before", backup.before},
                            {"taken", backup.taken.toUTC().toString(Qt::ISODate)},
                            {"file", backup.path}};
    }
    return {backups.empty() ? QStringList{Text::tr(
                                  "There are no backups yet. One is taken before each upgrade and import.")}
                            : table.lines(),
            {{"folder", backupFolderOf(QFileInfo(file).absoluteFilePath())}, {"backups", list}}};
}

void addBackups(const Command& program) {
    const Command command =
        program.command("backups", Text::tr("List a campaign's backups, even if it is damaged or gone"),
                        "backups valley.muster");
    const Argument file = command.argument("FILE", Text::tr("The campaign file"));
    command.does([=]() -> Outcome<Report> {
        takeBackupsAlong(file.text());
        const std::vector<Backup> backups = backupsOf(file.text());
        if (backups.empty()) {
            MUSTER_TRY(Document::open(file.text()));
        }
        return backupsReport(file.text(), backups);
    });
}

/// The path of the backup that a number, a name in the backups' folder or a path stands for.
Outcome<QString> findBackup(const QString& file, const QString& text) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    for (const Backup& backup : backupsOf(file)) {
        if (isNumber ? backup.number == number : QFileInfo(backup.path).fileName() == text) {
            return backup.path;
        }
    }
    if (isNumber) {
        return fail(
            formatted(Text::tr("%1 has no backup number %2. “muster-cli backups” lists those that it has."),
                      QDir::toNativeSeparators(file), number));
    }
    return text;
}

Outcome<Report> recoverInto(const QString& path, const QString& backup, const QStringList& warnings = {}) {
    MUSTER_TRY(recoverBackup(backup, path));
    return Report{{formatted(Text::tr("Recovered the backup as %1."), QDir::toNativeSeparators(path))},
                  {{"file", path}, {"backup", backup}},
                  warnings};
}

void addRestore(const Command& program) {
    const Command command = program.command(
        "restore", Text::tr("Go back to a backup; a file that will not open is recovered beside itself"),
        "restore valley.muster 12");
    const Argument file = command.argument("FILE", Text::tr("The campaign file"));
    const Argument chosen =
        command.argument("BACKUP", Text::tr("A number from `backups`, or a backup's path"));
    const Argument output =
        command.option("-o,--output", "OUT", Text::tr("Make this new file instead, and leave FILE alone"));
    command.does([=]() -> Outcome<Report> {
        takeBackupsAlong(file.text());
        MUSTER_LET(backup, findBackup(file.text(), chosen.text()));
        if (output.isGiven()) {
            return recoverInto(output.text(), backup);
        }
        const auto document = Document::open(file.text());
        if (!document && document.error().fileFault) {
            return recoverInto(recoveryPathFor(file.text()), backup, {document.error().message});
        }
        MUSTER_TRY(document);
        MUSTER_LET(applied, (*document)->restore(backup));
        Report report{
            {applied.changed
                 ? Text::tr("Restored. The campaign as it stood has been backed up, and undo returns to it.")
                 : Text::tr("The campaign is already the same as that backup.")},
            {{"file", (*document)->path()}, {"backup", backup}}};
        report.add(applied, (*document)->campaign());
        return report;
    });
}

void addSalvage(const Command& program) {
    const Command command = program.command(
        "salvage", Text::tr("Make a sound campaign from all that can be read of a damaged one"),
        "salvage valley.muster -o valley-saved.muster");
    const Argument file = command.argument("FILE", Text::tr("The damaged file, which is left alone"));
    const Argument output =
        command.option("-o,--output", "OUT", Text::tr("The file to make; it must not exist")).required();
    command.does([=]() -> Outcome<Report> {
        MUSTER_LET(saved, salvage(file.text()));
        MUSTER_TRY(writeNewFile(output.text(), saved.campaign));
        const SalvageNotes& notes = saved.notes;
        return Report{QStringList{formatted(Text::tr("Made %1. %2"), QDir::toNativeSeparators(output.text()),
                                            saved.summary())} +
                          notes.lines(),
                      {{"file", output.text()},
                       {"dropped", QJsonArray::fromStringList(notes.dropped)},
                       {"unvouched", QJsonArray::fromStringList(notes.unvouched)}}};
    });
}

void addCopy(const Command& program) {
    const Command command = program.fileCommand("copy", Text::tr("Save a verified copy of a campaign"),
                                                "copy valley.muster valley-january.muster");
    const Argument output = command.argument("OUT", Text::tr("The file to make; it must not exist"));
    command.does([=](Document& document) -> Outcome<Report> {
        MUSTER_TRY(document.saveCopy(output.text()));
        return Report{{formatted(Text::tr("Saved a copy as %1."), QDir::toNativeSeparators(output.text()))},
                      {{"file", output.text()}}};
    });
}

} // namespace

void addBackupCommands(const Command& program) {
    addBackups(program);
    addRestore(program);
    addSalvage(program);
    addCopy(program);
}

} // namespace muster::cli
