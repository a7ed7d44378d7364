#include "core/samples/sample_steps.h"

#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_rolls.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/results.h"
#include "core/exchange/importing/import.h"
#include "core/exchange/reading/source.h"
#include "core/fields/column_edits.h"
#include "core/fields/column_json.h"
#include "core/parsing/numbers.h"
#include "core/parsing/officer_text.h"
#include "core/parsing/roll_request.h"

#include <QJsonDocument>

#include <map>

namespace muster {
namespace {

class SampleStep {
public:
    SampleStep(Campaign& campaign, QStringList words) : campaign_(campaign), words_(std::move(words)) {}

    Outcome<> make() {
        static const std::map<QString, Outcome<> (SampleStep::*)()> edits{
            {"file", &SampleStep::importFile},        {"table", &SampleStep::importTable},
            {"results", &SampleStep::importResults},  {"column", &SampleStep::addColumn},
            {"colour", &SampleStep::colourSide},      {"spend", &SampleStep::spendCounter},
            {"transfer", &SampleStep::transferUnit},  {"player", &SampleStep::addPlayer},
            {"journal", &SampleStep::writeJournal},   {"rate", &SampleStep::rateEveryone},
            {"dice", &SampleStep::giveDice},          {"fall", &SampleStep::fellOfficer},
            {"return", &SampleStep::returnOfficer},   {"command", &SampleStep::giveCommand},
            {"promote", &SampleStep::promoteOfficer}, {"battle", &SampleStep::openBattle},
            {"move", &SampleStep::playMove},          {"victory", &SampleStep::winBattle},
            {"stands", &SampleStep::giveStands},      {"reserve", &SampleStep::holdBack},
            {"verdict", &SampleStep::giveVerdict}};
        return (this->*edits.at(word(0)))();
    }

private:
    QString word(int place) const { return words_.value(place); }
    Date today() const { return campaign_.today(); }
    Outcome<NodeId> nodeAt(int place) const { return NodeFinder(campaign_.roster).find(word(place)); }
    Outcome<OfficerId> officerAt(int place) const { return findOfficer(campaign_, word(place), today()); }

    TableKind tableKind() const {
        return word(1) == "roster"   ? TableKind::Roster
               : word(1) == "scores" ? TableKind::Scores
                                     : TableKind::Officers;
    }

    Outcome<> take(const Outcome<Source>& source, const ImportRequest& request) {
        MUSTER_TRY(source);
        MUSTER_LET(plan, planImport(campaign_, *source, request));
        campaign_ = plan.after;
        return {};
    }

    Outcome<> importFile() { return take(readSourceFile(":/samples/" + word(2)), {tableKind()}); }
    Outcome<> importTable() { return take(readPastedSource(word(2)), {tableKind()}); }

    Outcome<> importResults() {
        ImportRequest request{TableKind::Results};
        request.options.action = {today(), word(1).toStdString()};
        return take(readPastedSource(word(2)), request);
    }

    Outcome<> giveVerdict() {
        MUSTER_LET(winner, word(2) == "draw" ? NodeId{} : nodeAt(2));
        return asOutcome(setEnding(campaign_, {today(), word(1).toStdString()},
                                   winner == NodeId{} ? Ending{.draw = true} : Ending{winner}));
    }

    Outcome<> addColumn() {
        MUSTER_LET(column, columnFromJson(QJsonDocument::fromJson(word(1).toUtf8()).object()));
        MUSTER_TRY(addOwnColumn(campaign_, column));
        return {};
    }

    Outcome<> colourSide() {
        MUSTER_LET(side, nodeAt(1));
        return asOutcome(
            alterNode(campaign_, side, [&](Node& node) { node.colour = word(2).toStdString(); }));
    }

    Outcome<> spendCounter() {
        MUSTER_LET(unit, nodeAt(1));
        MUSTER_LET(amount, parseCount(word(3)));
        const auto counters = countersOf(campaign_);
        const auto counter = std::ranges::find(counters, word(2).toStdString(), &OwnColumn::name);
        const ColumnId column = counter == counters.end() ? ColumnId{} : (*counter)->id;
        return asOutcome(
            spend(campaign_, {.node = unit, .date = today(), .column = column, .spent = amount}));
    }

    Outcome<> transferUnit() {
        MUSTER_LET(unit, nodeAt(1));
        MUSTER_LET(formation, nodeAt(2));
        return asOutcome(transferNodes(campaign_, {unit}, formation, today()));
    }

