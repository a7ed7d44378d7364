#pragma once

#include "ui/common/in_place.h"
#include "ui/upgrade/roll_call_model.h"

#include <QTableView>

class QLabel;

namespace muster {

class ChoiceField;
class MessageBar;

/// The part of the evening's preview that lists the officers who will roll. It is hidden while none is rated.
class RollCall : public QWidget {
    Q_OBJECT

public:
    explicit RollCall(MessageBar& messages, QWidget* parent = nullptr);

    /// As for RollCallModel.
    void present(const Campaign& before, const Campaign& after, const Evening& evening);

    /// Stores the dice that are being typed, and adds an officer who has been chosen. False if they are
    /// refused.
    bool finishTyping();
    const std::map<OfficerDay, RollOrder>& orders() const { return model_->orders(); }

signals:
    /// Enter was pressed on the last officer.
    void finished();

private:
    void showCount();

    RollCallModel* model_;
    QLabel* count_;
    InPlace<QTableView>* table_;
    QWidget* card_;
    QLabel* diceOrder_;
    ChoiceField* others_;
};

} // namespace muster
