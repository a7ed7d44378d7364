#include "app/cli/commands.h"
#include "app/cli/reader_options.h"
#include "core/campaign/journal/journal.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/text/date_formats.h"
#include "core/wording/chronicle.h"

#include <array>

namespace muster::cli {
namespace {

QString keywordOfHappening(HappeningKind kind) {
    constexpr std::array words{"entry",    "arrival", "battle",    "officer", "capture",  "command",
                               "transfer", "merger",  "departure", "march",   "promotion"};
    static_assert(words.size() == static_cast<std::size_t>(HappeningKind::Promotion) + 1);
    return words.at(static_cast<std::size_t>(kind));
}

QJsonValue nameOfSideOrNull(const Roster& roster, std::optional<NodeId> side) {
    return side ? toJson(roster.at(*side).name) : QJsonValue();
}

/// Only the GM gets its number: a gap would tell another reader that something is kept from him.
QJsonObject journalEntryJson(const Campaign& campaign, const JournalEntry& entry, bool numbered) {
    QJsonObject json{{"date", toJson(entry.date)},
                     {"text", toJson(entry.text)},
                     {"side", nameOfSideOrNull(campaign.roster, entry.readers.side)},
                     {"public", entry.readers.everyone}};
    if (entry.readers.player) {
        json["player"] = describeReaders(campaign, entry.readers);
    }
    if (numbered) {
        json["number"] = static_cast<int>(entry.id);
    }
    return json;
}

Outcome<JournalEntry> findJournalEntry(const Campaign& campaign, const QString& typed) {
    MUSTER_LET(number, at("N", parseCount(typed)));
    for (const JournalEntry* entry : journalOf(campaign)) {
        if (static_cast<std::int64_t>(entry->id) == number) {
            return *entry;
        }
    }
    return fail(
        formatted(Text::tr("The journal has no entry %1. “journal list” gives the numbers."), number));
}

/// An entry's date and readers. One that is not given leaves that part as it was.
struct JournalOptions {
    explicit JournalOptions(const Command& command)
        : date(command.option("--date", "DATE", Text::tr("Its day (for a new entry, the first open day)"))),
          side(command.option("--side", "SIDE", Text::tr("This side may read it"))),
          player(command.option("--player", "NAME", Text::tr("This player may read it")).excludes(side)),
          everyone(
              command.flag("--public", Text::tr("Everyone may read it")).excludes(side).excludes(player)),
          gmOnly(command.flag("--gm-only", Text::tr("Only the GM may read it, as for a new entry"))
                     .excludes(side)
                     .excludes(player)
                     .excludes(everyone)) {}

    Outcome<JournalEntry> appliedTo(JournalEntry entry, const Campaign& campaign) const {
        MUSTER_LET(day, date.parsed(
                            [&](const QString& text) { return parseDate(text, DateContext::of(campaign)); }));
        MUSTER_LET(reader, side.parsed([&](const QString& name) { return findSide(campaign.roster, name); }));
        MUSTER_LET(addressee, player.parsed([&](const QString& name) { return findPlayer(campaign, name); }));
        entry.date = day.value_or(entry.date);
        if (addressee) {
            entry.readers = Readers::ofPlayer(addressee->id);
        } else if (reader || everyone.isGiven() || gmOnly.isGiven()) {
            entry.readers = {reader, everyone.isGiven()};
        }
        return entry;
    }

