#pragma once

#include "ui/common/workspace.h"

#include <QWidget>

namespace muster {

class ScoreGrid;

/// The daily grid and its commands. Its actions() are those of the Scores menu.
class ScoreScreen : public QWidget {
    Q_OBJECT

public:
    explicit ScoreScreen(Workspace& workspace, QWidget* parent = nullptr);

    ScoreGrid& grid() const { return *grid_; }

private:
    void openCell();

    Workspace& workspace_;
    ScoreGrid* grid_;
};

} // namespace muster
