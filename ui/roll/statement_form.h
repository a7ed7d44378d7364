#pragma once

#include "core/campaign/battles/battle_requests.h"
#include "core/text/failure.h"

#include <QWidget>

class QLineEdit;

namespace muster {

class ChoiceField;
class RulingFields;

/// What a ruling, an arrival or a spending in the log stated, for the GM to correct (U15).
class StatementForm : public QWidget {
    Q_OBJECT

public:
    StatementForm(const Campaign& campaign, const Battle& battle, int index, QWidget* parent = nullptr);

    /// With `insist`, a field that cannot be read takes the keyboard.
    Outcome<Statement> statement(bool insist) const;

signals:
    void edited();

private:
    void listUnits(const Campaign& campaign, const Battle& battle, const LogEntry& line);
    NodeId chosenUnit() const;
    void showRuling(const Ruling& ruling);

    /// As it stood before the line.
    Battle then_;
    ChoiceField* unit_;
    RulingFields* ruling_ = nullptr;
    /// As the GM last left it. It goes with him from one unit to another.
    Ruling stated_;
    QLineEdit* spent_ = nullptr;
};

} // namespace muster
