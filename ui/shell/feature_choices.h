#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

#include <QWidget>

class QCheckBox;

namespace muster {

/// A tick box for each part of Muster that a GM may do without.
class FeatureChoices : public QWidget {
    Q_OBJECT

public:
    explicit FeatureChoices(const Settings& settings, QWidget* parent = nullptr);

    /// A single game has no quality system to choose.
    void setHasCalendar(bool has);
    Status applyTo(Campaign& campaign) const;

private:
    QCheckBox* quality_;
    QCheckBox* tabletop_;
};

} // namespace muster
