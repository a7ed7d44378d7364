#pragma once

#include "core/entry/roster_paste.h"
#include "ui/common/cell_clipboard.h"
#include "ui/common/workspace.h"

namespace muster {

class RosterView;

/// The roster's cells are also its lines: they can be copied whole, moved, and added by a paste.
class RosterClipboard : public CellClipboard {
public:
    RosterClipboard(Workspace& workspace, RosterView& view) : workspace_(workspace), view_(view) {}

    /// A unit's number stands for its whole line.
    void copy() override;
    /// Lines whose names are cut stay where they are until they are pasted, which moves them with their
    /// records.
    /// Whether a selected cell is a name or a number, which stands for its whole line.
    bool hasNamesSelected() const;
    void cut() override;

private:
    const QAbstractItemView& table() const override;
    void enter(Command command, const CellTexts& texts) override;
    QModelIndexList selectedCells() const override;
    QModelIndexList targetsAmong(QModelIndexList cells, Command command) const override;
    QString textOf(const QModelIndex& cell) const override;
    QModelIndex cellAbove(const QModelIndex& cell) const override;
    bool pasteText(const QString& text) override;

    RosterCell cellAt(const QModelIndex& index) const;
    const Node& nodeAt(const QModelIndex& index) const;
    RosterPaste pasteAtCursor(const QString& text) const;
    void pasteLines(const RosterPaste& paste);
    /// `edit` takes a Campaign& and a QStringList& for notices.
    template <class Edit>
    bool editCells(const QString& name, Edit edit);

    Workspace& workspace_;
    RosterView& view_;
    /// What was last put on the clipboard. The rest holds only while it is still there.
    QString copiedText_;
    CopiedLines copied_;
    std::vector<Node> cutNodes_;
};

} // namespace muster
