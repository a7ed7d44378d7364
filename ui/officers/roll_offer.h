#pragma once

#include "ui/common/card.h"
#include "ui/common/workspace.h"

class QLabel;
class QPushButton;

namespace muster {

/// O4: a strip that names the officers whose dice a correction has put in question, and offers to settle
/// them. It takes no keyboard, so that the GM can finish his corrections first.
class RollOffer : public Card {
    Q_OBJECT

public:
    explicit RollOffer(Workspace& workspace, QWidget* parent = nullptr);

    /// Those that are still to be settled. They wait unseen while the reader is not the GM.
    const std::vector<RollInQuestion>& rolls() const { return rolls_; }
    void add(const std::vector<RollInQuestion>& rolls);

private:
    void refresh();

    Workspace& workspace_;
    std::vector<RollInQuestion> rolls_;
    QLabel* words_;
    QPushButton* settle_;
};

} // namespace muster
