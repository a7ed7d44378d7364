#pragma once

#include "core/campaign/campaign.h"
#include "core/exchange/importing/layout.h"
#include "core/exchange/sheet.h"

namespace muster {

struct LayoutHints;

/// A meaning that only some campaigns have for a column: a kind of loss, or a counter spent or left.
struct NamedColumn {
    Field field{};
    QString name;     ///< "killed", "other", "Ammunition spent"
    QStringList keys; ///< of the headings that it goes by
    ColumnId counter{};
    QString counterName;
};

std::vector<NamedColumn> namedColumnsOf(const Campaign& campaign);

/// "Ammunition spent"
QString spentHeading(const OwnColumn& counter);

/// A field's keyword or a NamedColumn's name, as a use that has no column yet.
Outcome<ColumnUse> parseMeaning(TableKind kind, const std::vector<NamedColumn>& named, const QString& text);

/// Gives each free column that counts lost men or a counter its meaning, or else a question.
void guessNamedColumns(Layout& layout, const Sheet& sheet, const LayoutHints& hints);

} // namespace muster
