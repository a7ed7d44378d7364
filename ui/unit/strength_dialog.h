#pragma once

#include "ui/unit/entries_dialog.h"

namespace muster {

/// A unit's dated losses and reinforcements: those of one day, or all of them.
class StrengthDialog : public EntriesDialog {
    Q_OBJECT

public:
    StrengthDialog(Workspace& workspace, NodeId troops, std::optional<Date> day, QWidget* parent);

private:
    void addChange(const StrengthChange& change);
    void addBlankRow() override;
    Outcome<> submit() override;

    Date day_;
    std::vector<StrengthChange> stored_; ///< those of the first rows
};

} // namespace muster
