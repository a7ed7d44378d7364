#include "core/entry/roster_columns.h"

#include "core/campaign/checks.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/make_up.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/roster/transfers.h"
#include "core/campaign/scores/score_edits.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/entry/officer_cells.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/names.h"
#include "core/parsing/sums.h"
#include "core/text/terms.h"

namespace muster {
namespace {

auto explainedAs(const QString& words) {
    return [words](const Campaign&) { return words; };
}

double rankOfPoints(Points points) {
    return static_cast<double>(points.hundredths());
}

double rankOfQuality(const RosterLine& line) {
    return line.standing().experience.quality.level;
}

/// Once a unit has earned anything, its quality and points are results, and are not typed over.
QString lockOnceEarned(const RosterLine& line) {
    return line.standing().experience == startingExperienceOf(line.campaign, line.node.id)
               ? QString()
               : formatted(
                     Text::tr("%1 has scores, so its points and quality are worked out from them. Correct "
                              "a score under Daily scores, or what it started with under Details."),
                     line.node.name);
}

/// A field as it was entered. This is all that a new one needs.
RosterColumn fieldColumn(const NodeField& field) {
    const auto entered = [&field](const RosterLine& line) {
        return enteredText(field, line.campaign, line.node);
    };
    RosterColumn column{.key = field.keyword,
                        .heading = field.label(),
                        .field = &field,
                        .feature = field.feature,
                        .shownAtFirst = false,
                        .text = [entered](const RosterLine& line) { return entered(line).simplified(); },
                        .plainText = entered,
                        .editText = entered,
                        .store = [&field](Campaign& campaign, NodeId id, const QString& typed,
                                          QStringList& notices) -> Outcome<> {
                            Node node = campaign.roster.at(id);
                            MUSTER_TRY(enterField(field, campaign, node, typed, notices));
                            return asOutcome(updateNode(campaign, std::move(node)));
                        }};
    if (const auto* date = std::get_if<std::optional<Date> Node::*>(&field.member)) {
        column.rank = [member = *date](const RosterLine& line) {
            const std::optional<Date> day = line.node.*member;
            return day ? *day - line.campaign.settings.start : std::numeric_limits<double>::lowest();
        };
    }
    return column;
}

RosterColumn shownField(NodeField::Member member, const QString& sample) {
    RosterColumn column = fieldColumn(nodeField(member));
    column.shownAtFirst = true;
    column.sample = sample;
    return column;
}

RosterColumn numberColumn() {
    return {.key = numberColumnKey,
            .heading = Text::tr("No."),
            .sample = "C00",
            .explanation = explainedAs(Text::tr("The unit's number, as on its label and sheet.")),
            .text = [](const RosterLine& line) { return toQt(line.campaign.roster.numberOf(line.node.id)); },
            .rank = [](const RosterLine& line) { return line.node.isTroops() ? line.node.number : 0.0; }};
}

/// A unit that is still as it was added takes the arm that its name tells of.
Outcome<> storeName(Campaign& campaign, NodeId id, const QString& typed, QStringList& notices) {
    Node node = campaign.roster.at(id);
    const auto type = typeSuggestedBy(campaign.rules, typed);
    if (type && node.type == campaign.rules.defaultType && !node.strength &&
        !typeSuggestedBy(campaign.rules, toQt(node.name))) {
        node.type = *type;
        notices << formatted(Text::tr("%1 is taken for %2. If it is not, click its Type."),
                             typed.simplified(), *type);
    }
    node.name = typed.simplified().toStdString();
    return asOutcome(updateNode(campaign, std::move(node)));
}

RosterColumn nameColumn() {
    return {.key = nameColumnKey,
            .heading = Text::tr("Unit"),
            .sample = "1st Virginia Battalion",
            .text = [](const RosterLine& line) { return toQt(line.node.name); },
            .store = storeName};
}

/// R1: a name typed over one that a closed day knew holds from today. A first name just fills a gap.
RosterColumn commanderColumn() {
    RosterColumn column = shownField(&Node::commander, "Col. J. W. Allen");
    column.store = [correct = column.store](Campaign& campaign, NodeId id, const QString& typed,
                                            QStringList& notices) {
        const bool hadOne =
            !commanderOn(campaign, id, campaign.today() - 1).empty() || !successionOf(campaign, id).empty();
        if (hadOne && hasHistory(campaign, id) &&
            (!campaign.roster.at(id).isTroops() || checkInService(campaign, id, campaign.today()))) {
            return asOutcome(
                changeCommander(campaign, id, typed.simplified().toStdString(), campaign.today()));
        }
        return correct(campaign, id, typed, notices).map([&] {
            if (const QString caution = cautionOnPartOfName(campaign, id, campaign.today());
                !caution.isEmpty()) {
                notices << caution;
            }
        });
    };
    return column;
}

RosterColumn typeColumn() {
    RosterColumn column = shownField(&Node::type, "00 units");
    column.text = [](const RosterLine& line) {
        return line.node.isTroops() ? typeName(line.node.type)
                                    : Text::tr("%n unit|%n units", nullptr, line.figures.totals.units);
    };
    return column;
}

/// A signed figure, or a new total for a unit that has already lost or gained men, is a change of today's.
Outcome<> storeMen(Campaign& campaign, NodeId id, const QString& typed, QStringList& notices) {
    const Date day = std::max(campaign.today(), campaign.firstDay(id));
    const auto lose = [&](const LossesByKind& losses) {
        const auto entries = lossEntries(campaign.rules, {.node = id, .date = day}, losses);
        notices << formatted(Text::tr("Recorded as a loss of %1 on %2."),
                             describeLosses(campaign.rules, byKind(entries)), formatDate(day));
        return asOutcome(replaceStrengthChanges(campaign, {}, entries));
    };
    // Without its sign, 10k might be ten thousand men. A percentage can only be a loss.
    const QString text = typed.trimmed();
    const bool isMinus = text.startsWith('-') || text.startsWith(u'−');
    if (((isMinus && givesKinds(text)) || text.contains('%')) && campaign.uses(Feature::Calendar)) {
        return parseLossesOf(campaign.rules, text.mid(isMinus ? 1 : 0), strengthInBattle(campaign, id, day))
            .and_then(lose);
    }
    MUSTER_LET(men, menInCell(typed));
    const std::optional<Men> atFirst = menAtFirst(campaign, id);
    const std::optional<Men> now = strengthOn(campaign, id, day);
    const bool isSigned = men && now && (*men < 0 || typed.trimmed().startsWith('+'));
    const auto startWith = [&](std::optional<Men> strength) {
        return asOutcome(alterNode(campaign, id, [&](Node& node) { node.strength = strength; }));
    };
    if (!men || (!isSigned && now == atFirst)) {
        return startWith(men);
    }
    const Men change = isSigned ? *men : *men - now.value_or(0);
    if (!campaign.uses(Feature::Calendar)) {
        return startWith(atFirst.value_or(0) + change);
    }
    if (change < 0) {
        return lose({{unsortedLosses, -change}});
    }
    notices << formatted(Text::tr("Recorded as a reinforcement of %1 on %2."), formatCount(change),
                         formatDate(day));
    return asOutcome(replaceStrengthChanges(campaign, {}, {{.node = id, .date = day, .men = change}}));
}

RosterColumn menColumn() {
    RosterColumn column = shownField(&Node::strength, "00,000");
    column.heading = Text::tr("Men");
    column.isFigure = true;
    column.explanation = [](const Campaign& campaign) {
        return campaign.uses(Feature::Calendar)
                   ? Text::tr(
                         "Present strength, with a bar out of the most that it has had. Type −40 or +25 to "
                         "record a loss or a reinforcement today.")
                   : QString();
    };
    const auto menOf = [](const RosterLine& line) {
        const Men total = line.figures.totals.men;
        return line.node.isTroops() || total == 0 ? line.standing().strength : std::optional(total);
    };
    column.text = [menOf](const RosterLine& line) {
        const QString atLeast = line.figures.totals.unitsOfUnknownStrength > 0 ? "≥ " : "";
        return menOf(line) ? atLeast + formatCount(*menOf(line)) : QString();
    };
    column.plainText = column.editText = [menOf](const RosterLine& line) {
        return menOf(line) ? toQt(*menOf(line)) : QString();
    };
    column.rank = [menOf](const RosterLine& line) { return static_cast<double>(menOf(line).value_or(0)); };
    column.store = storeMen;
    return column;
}

RosterColumn qualityColumn() {
    RosterColumn column = shownField(&Node::startingQuality, "Regular 3");
    column.explanation =
        explainedAs(Text::tr("Once a unit has scored, its starting quality is changed under Details."));
    column.text = column.plainText = [](const RosterLine& line) {
        return line.node.isTroops()
                   ? qualityWithNumber(line.campaign.rules, line.standing().experience.quality)
                   : "";
    };
    column.rank = rankOfQuality;
    column.lock = lockOnceEarned;
    return column;
}

RosterColumn skillsColumn() {
    return {.key = skillsColumnKey,
            .heading = Text::tr("F L M"),
            .feature = Feature::Quality,
            .isFigure = true,
            .shownAtFirst = false,
            .sample = "F L M",
            .explanation = explainedAs(
                Text::tr("The formation, loading and melee skills, which follow from the quality.")),
            .text =
                [](const RosterLine& line) {
                    const Skills skills = skillsOf(line.standing().experience.quality);
                    return line.node.isTroops()
                               ? formatted("%1 %2 %3", skills.formation, skills.loading, skills.melee)
                               : "";
                },
            .rank = rankOfQuality};
}

RosterColumn pointsColumn() {
    RosterColumn column = shownField(&Node::pointsSoFar, "000.0");
    column.heading = Text::tr("Points");
    column.isFigure = true;
    column.explanation =
        explainedAs(Text::tr("The running total. Before a unit has scored, type its points so far here."));
    column.text = [](const RosterLine& line) {
        return line.isUnit() ? formatPointsAligned(line.standing().experience.points) : "";
    };
    column.plainText = column.editText = [](const RosterLine& line) {
        return line.isUnit() ? plainPoints(line.standing().experience.points) : "";
    };
    column.rank = [](const RosterLine& line) { return rankOfPoints(line.standing().experience.points); };
    column.lock = lockOnceEarned;
    return column;
}

RosterColumn playerColumn() {
    return {.key = playerColumnKey,
            .heading = Text::tr("Player"),
            .sample = "Alexander",
            .explanation = explainedAs(Text::tr(
                "Who commands it, and all under it. To name a player, choose Player in the Roster menu.")),
            .text = [](const RosterLine& line) {
                QStringList names;
                for (const Player* player : playersOf(line.campaign)) {
                    names << (player->commands.contains(line.node.id) ? toQt(player->name) : QString());
                }
                return joined(names, ", ");
            }};
}

RosterColumn pendingColumn() {
    return {.key = pendingColumnKey,
            .heading = Text::tr("Pending"),
            .feature = Feature::Quality,
            .isFigure = true,
            .sample = "+00.00",
            .explanation =
                explainedAs(Text::tr("What the open days will add when their upgrades are run. Scores "
                                     "are typed under Daily scores.")),
            .text =
                [](const RosterLine& line) {
                    return line.isUnit() && line.standing().hasPending
                               ? '+' + formatPointsAligned(line.standing().pending)
                               : QString();
                },
            .rank = [](const RosterLine& line) { return rankOfPoints(line.standing().pending); }};
}

RosterColumn toNextColumn() {
    return {.key = toNextColumnKey,
            .heading = Text::tr("To next"),
            .feature = Feature::Quality,
            .isFigure = true,
            .sample = "00.0",
            .explanation =
                explainedAs(Text::tr("The points still needed for the next quality, or else an engagement.")),
            .text = [](const RosterLine& line) -> QString {
                const Standing& standing = line.standing();
                if (line.isUnit() && risesByEngagement(line.campaign.rules, standing.experience.quality)) {
                    return Text::tr("must fight");
                }
                return line.isUnit() && standing.toNext ? formatPointsAligned(*standing.toNext) : "";
            },
            .rank =
                [](const RosterLine& line) {
                    const bool atTop = line.standing().experience.quality == line.campaign.rules.topQuality();
                    return rankOfPoints(line.standing().toNext.value_or(atTop ? maxPoints : Points()));
                }};
}

RosterColumn efficiencyColumn() {
    RosterColumn column = shownField(&Node::efficiency, "*0");
    column.isFigure = true;
    column.explanation = explainedAs(Text::tr(
        "The Unit Efficiency that it would start a battle with. A figure that you type is marked *, and "
        "stands until you clear it. ↓ marks UE that was lost in battle, and has yet to come back."));
    column.plainText = [](const RosterLine& line) {
        return line.node.isTroops() ? toQt(line.standing().efficiency.value) : "";
    };
    column.text = [figure = column.plainText](const RosterLine& line) {
        const bool worn = line.standing().efficiency != line.standing().restedEfficiency;
        return QString(worn ? "↓" : "") + (line.node.efficiency ? "*" : "") + figure(line);
    };
    column.rank = [](const RosterLine& line) -> double { return line.standing().efficiency.value; };
    return column;
}

} // namespace

LineFigures figuresOf(const Campaign& campaign, NodeId id) {
    std::map<ColumnId, OwnReading> own;
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        own[column->id] = readingOf(campaign, id, *column);
    }
    if (!campaign.roster.at(id).isTroops()) {
        return {.totals = totalsOf(campaign, id), .own = std::move(own)};
    }
    LineFigures figures{.standing = standingOf(campaign, id), .mostMen = mostMenOf(campaign, id)};
    figures.own = std::move(own);
    const Experience& now = figures.standing.experience;
    if (const auto today = dayScoreOf(campaign, campaign.roster.unitOf(id).id, campaign.today())) {
        figures.risesToday = afterUpgrade(campaign.rules, now, *today).quality > now.quality;
    }
    return figures;
}

