#pragma once

#include "core/views/battle_view.h"
#include "ui/common/workspace.h"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace muster {

/// Whether each roll is seen to fall. It is the GM's choice, for every campaign.
bool diceTumble();
void setDiceTumble(bool tumble);

/// Paints a battle in large type. It is given a view, and so knows no secret.
class TableBoard : public QWidget {
    Q_OBJECT

public:
    explicit TableBoard(QWidget* parent = nullptr);

    /// If the last view was being `watched`, new dice are seen to fall.
    void setView(std::optional<BattleView> view, bool watched);
    bool isTumbling() const { return tumble_.state() == QAbstractAnimation::Running; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The screen is laid out at about 1280 by 720, and then scaled.
    struct Places {
        double scale = 1;
        QRectF title;
        QRectF stage;
        QRectF roster;
    };

    Places places() const;
    void turnToLatestUnits();

    std::optional<BattleView> view_;
    /// The lists keep to it while the dice tumble, so as not to give the result away.
    BattleView previous_;
    /// It stands until the next thing happens.
    QString correction_;
    QVariantAnimation tumble_;
    QTimer pageTurner_;
    int firstPage_ = 0;
    int turns_ = 0;
};

/// A second window, for a projector or a turned monitor, that shows what every player may know.
class TableScreen : public TableBoard {
    Q_OBJECT

public:
    /// It has no parent window, so that it can stay on another monitor while the GM's is minimised.
    explicit TableScreen(Workspace& workspace);

    void toggleFullScreen() { setWindowState(windowState() ^ Qt::WindowFullScreen); }

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh(bool watched);

    Workspace& workspace_;
};

} // namespace muster