    Outcome<> addPlayer() {
        std::set<NodeId> commands;
        for (int at = 2; !word(at).isEmpty(); ++at) {
            MUSTER_LET(command, nodeAt(at));
            commands.insert(command);
        }
        return asOutcome(setPlayer(campaign_, word(1).toStdString(), commands).map([](PlayerId) {}));
    }

    Outcome<> writeJournal() {
        Readers readers = word(1) == "everyone" ? Readers::all() : Readers::gameMaster();
        if (word(1) != "everyone" && word(1) != "gm") {
            MUSTER_LET(side, nodeAt(1));
            readers = Readers::ofSide(side);
        }
        MUSTER_TRY(
            addJournalEntry(campaign_, {.date = today(), .readers = readers, .text = word(2).toStdString()}));
        return {};
    }

    Outcome<> rateEveryone() {
        MUSTER_TRY(rateCommanders(campaign_, rosterRoot));
        return {};
    }

    Outcome<> giveDice() {
        MUSTER_LET(officer, officerAt(1));
        MUSTER_LET(dice, parseEveningDice(campaign_.rules.officers, word(2)));
        return asOutcome(addRoll(campaign_, officer, today(), dice));
    }

    Outcome<> fellOfficer() {
        MUSTER_LET(officer, officerAt(1));
        MUSTER_LET(fate, parseFate(campaign_.rules.officers, word(2)));
        MUSTER_TRY(recordFall(campaign_, {.officer = officer, .date = today(), .fate = fate}));
        return {};
    }

    Outcome<> returnOfficer() {
        MUSTER_LET(officer, officerAt(1));
        return asOutcome(recordReturn(campaign_, officer, today()));
    }

    Outcome<> giveCommand() {
        MUSTER_LET(post, nodeAt(1));
        if (const auto known = officerAt(2)) {
            return asOutcome(appoint(campaign_, *known, post, today()));
        }
        MUSTER_TRY(addOfficer(campaign_, {.name = word(2).toStdString(), .post = post}));
        return {};
    }

    Outcome<> promoteOfficer() {
        MUSTER_LET(from, nodeAt(1));
        MUSTER_LET(to, nodeAt(2));
        MUSTER_TRY(promote(campaign_, from, to, today()));
        return {};
    }

    Outcome<> openBattle() {
        BattlePlan plan{.name = word(1).toStdString()};
        for (int place = 2; place < words_.size(); ++place) {
            MUSTER_LET(unit, nodeAt(place));
            plan.units.push_back(unit);
        }
        MUSTER_TRY(startBattle(campaign_, plan));
        return {};
    }

    Outcome<> giveStands() {
        MUSTER_LET(top, nodeAt(1));
        return asOutcome(setMenPerStand(campaign_, top, word(2).toInt()));
    }

    Outcome<> holdBack() {
        MUSTER_LET(battle, soleOpenBattle(campaign_));
        MUSTER_LET(top, nodeAt(1));
        return asOutcome(holdInReserve(campaign_, battle, top, word(2).toInt()));
    }

    Outcome<> playLine(BattleId battle, const RollLine& line) {
        if (line.fault) {
            return fail(line.fault->message);
        }
        const LineRequest asked = requestOf(line, campaign_, battle, HeldPositions::MustBeTyped);
        return asked.fault ? fail(asked.fault->message) : asOutcome(play(campaign_, battle, asked.request));
    }

    Outcome<> playMove() {
        MUSTER_LET(battle, soleOpenBattle(campaign_));
        const RollLineReader reader(campaign_);
        for (const QString& line : words_.mid(1)) {
            MUSTER_TRY(at(line, playLine(battle, reader.read(line))));
        }
        return asOutcome(endMove(campaign_, battle));
    }

    Outcome<> winBattle() {
        MUSTER_LET(battle, soleOpenBattle(campaign_));
        MUSTER_LET(side, nodeAt(1));
        return asOutcome(endBattle(campaign_, battle, proposeReturns(*campaign_.battles.find(battle)), {},
                                   {.winner = side, .published = true}));
    }

    Campaign& campaign_;
    QStringList words_;
};

} // namespace

Outcome<> playSampleStep(Campaign& campaign, const QStringList& words) {
    return SampleStep(campaign, words).make();
}

} // namespace muster