bool RosterColumn::isUsedIn(const Campaign& campaign) const {
    if (own) {
        return campaign.records<OwnColumn>().find(own->id) != nullptr;
    }
    if (key == playerColumnKey) {
        return hasPlayers(campaign);
    }
    return field != nullptr ? isOffered(*field, campaign) : !feature || campaign.uses(*feature);
}

bool RosterColumn::takesEntryFor(NodeKind kind) const {
    return own ? takesEntry(*own, kind) : store && (field == nullptr || field->appliesTo(kind));
}

std::optional<RosterField> RosterColumn::entered() const {
    if (own) {
        return RosterField(*own);
    }
    return field != nullptr ? std::optional<RosterField>(*field) : std::nullopt;
}

QString RosterColumn::whyFixed(const RosterLine& line) const {
    if (line.campaign.shownDay) {
        return Text::tr("This is a closed day as it stood, and cannot be changed here.");
    }
    if (!store) {
        return formatted(Text::tr("“%1” is worked out by Muster, and cannot be typed in. %2"), heading,
                         explanation(line.campaign));
    }
    if (!takesEntryFor(line.node.kind)) {
        return formatted(line.node.isTroops()
                             ? Text::tr("%1 is a %2, so “%3” is entered for its unit.")
                             : Text::tr("%1 is a %2, so “%3” is entered for each of its units."),
                         line.node.name, kindName(line.node.kind), heading);
    }
    return lock ? lock(line) : QString();
}

std::vector<RosterColumn> rosterColumns() {
    std::vector<RosterColumn> columns{numberColumn(),
                                      nameColumn(),
                                      typeColumn(),
                                      commanderColumn(),
                                      playerColumn(),
                                      menColumn(),
                                      qualityColumn(),
                                      skillsColumn(),
                                      pointsColumn(),
                                      pendingColumn(),
                                      toNextColumn(),
                                      efficiencyColumn(),
                                      shownField(&Node::eliteCompanies, "Yes")};
    for (const NodeField& field : nodeFields()) {
        if (std::ranges::find(columns, &field, &RosterColumn::field) == columns.end()) {
            columns.push_back(fieldColumn(field));
        }
    }
    for (RosterColumn& column : columns) {
        column.plainText = column.plainText ? column.plainText : column.text;
        column.editText = column.editText ? column.editText : column.plainText;
    }
    return columns;
}

} // namespace muster
