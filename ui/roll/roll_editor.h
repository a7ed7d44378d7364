#pragma once

#include "ui/roll/roll_preview.h"

#include <QWidget>

class QButtonGroup;
class QHBoxLayout;
class QLabel;

namespace muster {

class ChipRow;
class RollBoard;
class RollCard;
class RollEntry;

/// A roll's line, with the cards that show what it means. The line is all that it remembers: whatever the
/// mouse does on a card is written into the line, and read from there.
class RollEditor : public QWidget {
    Q_OBJECT

public:
    /// Its keys belong to `window`.
    explicit RollEditor(QWidget* window);

    /// `resting` is shown while the line is empty.
    void setScene(const RollScene& scene, const RollPicture& resting);
    const RollScene& scene() const { return scene_; }
    const RollPicture& resting() const { return resting_; }

    RollEntry* entry() const { return entry_; }
    /// The row of the hint, with room at its right.
    QHBoxLayout* hintRow() const { return hintRow_; }
    void setHint(const QString& hint);

    /// Puts the unit of that number on a card: as an opponent if it is of another side than the first, and in
    /// the place of its party unless it `joins` them. One that is on a card already is taken off.
    void pick(const QString& number, bool joins);

    bool isBlank() const;
    /// Whether the line holds casualties that were typed on the cards of the last roll.
    bool holdsLateCasualties() const { return cardsStay_ && !isBlank(); }

    const RollPreview& preview() const { return preview_; }
    /// For Enter. If the line cannot be rolled, says why, and selects what is to be typed again.
    bool insistOnSoundLine();

signals:
    void previewChanged();
    /// Before a kind of roll is chosen or the line is typed in, which takes the last roll off the cards.
    void nextRollBegun();

private:
    QLayout* makeKinds(QWidget* window);
    void serve(RollCard* card);
    void refresh();
    void showCompletions();
    /// Alters the line as it was understood, and writes it out again.
    void rewrite(const std::function<void(RollLine&)>& alter);
    void chooseKind(EventKind kind);
    void chooseUnit(const QPoint& place, NodeId top);
    void toggleSituation(const CardFace& face, int index);
    void takeCasualties();

    RollScene scene_;
    RollPicture resting_;
    std::optional<NamableTroops> namable_;
    std::optional<RollLineReader> reader_;
    RollPreview preview_;
    QHBoxLayout* hintRow_;
    QButtonGroup* kinds_;
    RollEntry* entry_;
    QLabel* hint_;
    ChipRow* completions_;
    RollBoard* board_;
    /// The line holds casualties typed on the cards of the last roll, which stay on show.
    bool cardsStay_ = false;
    bool rewriting_ = false;
};

} // namespace muster
