#include "core/reports/sections/news.h"

#include "core/campaign/strength/reconciliation.h"
#include "core/campaign/strength/strength.h"
#include "core/parsing/loss_text.h"
#include "core/reports/writers/phrases.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/wording/event_words.h"
#include "core/wording/explanations.h"
#include "core/wording/loss_words.h"
#include "core/wording/march_lines.h"
#include "core/wording/officer_words.h"

#include <set>

namespace muster::reports {
namespace {

QString qualityStep(const Ruleset& rules, const Experience& before, const Experience& after) {
    return formatted("%1 → %2", qualityName(rules, before.quality), qualityName(rules, after.quality));
}

QString actionsOf(const Campaign& campaign, const Upgrade& upgrade) {
    const Date day = upgrade.score.day;
    return describeServiceDay(campaign, {.day = day, .scores = scoresOn(campaign, upgrade.unit, day)},
                              upgrade.unit);
}

QStringList correctionCells(const Campaign& campaign, const CorrectedUnit& unit) {
    const auto figure = [](std::optional<Points> raw) {
        return raw ? formatPoints(*raw) : Text::tr("no score");
    };
    QStringList days;
    for (const CorrectedUnit::Day& day : unit.days) {
        days << (day.was == day.is ? formatted(Text::tr("%1: still %2, from other actions"),
                                               formatDayAndMonth(day.day), figure(day.is))
                                   : formatted(Text::tr("%1: was %2, now %3"), formatDayAndMonth(day.day),
                                               figure(day.was), figure(day.is)));
    }
    const Points change = unit.after.points - unit.before.points;
    const QString sum =
        formatted(change < Points() ? "%1 − %2 = %3" : "%1 + %2 = %3", formatPoints(unit.before.points),
                  formatPoints(std::max(change, -change)), formatPoints(unit.after.points));
    const QString result = unit.before.quality == unit.after.quality
                               ? describeToNext(campaign.rules, unit.after)
                               : qualityStep(campaign.rules, unit.before, unit.after);
    return {days.join("; "), sum + ", " + result};
}

QStringList correctionCells(const View& view, const StrengthCorrection& correction) {
    const Campaign& campaign = view.campaign();
    const QString what =
        formatted(correction.men < 0 ? Text::tr("%1: %2 fewer present") : Text::tr("%1: %2 more present"),
                  formatDayAndMonth(correction.day), countOfMen(std::abs(correction.men)));
    if (!campaign.roster.at(correction.node).isTroops()) {
        return {what, view.audience().player() ? Text::tr("A unit came to your command, or left it")
                                               : Text::tr("A unit was taken off the roster")};
    }
    const Node& unit = campaign.roster.at(correction.node);
    // The men are those of his last letter, and not those of the day on which it came or went.
    if (const bool came = correction.men > 0;
        view.audience().player() && (came ? unit.joins : unit.leaves) == correction.day) {
        return {formatted(came ? Text::tr("%1 more present") : Text::tr("%1 fewer present"),
                          countOfMen(std::abs(correction.men))),
                formatted(came ? Text::tr("It came to your command on %1")
                               : Text::tr("It left your command on %1"),
                          formatDayAndMonth(correction.day))};
    }
    const ServiceDay day{.day = correction.day,
                         .strengthChanges = strengthChangesOn(campaign, correction.node, correction.day)};
    return {what, day.strengthChanges.empty()
                      ? QString()
                      : formatted(Text::tr("That day now has: %1"),
                                  describeServiceDay(campaign, day, correction.node))};
}

/// The actions or notes of some losses.
QString placesOf(const std::vector<StrengthChange>& changes) {
    constexpr qsizetype mostNamed = 4;
    QStringList places;
    for (const StrengthChange& change : changes) {
        if (change.men < 0 && !change.note.empty()) {
            places << toQt(change.note);
        }
    }
    places.removeDuplicates();
    if (const qsizetype more = places.size() - mostNamed; more > 1) {
        places.resize(mostNamed);
        places << formatted(Text::tr("and %1 more"), more);
    }
    return places.join("; ");
}

} // namespace

/// Gathers a section's rows, and sorts them by side and then by day.
class News::Listing {
public:
    Listing(const News& news, const QString& nameHeading, const std::vector<Grid::Field>& fields)
        : news_(news), roster_(news.campaign_.roster), fields_{{Text::tr("No."), Grid::Role::Number},
                                                               {nameHeading, Grid::Role::Name},
                                                               {Text::tr("On"), Grid::Role::Term}} {
        fields_.insert(fields_.end(), fields.begin(), fields.end());
    }

    void add(NodeId node, std::optional<Date> day, const QStringList& cells, const QString& note = {}) {
        add(roster_.sideOf(node).id, day, toQt(roster_.numberOf(node)), toQt(roster_.at(node).name),
            {cells, note});
    }
    /// A row with no day follows those that have one.
    void add(NodeId side, std::optional<Date> day, const QString& number, const QString& name,
             Grid::Row row) {
        const QString when = day && !news_.period_.isOneDay() ? formatDayAndMonth(*day) : QString();
        row.cells = QStringList{number, name, when} + row.cells;
        rows_[side].emplace(day.value_or(news_.period_.last + 1), std::move(row));
    }

