#pragma once

#include "ui/common/workspace.h"

#include <QTableView>

namespace muster {

class LogModel;

/// The log of the battle on show, the latest line last, as far as the chosen side may know it.
class LogView : public QTableView {
    Q_OBJECT

public:
    explicit LogView(Workspace& workspace, QWidget* parent = nullptr);

    /// The selected line's index in the log. Empty if it is struck, or this is not the GM's log.
    std::optional<int> selectedLine() const;

signals:
    void selectedLineChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow(const Change& change);
    void rewriteFrom(int index);
    void fitRowsInSight();
    void fitRow(int row);
    void showLastLine();

    Workspace& workspace_;
    LogModel* model_;
    /// How many of the model's lines are known to be right.
    int sound_ = 0;
};

} // namespace muster
