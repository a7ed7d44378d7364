#pragma once

#include "ui/common/cell_clipboard.h"
#include "ui/common/in_place.h"
#include "ui/officers/officer_model.h"

#include <QTableView>

namespace muster {

class OfficerDelegate;

/// The Officers sheet, with its cursor and its clipboard.
class OfficerSheetView : public InPlace<QTableView>, public CellClipboard {
    Q_OBJECT

public:
    explicit OfficerSheetView(Workspace& workspace, QWidget* parent = nullptr);

    const OfficerModel& sheet() const { return *model_; }
    std::optional<OfficerLine> currentLine() const;
    void goTo(OfficerLine line);

signals:
    void cursorChanged();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const QAbstractItemView& table() const override { return *this; }
    void enter(Command command, const CellTexts& texts) override;
    void refuseOverflow() override;
    QModelIndexList targetsAmong(QModelIndexList cells, Command command) const override;
    bool pasteText(const QString& text) override;

    void follow();
    void fitColumns();
    void announceCursor();

    Workspace& workspace_;
    OfficerModel* model_;
    OfficerDelegate* painter_;
    /// Where the cursor was when its row was taken out, as it is in a move.
    std::optional<OfficerLine> lifted_;
};

} // namespace muster
