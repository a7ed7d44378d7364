#pragma once

#include "ui/common/workspace.h"

#include <QFrame>

class QLabel;

namespace muster {

/// The arithmetic and the outcome of whatever was last added to a battle's log.
class ResultPanel : public QFrame {
    Q_OBJECT

public:
    explicit ResultPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Those of the units in the result that have yet to try to rally.
    const std::vector<NodeId>& owingRally() const { return owingRally_; }

private:
    void follow(const Change& change);
    void present(const QString& arithmetic, const QString& outcome);

    Workspace& workspace_;
    QLabel* arithmetic_;
    QLabel* outcome_;
    std::vector<NodeId> owingRally_;
};

} // namespace muster
