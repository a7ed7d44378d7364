#pragma once

#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QLineEdit;

namespace muster {

/// Everything that can be entered for one node, or for many units at once. Only the fields that the GM
/// changes are stored, so with many units each keeps the rest of its own.
class DetailsDialog : public FormDialog {
    Q_OBJECT

public:
    /// With several nodes, a formation stands for the units under it.
    DetailsDialog(Workspace& workspace, const std::vector<NodeId>& nodes, QWidget* parent);

    /// Starts at the date on which the troops leave or rejoin, with today filled in.
    void proposeLeaving();

private:
    using Read = std::function<QString(const Node&)>;
    using Write = std::function<Outcome<>(Node&, const QString&)>;

    struct Field {
        QWidget* widget = nullptr;
        std::function<QString()> text;
        QString initial;
        Write write;
    };

    /// What all the nodes have, or nothing if they differ.
    std::optional<QString> commonValue(const Read& read) const;
    QLineEdit* addLine(const QString& label, const Read& read, const Write& write,
                       const QString& ifBlank = {}, QLineEdit* line = nullptr);
    void addWords(const QString& label, std::string Node::*words, const QString& ifBlank = {});
    void addChoice(const QString& label, const QStringList& choices, const Read& read, const Write& write);
    void addFlag(const QString& label, bool Node::*flag);
    QLineEdit* addDate(const QString& label, std::optional<Date> Node::*date, const QString& ifBlank);
    void addUnitFields();
    void addTroopsFields(bool detachments);
    void addNotes();
    Outcome<> submit() override;

    Workspace& workspace_;
    Campaign opened_;
    std::vector<NodeId> nodes_;
    std::vector<Field> fields_;
    QStringList notices_;
    QLineEdit* leaves_ = nullptr;
};

} // namespace muster