    Argument date;
    Argument side;
    Argument player;
    Argument everyone;
    Argument gmOnly;
};

/// Runs an edit that gives the id of the entry that it stored.
Outcome<Report> reportOnEntry(Document& document, const QString& name,
                              const std::function<Outcome<JournalId>(Campaign&)>& edit) {
    JournalId id{};
    MUSTER_LET(applied, document.apply(name, [&](Campaign& campaign) -> Outcome<> {
        return edit(campaign).map([&](JournalId stored) { id = stored; });
    }));
    const Campaign& campaign = document.campaign();
    const JournalEntry& entry = *campaign.records<JournalEntry>().find(id);
    Report report{
        {formatted(Text::tr("Entry %1 is in the journal for %2. Who may read it: %3."), static_cast<int>(id),
                   formatDate(entry.date), describeReaders(campaign, entry.readers))},
        journalEntryJson(campaign, entry, true)};
    report.add(applied, campaign);
    return report;
}

void addJournalAdd(const Command& group) {
    const Command command =
        group.fileCommand("add", Text::tr("Write an entry, which is the GM's alone unless it says otherwise"),
                          "journal add valley.muster \"Rain closes the fords.\" --public");
    const Argument text = command.argument("TEXT", Text::tr("What it says"));
    const JournalOptions options(command);
    command.does([=](Document& document) {
        return reportOnEntry(document, Text::tr("journal entry"), [&](Campaign& campaign) {
            return options.appliedTo({.date = campaign.today(), .text = text.text().toStdString()}, campaign)
                .and_then([&](const JournalEntry& entry) {
                    return addJournalEntry(campaign, entry).map_error([](const Refusal& why) {
                        return Failure(why);
                    });
                });
        });
    });
}

void addJournalChange(const Command& group) {
    const Command command = group.fileCommand("change", Text::tr("Change an entry's text, day or readers"),
                                              "journal change valley.muster 3 --side Union");
    const Argument number = command.argument("N", Text::tr("Its number in the GM's list"));
    const Argument text = command.option("--text", "TEXT", Text::tr("What it is to say"));
    const JournalOptions options(command);
    command.needsOneOf({text, options.date, options.side, options.player, options.everyone, options.gmOnly},
                       Text::tr("Give --text, --date, --side, --player, --public or --gm-only."));
    command.does([=](Document& document) {
        return reportOnEntry(document, Text::tr("change to a journal entry"),
                             [&](Campaign& campaign) -> Outcome<JournalId> {
                                 MUSTER_LET(was, findJournalEntry(campaign, number.text()));
                                 MUSTER_LET(entry, options.appliedTo(was, campaign));
                                 entry.text = text.isGiven() ? text.text().toStdString() : was.text;
                                 MUSTER_TRY(updateJournalEntry(campaign, entry));
                                 return was.id;
                             });
    });
}

void addJournalRemove(const Command& group) {
    const Command command =
        group.fileCommand("remove", Text::tr("Delete an entry"), "journal remove valley.muster 3");
    const Argument number = command.argument("N", Text::tr("Its number in the GM's list"));
    command.does([=](Document& document) -> Outcome<Report> {
        JournalEntry removed;
        const auto applied =
            document.apply(Text::tr("deletion of a journal entry"), [&](Campaign& campaign) -> Outcome<> {
                MUSTER_LET(entry, findJournalEntry(campaign, number.text()));
                removed = entry;
                return asOutcome(removeJournalEntry(campaign, entry.id));
            });
        MUSTER_TRY(applied);
        Report report{{formatted(Text::tr("Entry %1 is deleted."), static_cast<int>(removed.id))},
                      journalEntryJson(document.campaign(), removed, true)};
        report.add(*applied, document.campaign());
        return report;
    });
}

Report journalListing(const View& view, const std::vector<Happening>& happenings) {
    const Campaign& campaign = view.campaign();
    const bool numbered = view.audience().isGameMaster();
    QStringList lines;
    QJsonArray entries;
    QJsonArray events;
    std::optional<Date> day;
    for (const Happening& one : happenings) {
        if (std::exchange(day, one.date) != one.date && campaign.uses(Feature::Calendar)) {
            lines << formatDateWithWeekday(one.date);
        }
        QString label;
        if (one.entry) {
            entries << journalEntryJson(campaign, *campaign.records<JournalEntry>().find(*one.entry),
                                        numbered);
            label = (numbered ? formatted("%1. ", static_cast<int>(*one.entry)) : QString()) +
                    formatted("[%1] ", describeReaders(campaign, one.readers));
        } else {
            events << QJsonObject{{"date", toJson(one.date)},
                                  {"kind", keywordOfHappening(one.kind)},
                                  {"side", nameOfSideOrNull(campaign.roster, one.side)},
                                  {"text", one.text}};
        }
        lines << "  " + label + QString(one.text).replace('\n', "\n    ");
    }
    return {lines.isEmpty() ? QStringList{Text::tr("There is nothing in the journal.")} : lines,
            {{"entries", entries}, {"events", events}}};
}

void addJournalList(const Command& group) {
    const Command command =
        group.fileCommand("list", Text::tr("List the entries, among the campaign's events"),
                          "journal list valley.muster --side Union");
    const ReaderOptions options(command, ReaderOptions::Public::Offered);
    const Argument from = command.option("--from", "DATE", Text::tr("The first day"));
    const Argument to = command.option("--to", "DATE", Text::tr("The last day"));
    const Argument find = command.option("--find", "TEXT", Text::tr("Only what has all of these words"));
    command.does([=](Document& document) -> Outcome<Report> {
        const Campaign& campaign = document.campaign();
        MUSTER_LET(reader, options.readerIn(campaign));
        const auto readDate = [&](const QString& text) { return parseDate(text, DateContext::of(campaign)); };
        MUSTER_LET(first, from.parsed(readDate));
        MUSTER_LET(last, to.parsed(readDate));
        if (first && last && *last < *first) {
            return fail(Text::tr("--to is before --from."));
        }
        const View view(campaign, reader);
        std::vector<Happening> happenings = chronicleOf(view);
        std::erase_if(happenings, [&](const Happening& one) {
            return one.date < first.value_or(one.date) || one.date > last.value_or(one.date) ||
                   !one.mentions(find.text());
        });
        return journalListing(view, happenings);
    });
}

} // namespace

void addJournalCommands(const Command& program) {
    const Command group = program.group("journal", Text::tr("Keep the campaign's story"));
    addJournalAdd(group);
    addJournalChange(group);
    addJournalRemove(group);
    addJournalList(group);
}

} // namespace muster::cli
