#pragma once

#include "core/campaign/roster/make_up.h"

#include <QWidget>

class QLabel;

namespace muster {

class PartsList;
class Picture;
class Tiles;

/// The side panel of a formation or a side: its totals, its arms, how good its units are, and who will rise.
class FormationSummary : public QWidget {
    Q_OBJECT

public:
    explicit FormationSummary(QWidget* parent = nullptr);

    void present(const Campaign& campaign, NodeId top);

private:
    void showRemarks(const MakeUp& makeUp, const QStringList& losses);
    void showArms(const MakeUp& makeUp, const QColor& colour);
    void showSpread(const Campaign& campaign, const MakeUp& makeUp, const QColor& colour);
    void showRising(const Campaign& campaign, const MakeUp& makeUp);

    struct ArmRow {
        Picture* symbol;
        QLabel* name;
        QLabel* units;
        QLabel* men;
    };

    Tiles* tiles_;
    QLabel* unknown_;
    std::map<Arm, ArmRow> arms_;
    QLabel* spreadTitle_;
    Picture* spread_;
    QLabel* risingTitle_;
    QLabel* rising_;
    PartsList* parts_;
};

} // namespace muster
