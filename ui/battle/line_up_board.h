#pragma once

#include "core/views/battle_view.h"
#include "ui/common/workspace.h"

#include <QWidget>

#include <array>

class QVBoxLayout;
class QLabel;
class QTableView;

namespace muster {

class LineUpModel;
class StrengthBar;

/// The sides of the battle on show, on either hand of `centre`, as far as the reader may know them. Left and
/// Right cross from one to the next.
class LineUpBoard : public QWidget {
    Q_OBJECT

public:
    LineUpBoard(Workspace& workspace, QWidget* centre, QWidget* parent = nullptr);

    /// Frames the units of these numbers.
    void mark(const QStringList& numbers);

    /// The selected units of the side that last had the keyboard, the current one first.
    std::vector<UnitView> selected() const;

signals:
    void selectionChanged();
    void unitClicked(const QString& number, bool withModifier);
    void menuWanted(const QPoint& place);

protected:
    bool eventFilter(QObject* object, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Side {
        QWidget* card = nullptr;
        QTableView* table = nullptr;
        LineUpModel* model = nullptr;
        QLabel* totals = nullptr;
        StrengthBar* bar = nullptr;
        std::string name;
        /// Only its revealed units are listed.
        bool partlyKnown = false;

        void fitTable() const;
    };

    void rebuild();
    void addSides(const BattleView& view);
    void addSide(const BattleView& view, const std::string& name, std::vector<UnitView> units);
    void follow(const Change& change);
    void showTotals();
    bool holdsKeyboard() const;
    void goTo(qsizetype side, int row);

    Workspace& workspace_;
    QWidget* centre_;
    std::array<QVBoxLayout*, 2> wings_;
    QLabel* nothing_;
    QList<Side> sides_;
    qsizetype active_ = 0;
    /// The number of the unit to select again.
    std::string current_;
    QStringList marked_;
    bool stale_ = true;
};

} // namespace muster
