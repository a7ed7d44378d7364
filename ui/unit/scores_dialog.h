#pragma once

#include "ui/unit/entries_dialog.h"

namespace muster {

/// A cell of the daily grid, opened to its actions and times.
class ScoresDialog : public EntriesDialog {
    Q_OBJECT

public:
    ScoresDialog(Workspace& workspace, NodeId troops, Date day, QWidget* parent);

private:
    void addScore(const Score& score, const QString& figure);
    void addBlankRow() override;
    Outcome<> submit() override;

    Date day_;
    std::vector<Score> stored_; ///< those of the first rows
};

} // namespace muster
