#include "core/store/salvage/mend.h"

#include "core/campaign/checks.h"
#include "core/campaign/consistency.h"
#include "core/campaign/roster/timeline.h"
#include "core/store/salvage/record_names.h"
#include "core/store/salvage/stand_ins.h"

#include <set>

namespace muster {
namespace {

/// The lines of a battle's log close up over any that is lost.
Campaign withLogsClosedUp(const Campaign& campaign) {
    Campaign closed = campaign;
    for (const Battle* battle : campaign.allBattles()) {
        for (std::size_t i = 0; i < battle->log.size(); ++i) {
            if (const LogEntry& line = battle->log[i]; line.index != static_cast<int>(i)) {
                closed.battles.edit(line.battle).log[i].index = static_cast<int>(i);
            }
        }
    }
    return closed;
}

/// The campaign with the rows in it, if that is sound.
Outcome<Campaign> withRows(Campaign campaign, const Change& rows) {
    applyChange(campaign, rows);
    const std::set<NodeId> touched = rows.nodesTouched();
    if (std::ranges::any_of(touched, [&](NodeId id) { return campaign.roster.find(id) == nullptr; })) {
        return fail(Text::tr("What it belongs to is lost."));
    }
    // One node's entries can be judged by themselves, which is quicker and gives the cause.
    if (touched.size() == 1 && !rows.touches<Node>()) {
        MUSTER_TRY(checkConsistency(campaign, *touched.begin()));
    }
    if (!checkName(campaign.settings.name) || !isWellFormed(withLogsClosedUp(campaign))) {
        return fail(Text::tr("It does not fit the rest, or what it belongs to is lost."));
    }
    for (const NodeId id : touched) {
        MUSTER_TRY(checkConsistency(campaign, id));
    }
    return campaign;
}

template <class Record>
Change additionOf(std::span<const Record> records) {
    Change change;
    change.after.of<Record>().assign(records.begin(), records.end());
    return change;
}

/// The stand-in, with each cell of the row that leaves it sound.
Row withSoundCells(Row standIn, const Row& row, const std::function<bool(const Row&)>& isSound) {
    for (qsizetype i = 0; i < row.size(); ++i) {
        // Some cells are sound only together, such as a detachment's kind and its parent.
        for (qsizetype j = i; j < row.size() && standIn[i] != row[i]; ++j) {
            Row trial = standIn;
            trial[i] = row[i];
            trial[j] = row[j];
            standIn = standIn[j] != row[j] && isSound(trial) ? trial : standIn;
        }
    }
    return standIn;
}

/// Puts each node after those above it.
void sortFromTheTop(std::vector<Node>& nodes) {
    std::map<NodeId, NodeId> parents;
    for (const Node& node : nodes) {
        parents[node.id] = node.parent;
    }
    std::ranges::stable_sort(nodes, {}, [&](const Node& node) {
        int depth = 0;
        for (NodeId id = node.id; parents.contains(id) && depth <= maxTreeDepth; id = parents[id]) {
            ++depth;
        }
        return depth;
    });
}

/// A side gives each number out once.
void keepNumbersApart(Campaign& campaign, SalvageNotes& notes) {
    const Roster found = campaign.roster;
    for (const NodeId sideId : found.sides()) {
        Node side = found.at(sideId);
        for (const NodeId id : found.troops(sideId)) {
            side.number = std::max(side.number, found.at(id).number);
        }
        std::set<int> taken;
        for (const NodeId id : found.troops(sideId)) {
            if (Node node = found.at(id); node.number < 1 || !taken.insert(node.number).second) {
                node.number = ++side.number;
                campaign.roster.put(node);
                notes.unvouched << formatted(Text::tr("%1 has a new number, %2."), node.name,
                                             campaign.roster.numberOf(id));
            }
        }
        campaign.roster.put(side);
    }
}

/// Grows a campaign that is sound at every step.
class Mender {
public:
    Mender(Rescued rescued, const Spares& spares, const QString& name, SalvageNotes& notes)
        : waiting_(std::move(rescued)), spares_(spares), notes_(notes),
          campaign_(standInCampaign(waiting_.records, name)) {}

    Campaign mend() {
        sortFromTheTop(waiting_.records.of<Node>());
        // Everything else is judged by these two.
        if (!admitKind<Settings>(Resort::StandIn)) {
            notes_.unvouched << Text::tr("The campaign's name and dates were lost. It now starts with its "
                                         "first entry, and no day is closed.");
        }
        if (!admitKind<Ruleset>(Resort::StandIn)) {
            notes_.unvouched << formatted(Text::tr("The rules were lost, and are now the likeliest, “%1”."),
                                          campaign_.rules.name);
        }
        reserveIds();
        admitAll(Resort::None);
        admitAll(Resort::Spare);
        const Settings withoutStrays = campaign_.settings;
        strays_ = addStraysSide(campaign_);
        admitAll(Resort::StandIn);
        admitWhatLostItsOwner();
        if (Campaign tidy = campaign_; tidy.roster.children(strays_).empty()) {
            tidy.roster.erase(strays_);
            tidy.settings = withoutStrays;
            campaign_ = withRows(tidy, {}).value_or(campaign_);
        }
        RecordKinds::forEach([this]<class Record>() { this->listDropped<Record>(); });
        bringAllToDay(campaign_, campaign_.today());
        keepNumbersApart(campaign_, notes_);
        return withLogsClosedUp(campaign_);
    }

private:
    /// How far to go for a row that is refused.
    enum class Resort { None, Spare, StandIn };

