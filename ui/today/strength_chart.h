#pragma once

#include "core/campaign/scores/trends.h"
#include "ui/paper/step_chart.h"

#include <QWidget>

namespace muster {

struct StrengthLine {
    QString name;
    QColor colour;
    std::vector<StrengthStep> steps; ///< not empty, and from the first day
};

/// Each side's men, day by day, with its name at the end of its line. Pointing at a day gives its figures.
class StrengthChart : public QWidget {
    Q_OBJECT

public:
    explicit StrengthChart(QWidget* parent = nullptr);

    void present(std::vector<StrengthLine> lines, Date first, Date last);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    paper::PlacedChart placedChart() const;
    QString figuresOn(Date day) const;

    std::vector<StrengthLine> lines_;
    Date first_;
    Date last_;
};

} // namespace muster
