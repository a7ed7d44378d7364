#pragma once

#include "core/exchange/importing/import_plan.h"
#include "core/exchange/importing/layout_guess.h"
#include "core/store/document.h"

// Importing into a campaign file: whole or not at all, after a backup, as one undo step.
namespace muster {

/// An import that is given all its choices beforehand.
struct ImportRequest {
    TableKind kind = TableKind::Roster;
    QString sheet; ///< if empty, the one that holds such a table
    LayoutHints hints;
    ImportOptions options;
};

/// Fails if the table has any problem.
Outcome<ImportPlan> planImport(const Campaign& campaign, const Source& source, const ImportRequest& request);

struct Imported {
    ImportPlan plan;
    Applied applied;
};

/// Stores what `plan` makes of the latest campaign, unless it has problems.
Outcome<Imported> applyImport(Document& document, TableKind kind,
                              const std::function<Outcome<ImportPlan>(const Campaign&)>& plan,
                              Progress* progress = nullptr);

} // namespace muster