    Grid grid() const {
        Grid grid{fields_};
        for (const NodeId side : roster_.sides()) {
            const auto found = rows_.find(side);
            if (found == rows_.end()) {
                continue;
            }
            if (const QString name = toQt(roster_.at(side).name); news_.view_.audience().isGameMaster()) {
                grid.rows.push_back({.cells = {name}, .weight = Grid::Weight::Band, .side = name});
            }
            for (const auto& [day, row] : found->second) {
                grid.rows.push_back(row);
            }
        }
        return grid;
    }

private:
    const News& news_;
    const Roster& roster_;
    std::vector<Grid::Field> fields_;
    std::map<NodeId, std::multimap<Date, Grid::Row>> rows_;
};

News::News(const View& view, Period period)
    : view_(view), campaign_(view.campaign()), period_(period),
      evening_(eveningOf(campaign_, period.first, period.last)) {}

QString News::summary() const {
    if (!view_.showsQuality()) {
        return {};
    }
    std::set<NodeId> engaged;
    std::set<NodeId> promoted;
    for (const Upgrade& upgrade : evening_.upgrades) {
        engaged.insert(upgrade.unit);
        if (upgrade.isPromotion()) {
            promoted.insert(upgrade.unit);
        }
    }
    if (engaged.empty()) {
        const bool isFighting = std::ranges::any_of(view_.headlines(), [&](const BattleHeadline& battle) {
            return battle.open && period_.first <= battle.date && battle.date <= period_.last;
        });
        return isFighting ? Text::tr("A battle is still being fought, and no unit has a score yet.")
                          : Text::tr("No unit was engaged.");
    }
    QString units =
        Text::tr("%n unit was engaged.|%n units were engaged.", nullptr, static_cast<int>(engaged.size()));
    if (!campaign_.isClosed(period_.last)) {
        return units;
    }
    const QString risen = promoted.empty() ? Text::tr("none was promoted")
                                           : Text::tr("%n was promoted|%n were promoted", nullptr,
                                                      static_cast<int>(promoted.size()));
    return formatted(period_.isOneDay() ? Text::tr("%1 At the %2 upgrade, %3.")
                                        : Text::tr("%1 At the %2 upgrades, %3."),
                     units, formatTime(campaign_.rules.upgradeTime), risen);
}

void News::addPromotions(Article& article) const {
    Listing listing(*this, Text::tr("Unit"), {{Text::tr("Quality")}, {Text::tr("How it adds up")}});
    for (const Upgrade& upgrade : evening_.promotions()) {
        const Date day = upgrade.score.day;
        listing.add(upgrade.unit, day,
                    {qualityStep(campaign_.rules, upgrade.before, upgrade.after),
                     describeUpgrade(campaign_.rules, upgrade)},
                    actionsOf(campaign_, upgrade));
    }
    article.addSection({Text::tr("Promotions")}, listing.grid());
}

Grid News::scores(bool withPromoted) const {
    Listing listing(*this, Text::tr("Unit"),
                    {{Text::tr("Score"), Grid::Role::Figure}, {Text::tr("How it adds up")}});
    for (const Upgrade& upgrade : evening_.upgrades) {
        if (const Date day = upgrade.score.day; withPromoted || !upgrade.isPromotion()) {
            listing.add(upgrade.unit, day,
                        {formatPointsAligned(upgrade.score.raw), describeUpgrade(campaign_.rules, upgrade)},
                        actionsOf(campaign_, upgrade));
        }
    }
    return listing.grid();
}

void News::addScores(Article& article) const {
    article.addSection({Text::tr("Scores")}, scores(true));
}

void News::addOtherScores(Article& article) const {
    article.addSection({evening_.promotions().empty() ? Text::tr("Scores") : Text::tr("Other scores")},
                       scores(false));
}

void News::addCorrections(Article& article) const {
    Listing listing(*this, Text::tr("Unit"), {{Text::tr("Correction")}, {Text::tr("How it adds up")}});
    for (const CorrectedUnit& unit : evening_.corrections) {
        listing.add(unit.unit, {}, correctionCells(campaign_, unit));
    }
    for (const NodeId side : campaign_.roster.sides()) {
        for (const StrengthCorrection& correction :
             strengthCorrectionsIn(campaign_, side, period_.first, period_.last)) {
            listing.add(correction.node, {}, correctionCells(view_, correction));
        }
    }
    article.addSection({Text::tr("Corrections to earlier days")}, listing.grid());
}

void News::addLosses(Article& article) const {
    const Roster& roster = campaign_.roster;
    const auto kinds =
        inOrderOfRules(campaign_.rules, byKind(strengthChangesIn(campaign_, rosterRoot, period_)));
    // Losses of no kind need no column beside the total, unless others have a kind.
    const bool divided = kinds.size() > 1 || (kinds.size() == 1 && kinds.front().first != otherLosses);
    std::vector<Grid::Field> fields{{Text::tr("Lost"), Grid::Role::Figure}};
    for (const auto& [kind, men] : kinds) {
        fields.push_back({capitalised(toQt(kind)), Grid::Role::Figure});
    }
    fields.push_back({Text::tr("Where")});
    const auto figures = [&](const LossesByKind& losses) {
        QStringList cells{formatCount(totalOf(losses))};
        for (const auto& [kind, men] : kinds) {
            cells << (divided && losses.contains(kind) ? formatCount(losses.at(kind)) : QString());
        }
        return cells;
    };
    Listing listing(*this, Text::tr("Unit"), fields);
    for (const NodeId side : roster.sides()) {
        int units = 0;
        for (const NodeId id : roster.troops(side)) {
            const std::vector<StrengthChange> changes = strengthChangesIn(campaign_, id, period_);
            if (const LossesByKind losses = byKind(changes);
                roster.at(id).kind == NodeKind::Unit && !losses.empty()) {
                listing.add(id, {}, figures(losses) << placesOf(changes));
                ++units;
            }
        }
        if (units > 1) {
            listing.add(side, {}, {}, Text::tr("In all"),
                        {.cells = figures(byKind(strengthChangesIn(campaign_, side, period_))) << QString(),
                         .weight = Grid::Weight::Total});
        }
    }
    article.addSection({Text::tr("Losses")}, listing.grid());
}

void News::addReturns(Article& article) const {
    Listing listing(*this, Text::tr("Unit"), {{Text::tr("Men"), Grid::Role::Figure}, {Text::tr("Who")}});
    std::map<NodeId, std::map<Date, Men>> strengths;
    for (const ReturnGroup& back : groupsOf(evening_.returns)) {
        if (!strengths.contains(back.unit)) {
            strengths[back.unit] = strengthsByDay(campaign_, back.unit, period_.last);
        }
        const std::map<Date, Men>& men = strengths[back.unit];
        listing.add(back.unit, back.day, {formatCount(back.men), back.who},
                    men.contains(back.day) ? formatted(Text::tr("%1 present"), countOfMen(men.at(back.day)))
                                           : QString());
    }
    article.addSection({Text::tr("Back with their units")}, listing.grid());
}

void News::addReorganisations(Article& article) const {
    Listing listing(*this, Text::tr("Unit"), {{Text::tr("Change")}, {Text::tr("Details")}});
    for (const ServiceEvent& event : eventsBetween(campaign_, period_.first, period_.last)) {
        const EventWords words = describeEvent(campaign_, event);
        listing.add(event.node, event.day, {words.change, words.details});
    }
    article.addSection({Text::tr("Order of battle")}, listing.grid());

    Listing marches(*this, Text::tr("Unit"), {{Text::tr("What happened")}});
    for (const MarchLine& line : marchLinesOf(campaign_, period_.first, period_.last)) {
        marches.add(campaign_.roster.sideOf(line.node).id, line.day,
                    toQt(campaign_.roster.numberOf(line.node)), line.who, {{line.what}});
    }
    article.addSection({Text::tr("On the march and in camp")}, marches.grid());
}

void News::addOfficers(Article& article) const {
    Listing listing(*this, Text::tr("Officer"),
                    {{Text::tr("Post")}, {Text::tr("Dice"), Grid::Role::Term}, {Text::tr("News")}});
    auto tenures = tenuresByOfficer(campaign_);
    const auto add = [&](OfficerId id, Date day, const QString& dice, const QString& news) {
        const Officer& officer = officerOf(campaign_, id);
        listing.add(officer.side, day, {}, toQt(officer.name),
                    {.cells = {namesOfPosts(campaign_.roster, postsDuring(tenures[id], day)), dice, news}});
    };
    for (const FateEntry& fate : fatesBetween(campaign_, period_.first, period_.last)) {
        add(fate.officer, fate.date, fate.roll ? toQt(*fate.roll) : QString(),
            fate.isReturn() ? Text::tr("Back on duty") : capitalised(toQt(fate.fate)));
    }
    for (const OfficerEvening& one : evening_.officers) {
        // Over many days, the dice that changed nothing would bury the rest.
        if (!period_.isOneDay() && one.gains().empty()) {
            continue;
        }
        const QString gains = one.dice.empty() ? Text::tr("Will roll")
                                               : capitalised(describeGains(campaign_.rules.officers, one));
        // O6: a side that knows its officers' ratings learns of their gains, and still of no die.
        if (view_.audience().isGameMaster()) {
            add(one.officer, one.date, formatFigures(one.dice), gains);
        } else if (view_.showsRatings() && !one.gains().empty()) {
            add(one.officer, one.date, {}, gains);
        }
    }
    article.addSection({Text::tr("Officers")}, listing.grid());
}

std::vector<StrengthChange> strengthChangesIn(const Campaign& campaign, NodeId top, Period period) {
    std::vector<StrengthChange> changes;
    for (const NodeId id : campaign.roster.troops(top)) {
        std::ranges::copy(campaign.records<StrengthChange>().between(id, period.first, period.last),
                          std::back_inserter(changes));
    }
    return changes;
}

} // namespace muster::reports
