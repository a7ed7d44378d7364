#pragma once

#include "core/store/document.h"
#include "ui/common/workspace.h"
#include "ui/paper/booklet.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPrinter;

namespace muster {

class MessageBar;
class PagePreview;
class PrintOptions;
class SheetChoices;

/// Every kind of page, with a live preview, for a printer or a PDF. It stays open afterwards, since the
/// next side's copy usually follows.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    PrintDialog(Workspace& workspace, QWidget* parent);

    void selectReader(Audience reader);
    /// The roster of that battle's line-up.
    void selectBattle(BattleId battle);
    /// The bulletin of the last closed day.
    void selectBulletin();

    /// What Print does once a printer has been chosen.
    void printOn(QPrinter& printer);

    void done(int result) override;

private:
    void layOutPages();
    /// Lays the pages out if a choice has changed, and gives whether there are any.
    bool catchUp();
    void showPlace();
    void choosePrinter();
    /// Lays the pages out again if the printer would shrink them, and a paper of the dialog's would fit.
    Outcome<> suitPaperOf(QPrinter& printer);
    void choosePdf();
    void savePdf(const paper::Booklet& booklet, const QString& path);

    Workspace& workspace_;
    PrintOptions* options_;
    SheetChoices* sheet_ = nullptr; ///< the GM's alone
    PagePreview* preview_;
    QLabel* place_;
    MessageBar* messages_;
    QPushButton* print_;
    QPushButton* save_;
    QString folder_;      ///< where the last PDF went
    QString shown_;       ///< describes the pages in the preview
    QString printerName_; ///< the last that was used
    QTimer stale_;        ///< runs while the preview is behind the choices
};

} // namespace muster
