#pragma once

#include "ui/common/card.h"
#include "ui/roll/roll_picture.h"

class QAbstractButton;
class QLabel;
class QLineEdit;

namespace muster {

class ChipRow;
class DieFaces;

/// One unit of a roll. It changes nothing itself: its signals say what the mouse asked for.
class RollCard : public Card {
    Q_OBJECT

public:
    explicit RollCard(QWidget* parent = nullptr);

    void present(const CardFace& face, const RollPicture& picture);
    const CardFace& face() const { return face_; }
    QLineEdit* casualtiesField() const { return casualties_; }

signals:
    void situationToggled(int index);
    void modifierChosen(int modifier);
    /// An empty face is for Muster to roll.
    void dieChosen(bool forSquare, std::optional<int> face);
    void allyWanted(const QPoint& place);
    void removalWanted();
    void casualtiesEdited();

private:
    QLayout* makeHeading();
    QAbstractButton* makeSum(bool forSquare);
    void showChips(bool rolled);
    void showState(bool rolled);
    void showFaces(bool rolled);
    void takeModifier(int index);
    void takeFace(int face);

    CardFace face_;
    Dice dice_;
    QLabel* name_;
    QLabel* standing_;
    QWidget* pips_ = nullptr;
    QAbstractButton* ally_ = nullptr;
    QAbstractButton* remove_ = nullptr;
    ChipRow* chips_;
    /// The places among the situations of those that have chips.
    std::vector<int> offered_;
    ChipRow* modifiers_;
    DieFaces* faces_;
    QAbstractButton* square_;
    QAbstractButton* sum_;
    QLabel* lost_;
    QLineEdit* casualties_;
    Badge* state_;
};

} // namespace muster
