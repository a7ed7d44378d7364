#pragma once

#include "ui/common/workspace.h"

#include <QPlainTextEdit>

namespace muster {

/// The GM's log of the battle on show, the latest line last.
class LogView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LogView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow(const Change& change);
    void restart();
    void catchUp();

    Workspace& workspace_;
    std::size_t written_ = 0;
};

} // namespace muster
