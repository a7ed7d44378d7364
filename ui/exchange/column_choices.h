#pragma once

#include "core/exchange/importing/layout.h"

#include <QScrollArea>

class QComboBox;

namespace muster {

/// Each column of a table, with a choice of what to read it as.
class ColumnChoices : public QScrollArea {
    Q_OBJECT

public:
    explicit ColumnChoices(QWidget* parent = nullptr);

    void setColumns(const Sheet& sheet, const Layout& layout);
    const Layout& columns() const { return layout_; }

signals:
    void changed();

private:
    void showMeanings();

    Layout layout_;
    std::vector<QComboBox*> choices_;
};

} // namespace muster
