#include "app/cli/commands.h"
#include "app/cli/dated_edit.h"
#include "app/cli/officer_report.h"
#include "app/cli/reader_options.h"
#include "core/campaign/checks.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/past.h"
#include "core/parsing/numbers.h"
#include "core/parsing/officer_text.h"
#include "core/wording/officer_words.h"

namespace muster::cli {
namespace {

Outcome<Date> officerDayOf(const Argument& date, const Campaign& campaign) {
    MUSTER_LET(day, dayGiven(date, campaign));
    MUSTER_TRY(checkCampaignDate(campaign, day));
    return day;
}

Outcome<std::optional<OfficerFigures>> figuresOf(const Argument& argument, const Campaign& campaign) {
    return argument.parsed([&](const QString& text) { return parseFigures(campaign.rules.officers, text); });
}

Outcome<std::optional<int>> styleOf(const Argument& argument, const Campaign& campaign) {
    return argument.parsed([&](const QString& text) { return parseStyle(campaign.rules.officers, text); });
}

/// A command that takes FILE, OFFICER and --date, edits, and then tells how the man stands.
class OfficerCommand {
public:
    /// What the edit adds to the report, if anything.
    using Edit = std::function<Outcome<Report>(Campaign&, OfficerId, Date)>;

    OfficerCommand(const Command& group, const QString& name, const QString& description,
                   const QString& example)
        : command_(
              group.fileCommand(name, description, formatted("officer %1 valley.muster %2", name, example))),
          officer_(command_.argument("OFFICER", Text::tr("His name, or the post that he holds"))) {}

    const Command* operator->() const { return &command_; }

