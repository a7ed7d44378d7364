#include "ui/roll/match_list.h"

#include "core/campaign/standings.h"
#include "core/text/terms.h"
#include "ui/common/plain_text.h"

namespace muster {
namespace {

constexpr std::size_t mostMatchesShown = 200;

} // namespace

MatchList::MatchList(Workspace& workspace, QWidget* parent) : QListWidget(parent), workspace_(workspace) {
    setAccessibleName(tr("Matching units"));
    setFocusPolicy(Qt::NoFocus);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(fontMetrics().horizontalAdvance("W00 2nd Pomeranian Landwehr") + 30);
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit picked(shown_.at(index.row())); });
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.touches<Node>()) {
            index_.reset();
            shown_.clear();
            clear();
        }
    });
}

int MatchList::unlikelihood(NodeId unit, const Purpose& purpose, const Condition* condition) const {
    const Campaign& campaign = workspace_.campaign();
    const auto sameSideAs = [&](std::optional<NodeId> other) {
        return other && campaign.roster.find(*other) != nullptr &&
               campaign.roster.sideOf(*other).id == campaign.roster.sideOf(unit).id;
    };
    const bool wrongSide =
        sameSideAs(purpose.opponent) || (purpose.ally && (!sameSideAs(purpose.ally) || purpose.ally == unit));
    const bool unable = condition != nullptr
                            ? isOutOfBattle(condition->state)
                            : presenceOn(campaign, unit, campaign.today()) != Presence::Present;
    const bool needsNoRally = purpose.kind == EventKind::Rally &&
                              (condition == nullptr || condition->state != UnitState::Retreating);
    return (wrongSide ? 4 : 0) + (unable || needsNoRally ? 2 : 0) + (condition == nullptr ? 1 : 0);
}

std::optional<NodeId> MatchList::search(const QString& typed, const Purpose& purpose) {
    const Roster& roster = workspace_.campaign().roster;
    if (!index_) {
        index_.emplace(roster);
    }
    const Battle* battle = workspace_.battle();
    auto conditions = battle != nullptr && battle->heading.open
                          ? battle->conditions()
                          : std::unordered_map<NodeId, const Condition*>();
    // A unit named exactly comes first even if it cannot act, so that the refusal can say why.
    std::vector<std::pair<std::tuple<bool, int, int, int>, NodeId>> ranked;
    for (const auto& [unit, looseness] : index_->find(typed)) {
        const int doubt = unlikelihood(unit, purpose, conditions[unit]);
        ranked.push_back({{looseness > 0, doubt / 2, looseness, doubt}, unit});
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& match) { return match.first; });
    ranked.resize(std::min(ranked.size(), mostMatchesShown));

    clear();
    shown_.clear();
    for (const auto& [rank, unit] : ranked) {
        shown_.push_back(unit);
        (new QListWidgetItem(numberedName(roster, unit), this))
            ->setToolTip(plainToolTip(pathText(roster, unit)));
    }
    return typed.trimmed().isEmpty() ? std::nullopt : step(1);
}

std::optional<NodeId> MatchList::step(int by) {
    if (shown_.empty()) {
        return std::nullopt;
    }
    setCurrentRow(std::clamp(currentRow() + by, 0, count() - 1));
    return shown_[currentRow()];
}

} // namespace muster
