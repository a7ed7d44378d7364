#include "core/exchange/importing/import.h"

#include "core/exchange/importing/named_columns.h"
#include "core/exchange/importing/remembered_layout.h"
#include "core/exchange/importing/sheet_choice.h"

namespace muster {

Outcome<ImportPlan> planImport(const Campaign& campaign, const Source& source, const ImportRequest& request) {
    const LayoutHints hints = request.hints.forCampaign(campaign);
    MUSTER_LET(sheet, chooseSheet(source, request.sheet, request.kind, hints));
    MUSTER_LET(layout, guessLayout(*sheet, request.kind, hints));
    if (request.kind == TableKind::Results && hints.columns.empty() && hints.ignored.isEmpty() &&
        !hints.headerLine) {
        layout = rememberedLayout(campaign, *sheet).value_or(layout);
    }
    for (const int line : request.options.skippedLines) {
        if (!std::ranges::binary_search(sheet->rows, line, {}, &SheetRow::line)) {
            return fail(formatted(Text::tr("No row begins on line %1, so none can be left out."), line));
        }
    }
    auto plan = planImport(campaign, *sheet, layout, request.options);
    MUSTER_TRY(plan);
    MUSTER_TRY(plan->check());
    QStringList others;
    for (const Sheet& other : source.sheets) {
        others << (&other == sheet ? QStringList() : QStringList{formatted("“%1”", other.name)});
    }
    if (request.sheet.isEmpty() && !others.isEmpty()) {
        plan->warnings.push_back(
            {formatted(Text::tr("The sheet “%1” is read, and not %2."), sheet->name, listed(others))});
    }
    return plan;
}

Outcome<Imported> applyImport(Document& document, TableKind kind,
                              const std::function<Outcome<ImportPlan>(const Campaign&)>& plan,
                              Progress* progress) {
    Imported imported;
    auto applied = withinMemory([&] {
        return document.apply(kind == TableKind::Roster     ? Text::tr("Import roster")
                              : kind == TableKind::Scores   ? Text::tr("Import scores")
                              : kind == TableKind::Officers ? Text::tr("Import officers")
                                                            : Text::tr("Import results"),
                              [&](Campaign& campaign) -> Outcome<> {
                                  MUSTER_LET(planned, plan(campaign));
                                  MUSTER_TRY(planned.check());
                                  imported.plan = std::move(planned);
                                  campaign = imported.plan.after;
                                  return {};
                              },
                              {.backUp = true, .progress = progress});
    });
    MUSTER_TRY(applied);
    imported.applied = std::move(*applied);
    return imported;
}

} // namespace muster