    /// `step` is what Undo calls it, with %1 for the officer.
    void does(const QString& step, const Edit& edit) const {
        command_.does([step, edit, officer = officer_,
                       date = dayOption(command_)](Document& document) -> Outcome<Report> {
            return reportEdit(document, formatted(step, officer.text()),
                              [&](Campaign& campaign) -> Outcome<Report> {
                                  MUSTER_LET(day, officerDayOf(date, campaign));
                                  MUSTER_LET(id, findOfficer(campaign, officer.text(), day));
                                  MUSTER_LET(said, edit(campaign, id, day));
                                  Report report = campaign.records<Officer>().find(id) != nullptr
                                                      ? officerReport(campaign, id, day)
                                                      : Report();
                                  report.lines = said.lines + report.lines;
                                  for (const QString& key : said.json.keys()) {
                                      report.json[key] = said.json[key];
                                  }
                                  report.json["date"] = toJson(day);
                                  return report;
                              });
        });
    }

private:
    Command command_;
    Argument officer_;
};

Outcome<Report> withNothingToAdd(const Status& status) {
    return asOutcome(status).map([] { return Report(); });
}

void addOfficerAdd(const Command& group) {
    const Command command = group.fileCommand("add", Text::tr("Rate an officer, and give him a post"),
                                              "officer add valley.muster \"Capt. Shearer\" --post "
                                              "\"Shearer's Detachment\" --ratings 5,6,4,1,2 --style daring");
    const Argument name = command.argument("NAME", Text::tr("His rank and name"));
    const Argument post = command.option("--post", "NODE", Text::tr("What he commands")).required();
    const Argument date = dayOption(command);
    const Argument ratings =
        command.option("--ratings", "LIST", Text::tr("One for each attribute (default: drawn)"));
    const Argument style =
        command.option("--style", "STYLE", Text::tr("Its name or number (default: drawn)"));
    command.does([=](Document& document) -> Outcome<Report> {
        return reportEdit(
            document, formatted(Text::tr("rating of %1"), name.text()),
            [&](Campaign& campaign) -> Outcome<Report> {
                MUSTER_LET(node, at("--post", NodeFinder(campaign.roster).find(post.text())));
                MUSTER_LET(day, officerDayOf(date, campaign));
                MUSTER_LET(given, figuresOf(ratings, campaign).map([](const auto& list) {
                    return list.value_or(OfficerFigures());
                }));
                MUSTER_LET(manner, styleOf(style, campaign));
                MUSTER_LET(id, addOfficer(campaign, {name.text().simplified().toStdString(), node, day,
                                                     GivenRatings(given.begin(), given.end()), manner}));
                return officerReport(campaign, id, day);
            });
    });
}

void addOfficerRate(const Command& group) {
    const Command command =
        group.fileCommand("rate", Text::tr("Draw ratings for every named commander who has none"),
                          "officer rate valley.muster \"Garnett's Brigade\"");
    const Argument top =
        command.optionalArgument("NODE", Text::tr("A side, formation or unit (default: all sides)"));
    const Argument date = dayOption(command);
    command.does([=](Document& document) -> Outcome<Report> {
        return reportEdit(document, Text::tr("rating of the commanders"),
                          [&](Campaign& campaign) -> Outcome<Report> {
                              MUSTER_LET(node, top.parsed([&](const QString& text) {
                                  return NodeFinder(campaign.roster).find(text);
                              }));
                              MUSTER_LET(day, officerDayOf(date, campaign));
                              MUSTER_LET(rated, rateCommanders(campaign, node.value_or(rosterRoot), day));
                              Report report;
                              QJsonArray officers;
                              for (const PostedOfficer& posted : officersOn(campaign, day)) {
                                  if (!std::ranges::binary_search(rated, posted.id)) {
                                      continue;
                                  }
                                  const Report one = officerReport(campaign, posted, day);
                                  report.lines << one.lines;
                                  officers << one.json;
                              }
                              report.lines << Text::tr("Rated %n officer.|Rated %n officers.", nullptr,
                                                       static_cast<int>(rated.size()));
                              report.json["officers"] = officers;
                              return report;
                          });
    });
}

void addOfficerSet(const Command& group) {
    const OfficerCommand command(group, "set", Text::tr("Correct an officer's name, first ratings or style"),
                                 R"("Capt. Shearer" --name "Maj. Shearer")");
    const Argument name = command->option("--name", "NAME", Text::tr("His rank and name"));
    const Argument ratings = command->option("--ratings", "LIST", Text::tr("As he was first rated"));
    const Argument style = command->option("--style", "STYLE", Text::tr("Its name or number"));
    const Argument remove =
        command->flag("--remove", Text::tr("Delete his record, and leave him a mere name"))
            .excludes(name)
            .excludes(ratings)
            .excludes(style);
    command->needsOneOf({name, ratings, style, remove},
                        Text::tr("--name, --ratings, --style or --remove is required"));
    command.does(
        Text::tr("change to %1"), [=](Campaign& campaign, OfficerId id, Date /*day*/) -> Outcome<Report> {
            if (remove.isGiven()) {
                const QString done =
                    formatted(Text::tr("%1 is no longer rated."), officerOf(campaign, id).name);
                return asOutcome(removeOfficer(campaign, id)).map([&] { return Report{{done}}; });
            }
            MUSTER_LET(given, figuresOf(ratings, campaign));
            MUSTER_LET(manner, styleOf(style, campaign));
            MUSTER_TRY(setFirstRatings(campaign, id, given.value_or(officerOf(campaign, id).ratings)));
            MUSTER_TRY(setStyle(campaign, id, manner.value_or(officerOf(campaign, id).style)));
            return withNothingToAdd(name.isGiven()
                                        ? renameOfficer(campaign, id, name.text().simplified().toStdString())
                                        : Status());
        });
}

void addOfficerRoll(const Command& group) {
    const OfficerCommand command(group, "roll",
                                 Text::tr("Have an officer roll on an evening, or strike him from it"),
                                 "\"Capt. Shearer\" --date 1862-01-17 --rolls 2,6,2,4,2");
    const Argument rolls = command->option("--rolls", "LIST", Text::tr("Real dice, one for each attribute"));
    const Argument remove =
        command->flag("--remove", Text::tr("He does not roll that evening")).excludes(rolls);
    command.does(Text::tr("dice for %1"), [=](Campaign& campaign, OfficerId id, Date day) -> Outcome<Report> {
        MUSTER_LET(dice, figuresOf(rolls, campaign));
        MUSTER_TRY(remove.isGiven() ? strikeRoll(campaign, id, day) : addRoll(campaign, id, day, dice));
        Report report{{describeRollOf(campaign, {day, id})}};
        for (const OfficerEvening& evening : eveningsOf(campaign, id, day, day)) {
            report.json = {
                {"rolls", figuresJson(evening.dice)},
                {"gains", QJsonArray::fromStringList(gainedAttributes(campaign.rules.officers, evening))}};
        }
        return report;
    });
}

void addOfficerFall(const Command& group) {
    const OfficerCommand command(group, "fall",
                                 Text::tr("Record that an officer falls, and roll for his fate"),
                                 "\"Capt. Shearer\" --roll 7");
    const Argument roll = command->option("--roll", "N", Text::tr("A real die"));
    const Argument fate =
        command->option("--fate", "NAME", Text::tr("His fate, with no roll")).excludes(roll);
    const Argument remove =
        command->flag("--remove", Text::tr("Take back his last fall or return of that day"))
            .excludes(roll)
            .excludes(fate);
    command.does(Text::tr("fall of %1"), [=](Campaign& campaign, OfficerId id, Date day) -> Outcome<Report> {
        if (remove.isGiven()) {
            return withNothingToAdd(strikeFateEntry(campaign, id, day));
        }
        MUSTER_LET(die, roll.parsed(parseInt));
        MUSTER_LET(named, fate.parsed(
                              [&](const QString& text) { return parseFate(campaign.rules.officers, text); }));
        MUSTER_LET(outcome, recordFall(campaign, {id, day, die, named}));
        QJsonArray vacated;
        for (const NodeId post : outcome.vacated) {
            vacated << toJson(campaign.roster.at(post).name);
        }
        const auto& rolled = outcome.entry.roll;
        return Report{{describeFall(campaign, outcome)},
                      {{"roll", rolled ? QJsonValue(*rolled) : QJsonValue()}, {"vacated", vacated}}};
    });
}

void addOfficerReturn(const Command& group) {
    OfficerCommand(group, "return", Text::tr("Record an officer's return from a wound or captivity"),
                   "\"Capt. Shearer\" --date 1862-03-01")
        .does(Text::tr("return of %1"), [](Campaign& campaign, OfficerId id, Date day) {
            return withNothingToAdd(recordReturn(campaign, id, day));
        });
}

void addOfficerAppoint(const Command& group) {
    const OfficerCommand command(group, "appoint", Text::tr("Give an officer a post"),
                                 R"("Col. Echols" "Garnett's Brigade" --only)");
    const Argument post = command->argument("NODE", Text::tr("What he is to command"));
    const Argument only = command->flag("--only", Text::tr("His other posts fall vacant"));
    command.does(Text::tr("appointment of %1"),
                 [=](Campaign& campaign, OfficerId id, Date day) -> Outcome<Report> {
                     MUSTER_LET(node, NodeFinder(campaign.roster).find(post.text()));
                     return withNothingToAdd(only.isGiven() ? appointAlone(campaign, id, node, day)
                                                            : appoint(campaign, id, node, day));
                 });
}

void addOfficerRelieve(const Command& group) {
    OfficerCommand(group, "relieve", Text::tr("Take an officer's posts from him"), "\"Col. Echols\"")
        .does(Text::tr("relief of %1"), [](Campaign& campaign, OfficerId id, Date day) {
            return withNothingToAdd(relieve(campaign, id, day));
        });
}

void addOfficerList(const Command& program) {
    const Command command = program.fileCommand("officers", Text::tr("List the rated officers"),
                                                "officers valley.muster --side Union");
    const Argument date =
        command.option("--date", "DATE", Text::tr("As of the end of that day (default: now)"));
    const ReaderOptions options(command);
    command.does([=](Document& document) -> Outcome<Report> {
        const Campaign& campaign = document.campaign();
        MUSTER_LET(day, officerDayOf(date, campaign));
        MUSTER_LET(reader, options.readerIn(campaign));
        return officersReport(View(date.isGiven() ? asItStood(campaign, day) : campaign, reader));
    });
}

} // namespace

void addOfficerCommands(const Command& program) {
    const Command group =
        program.group("officer", Text::tr("Rate an officer, roll for him, or record his posts and fate"));
    for (const auto add : {addOfficerAdd, addOfficerRate, addOfficerSet, addOfficerRoll, addOfficerFall,
                           addOfficerReturn, addOfficerAppoint, addOfficerRelieve}) {
        add(group);
    }
    addOfficerList(program);
}

} // namespace muster::cli
