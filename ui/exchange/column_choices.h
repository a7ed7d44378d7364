#pragma once

#include "core/exchange/importing/import_plan.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QLabel;

namespace muster {

/// Each column of a table, with a choice of what to read it as.
class ColumnChoices : public QScrollArea {
    Q_OBJECT

public:
    explicit ColumnChoices(QWidget* parent = nullptr);

    void setColumns(const Sheet& sheet, const Layout& layout, const Campaign& campaign);
    /// Says under each column that is not read why it is not, and asks who may see one that is kept.
    void showAccount(const ImportPlan& plan);
    /// The kept columns that a unit's side may see.
    std::set<int> forSide() const;
    const Layout& columns() const { return layout_; }
    /// Whether the columns that have no other meaning become columns of the campaign's own.
    void setKept(const Sheet& sheet, const Campaign& campaign, bool keep);

    void goTo(int column);

signals:
    void changed();

private:
    void showMeanings();

    Layout layout_;
    /// What each choice offers after "(not used)".
    std::vector<ColumnUse> meanings_;
    std::vector<QComboBox*> choices_;
    std::vector<QLabel*> reasons_;
    std::vector<QCheckBox*> gmOnly_;
};

} // namespace muster