    void reserveIds() {
        const auto raise = [&]<class Record>(auto& last, const std::vector<Record>& records) {
            // No campaign comes near this, and a damaged id beyond it would leave none to give out.
            constexpr decltype(Record::id) highest{2'000'000'000};
            for (const Record& record : records) {
                last = std::max(last, record.id);
            }
            for (const Row& row : waiting_.garbled[Record::table.name]) {
                last = std::max(last, decltype(Record::id){row.front().toInt()});
            }
            last = std::min(last, highest);
        };
        raise(campaign_.settings.lastNode, waiting_.records.of<Node>());
        raise(campaign_.settings.lastOfficer, waiting_.records.of<Officer>());
        raise(campaign_.settings.lastBattle, waiting_.records.of<BattleHeading>());
    }

    /// A player keeps the commands that are left, and an entry for a lost reader becomes the GM's.
    void admitWhatLostItsOwner() {
        for (Player& player : waiting_.records.of<Player>()) {
            std::erase_if(player.commands, [&](NodeId id) { return campaign_.roster.find(id) == nullptr; });
        }
        admitKind<Player>(Resort::None);
        admitKind<JournalEntry>(Resort::None);
        for (JournalEntry& entry : waiting_.records.of<JournalEntry>()) {
            entry.readers = Readers::gameMaster();
            notes_.unvouched << formatted(
                Text::tr("%1: Its reader is lost, so it is now for the game master alone."),
                capitalised(nameOfRecord(campaign_, entry)));
        }
        admitKind<JournalEntry>(Resort::None);
    }

    /// A row may be sound only once a later one is in, as a loss may need the men of a merger.
    void admitAll(Resort resort) {
        for (bool grew = true; std::exchange(grew, false);) {
            RecordKinds::forEach(
                [&, this]<class Record>() { grew = this->admitKind<Record>(resort) || grew; });
        }
    }

    /// Gives whether any was admitted.
    template <class Record>
    bool admitKind(Resort resort) {
        const auto isMended = [&](const Row& row) {
            return resort == Resort::StandIn && admitMended<Record>(row);
        };
        const bool mended = std::erase_if(waiting_.garbled[Rows<Record>::shape().name], isMended) > 0;
        const std::vector<Record> records = std::exchange(waiting_.records.of<Record>(), {});
        admitByHalves<Record>(records, resort);
        return mended || waiting_.records.of<Record>().size() < records.size();
    }

    template <class Record>
    void admitByHalves(std::span<const Record> records, Resort resort) {
        if (records.empty() || admit(additionOf(records))) {
            return;
        }
        if (records.size() > 1) {
            admitByHalves(records.first(records.size() / 2), resort);
            admitByHalves(records.subspan(records.size() / 2), resort);
            return;
        }
        const Row row = Rows<Record>::write(records.front());
        if (!(resort >= Resort::Spare && admitSpare<Record>(row)) &&
            !(resort == Resort::StandIn && admitMended<Record>(row))) {
            waiting_.records.of<Record>().push_back(records.front());
        }
    }

    template <class Record>
    bool admitSpare(const Row& row) {
        const auto spare = spares_.find(keyOfRow(Rows<Record>::shape(), row));
        const auto record = spare != spares_.end() ? Rows<Record>::read(spare->second) : std::nullopt;
        if (!record || !admit(additionOf<Record>({&*record, 1}))) {
            return false;
        }
        notes_.unvouched << noteOfRecall(nameOfRecord(campaign_, *record));
        return true;
    }

    template <class Record>
    bool admitMended(const Row& row) {
        const TableShape& shape = Rows<Record>::shape();
        const auto isSound = [&](const Row& trial) {
            const auto record = Rows<Record>::read(trial);
            return record && withRows(campaign_, additionOf<Record>({&*record, 1}));
        };
        const Row standIn = standInFor(shape, row, campaign_, strays_);
        if (!isSound(standIn)) {
            return false;
        }
        const Row mended = withSoundCells(standIn, row, isSound);
        const Record record = Rows<Record>::read(mended).value();
        for (qsizetype i = 0; i < row.size(); ++i) {
            if (mended[i] != row[i]) {
                notes_.dropped << formatted(Text::tr("“%1” of %2: “%3” does not fit, and has been replaced."),
                                            shape.columns[i], nameOfRecord(campaign_, record),
                                            row[i].toString().simplified().left(60));
            }
        }
        return admit(additionOf<Record>({&record, 1}));
    }

    bool admit(const Change& rows) {
        return withRows(campaign_, rows)
            .map([&](Campaign grown) { campaign_ = std::move(grown); })
            .has_value();
    }

    template <class Record>
    void listDropped() {
        for (const Row& row : waiting_.garbled[Rows<Record>::shape().name]) {
            notes_.dropped << formatted(Text::tr("%1: It holds something that makes no sense."),
                                        capitalised(nameOfRow(Rows<Record>::shape(), row)));
        }
        for (const Record& record : waiting_.records.of<Record>()) {
            const auto refused = withRows(campaign_, additionOf<Record>({&record, 1}));
            notes_.dropped << formatted(Text::tr("%1: %2"), capitalised(nameOfRecord(campaign_, record)),
                                        refused ? Text::tr("It does not fit the rest.")
                                                : refused.error().message);
        }
    }

    Rescued waiting_;
    const Spares& spares_;
    SalvageNotes& notes_;
    Campaign campaign_;
    NodeId strays_{};
};

} // namespace

Campaign soundCampaignOf(Rescued rescued, const Spares& spares, const QString& name, SalvageNotes& notes) {
    // Some rows are sound only together, so those that Muster stored are not judged one by one.
    if (const auto whole = withRows({}, {.after = rescued.records});
        whole && rescued.isAsSealed && rescued.garbled.empty()) {
        return *whole;
    }
    return Mender(std::move(rescued), spares, name, notes).mend();
}

} // namespace muster
