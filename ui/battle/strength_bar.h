#pragma once

#include "core/campaign/battles/balance.h"

#include <QWidget>

namespace muster {

/// U20: a side's UE out of what it began with, and a mark at its break point. Hidden until it is given one.
class StrengthBar : public QWidget {
public:
    explicit StrengthBar(const QColor& colour);

    void present(const SideStrength& side, int breakPoint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor colour_;
    double share_ = 0;
    int breakPoint_ = 0;
};

} // namespace muster
