#pragma once

#include "ui/common/screen.h"
#include "ui/common/workspace.h"

#include <QTimer>

namespace muster {

/// A screen that is worked out afresh from the whole of its reader's view. It does no work while it
/// is hidden.
class DerivedScreen : public Screen {
    Q_OBJECT

public:
    explicit DerivedScreen(Workspace& workspace, QWidget* parent = nullptr);

protected:
    virtual void derive() = 0;
    /// Derives now, if it is on show and anything has changed.
    void catchUp();
    Workspace& workspace() const { return workspace_; }

    void showEvent(QShowEvent* event) override;

private:
    Workspace& workspace_;
    QTimer soon_;
    bool stale_ = true;
};

} // namespace muster
