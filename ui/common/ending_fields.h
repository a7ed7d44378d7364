#pragma once

#include "core/campaign/battles/battle.h"
#include "core/campaign/roster/roster.h"

#include <QObject>

class QCheckBox;
class QFormLayout;

namespace muster {

class ChoiceField;

/// U16: a form's rows for who won, and for whether the battle is published.
class EndingFields : public QObject {
    Q_OBJECT

public:
    /// `sides` are those that may have won.
    EndingFields(QFormLayout* form, const Roster& roster, const std::vector<NodeId>& sides,
                 const QString& publishText);

    void present(const Ending& ending);
    Ending ending() const;
    QWidget* winnerField() const;

private:
    std::vector<NodeId> sides_;
    ChoiceField* winner_;
    QCheckBox* publish_;
};

} // namespace muster
