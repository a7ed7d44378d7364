#pragma once

#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace muster {

class ChoiceField;
class DateField;

/// A dated change of the order of battle (R1 to R3), which says what it will do as it is filled in.
class ReorganiseDialog : public FormDialog {
    Q_OBJECT

protected:
    ReorganiseDialog(Workspace& workspace, const std::vector<NodeId>& nodes, const QString& title,
                     const QString& acceptText, QWidget* parent);

    /// Gives what it did, in a sentence.
    virtual Outcome<QString> change(Campaign& campaign, Date day) = 0;

    void addTargets(const QString& label, const std::function<bool(const Node&)>& offered);
    QLineEdit* addText(const QString& label);
    /// To be called last. `mayBeCorrection` offers "It was always so".
    void addDay(bool mayBeCorrection);

    const Roster& shown() const { return shown_; }
    const std::vector<NodeId>& nodes() const { return nodes_; }
    const Node& first() const { return shown_.at(nodes_.front()); }
    bool isOfFirstsSide(const Node& node) const {
        return shown_.sideOf(node.id).id == shown_.sideOf(first().id).id;
    }
    NodeId target() const;
    bool isCorrection() const;
    void preview();

private:
    Outcome<QString> attempt(Campaign& campaign);

    Outcome<> submit() override;

    Workspace& workspace_;
    Roster shown_;
    std::vector<NodeId> nodes_;
    ChoiceField* targets_ = nullptr;
    DateField* day_;
    QCheckBox* alwaysSo_;
    QLabel* outcome_;
};

class TransferDialog : public ReorganiseDialog {
    Q_OBJECT

public:
    TransferDialog(Workspace& workspace, const std::vector<NodeId>& moving, QWidget* parent);

private:
    Outcome<QString> change(Campaign& campaign, Date day) override;
};

class CommanderDialog : public ReorganiseDialog {
    Q_OBJECT

public:
    CommanderDialog(Workspace& workspace, NodeId node, QWidget* parent);

private:
    Outcome<QString> change(Campaign& campaign, Date day) override;

    QLineEdit* name_;
};

class MergeDialog : public ReorganiseDialog {
    Q_OBJECT

public:
    MergeDialog(Workspace& workspace, NodeId unit, QWidget* parent);

private:
    Outcome<QString> change(Campaign& campaign, Date day) override;
};

class CaptureDialog : public ReorganiseDialog {
    Q_OBJECT

public:
    CaptureDialog(Workspace& workspace, NodeId unit, QWidget* parent);

private:
    Outcome<QString> change(Campaign& campaign, Date day) override;

    QLineEdit* men_ = nullptr;
    ChoiceField* quality_ = nullptr;
    std::vector<std::pair<OwnColumn, QCheckBox*>> kept_;
};

} // namespace muster
