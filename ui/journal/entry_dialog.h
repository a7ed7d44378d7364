#pragma once

#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QPlainTextEdit;

namespace muster {

class ChoiceField;
class DateField;

/// Writes a journal entry, or changes one.
class JournalEntryDialog : public FormDialog {
    Q_OBJECT

public:
    JournalEntryDialog(Workspace& workspace, const std::optional<JournalEntry>& entry, QWidget* parent);

signals:
    void stored(muster::JournalId id);

private:
    QString whereItGoes() const;
    Outcome<> submit() override;

    Workspace& workspace_;
    std::optional<JournalEntry> shown_;
    std::vector<Node> sides_;
    std::vector<Player> players_;
    QPlainTextEdit* text_;
    ChoiceField* readers_;
    DateField* day_;
};

} // namespace muster
