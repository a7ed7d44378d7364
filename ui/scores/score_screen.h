#pragma once

#include "ui/common/screen.h"
#include "ui/scores/grid_clipboard.h"

namespace muster {

/// The daily grid and its commands. Its actions() are those of the Scores menu.
class ScoreScreen : public Screen {
    Q_OBJECT

public:
    explicit ScoreScreen(Workspace& workspace, QWidget* parent = nullptr);

    void cut() override;
    void copy() override;
    void paste() override;
    void goToFirstMatch() override;
    void arriveAt(const Place& place) override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void openCell();

    Workspace& workspace_;
    ScoreGrid* grid_;
    GridClipboard clipboard_;
};

} // namespace muster
