#pragma once

#include "ui/common/workspace.h"
#include "ui/paper/report_files.h"

#include <QDialog>
#include <QTimer>

class QPushButton;
class QTabBar;

namespace muster {

class MessageBar;
class ReportChoices;
class ReportPreview;

/// Previews a report for each of its readers, and copies or saves it. For a reader who is not the GM, it
/// shows only his own and the public one.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Workspace& workspace, QWidget* parent);

    void select(const reports::Subject& subject);

    /// The one on show.
    void saveAs(const QString& path);
    /// Each player's, or else each side's, and the public one. It asks first if that would replace any file.
    void saveAllIn(const QString& folder);

    void done(int result) override;

private:
    void arrange();
    void listReaders();
    Audience reader() const;
    void turnToThePublic();
    void preview();
    /// Takes in what is still being typed, and gives whether there is a report.
    bool catchUp();
    void copyForMail();
    void copyForForum();
    void copyForDiscord();
    void labelButtons();
    void reportCopied(const QString& where);
    void chooseFile();
    void chooseFolder();
    void writeAllIn(const QString& folder);
    void showSaved(const Outcome<paper::SavedReports>& saved);

    Workspace& workspace_;
    Audience viewer_;
    std::vector<Audience> readers_;
    ReportChoices* choices_;
    QTabBar* tabs_;
    MessageBar* disclosure_;
    ReportPreview* preview_;
    MessageBar* messages_;
    QPushButton* mailButton_ = nullptr;
    QPushButton* forumButton_ = nullptr;
    QPushButton* saveButton_ = nullptr;
    std::optional<reports::Article> article_;
    /// Empty unless the forum is Discord.
    QStringList discordParts_;
    qsizetype nextPart_ = 0;
    QString folder_;
    QTimer stale_;
};

} // namespace muster
