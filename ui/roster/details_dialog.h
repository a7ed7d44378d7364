#pragma once

#include "core/fields/roster_fields.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QLineEdit;

namespace muster {

/// Everything that can be entered for one node, or for many units at once: a row for each of rosterFields()
/// that they have. Only the fields that the GM changes are stored, so with many units each keeps the rest of
/// its own.
class DetailsDialog : public FormDialog {
    Q_OBJECT

public:
    /// With several nodes, a formation stands for the units under it.
    DetailsDialog(Workspace& workspace, const std::vector<NodeId>& nodes, QWidget* parent);

    /// Starts at the date on which the troops leave or rejoin, with today filled in.
    void proposeLeaving();

private:
    using Write = std::function<Outcome<>(const Campaign&, Node&, const QString&)>;

    struct Row {
        QWidget* widget = nullptr;
        std::function<QString()> text;
        QString initial;
        Write write;
        int group = 0;
    };

    void addRow(const QString& prompt, QWidget* widget, std::function<QString()> text, Write write);
    void arrangeRows();
    void addWords(const QString& prompt, std::string Node::*words);
    void addField(const RosterField& field);
    /// What all the nodes have, or nothing if they differ.
    std::optional<QString> commonValue(const RosterField& field) const;
    Outcome<> submit() override;

    Workspace& workspace_;
    Campaign opened_;
    std::vector<NodeId> nodes_;
    std::vector<Row> rows_;
    QStringList notices_;
    QLineEdit* leaves_ = nullptr;
};

} // namespace muster
