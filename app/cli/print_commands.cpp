#include "app/cli/commands.h"
#include "app/cli/reader_options.h"
#include "core/campaign/campaign_edits.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "ui/paper/missing_letters.h"
#include "ui/paper/output.h"
#include "ui/paper/page_types.h"

#include <QDir>

namespace muster::cli {
namespace {

using paper::PageKind;

QStringList pageKindWords() {
    QStringList words;
    std::ranges::transform(paper::pageTypes(), std::back_inserter(words), &paper::PageType::keyword);
    return words;
}

class PrintRequest {
public:
    explicit PrintRequest(const Command& command)
        : output_(command.option("-o,--output", "OUT.pdf", Text::tr("The PDF to write")).required()),
          what_(command.option("--what", "WHAT", Text::tr("The pages (default: roster)"))
                    .oneOf(pageKindWords())),
          paper_(command.option("--paper", "PAPER", Text::tr("The paper (default: a4)"))
                     .oneOf({"a4", "letter"})),
          reader_(command), each_(command, reader_),
          noQuality_(
              command.flag("--no-quality", Text::tr("Leave quality, points and UE off a side's pages"))),
          units_(command.repeatedOption("--unit", "UNIT", Text::tr("Only this unit or formation"))),
          battle_(command.option("--battle", "NAME", Text::tr("Only this battle's line-up, under its rules"))
                      .excludes(units_)),
          since_(command
                     .option("--changed-since", "DATE",
                             Text::tr("Only the formations that changed on that day or after it"))
                     .excludes(battle_)),
          from_(command.option("--from", "DATE", Text::tr("The first day of the scores"))),
          to_(command.option("--to", "DATE", Text::tr("The last day of the scores"))),
          date_(command.option(
              "--date", "DATE",
              Text::tr("The bulletin's day (default: the last closed), or a closed day as it stood"))),
          labels_(command.option("--labels", "SIZE", Text::tr("60 × 20 mm (the default), or 40 × 12 mm"))
                      .oneOf({"large", "small"})),
          large_(command.flag("--large", Text::tr("Use type of at least 12 points"))),
          numbersOnly_(command.flag("--numbers-only", Text::tr("Leave the names off the labels"))),
          menPerCircle_(command.option("--men-per-circle", "N",
                                       Text::tr("What a casualty circle stands for, this once"))),
          oneSided_(command.flag("--one-sided", Text::tr("Add no blank backs for two-sided printing"))) {}

    Outcome<Report> run(Campaign campaign) const {
        MUSTER_TRY(menPerCircle_.parsed([&](const QString& text) {
            return parseCount(text).and_then(
                [&](Men men) { return asOutcome(setMenPerCircle(campaign, men)).map([&] { return men; }); });
        }));
        MUSTER_LET(reader, reader_.readerIn(campaign));
        if (noQuality_.isGiven() && reader.isGameMaster() && !each_.handout()) {
            return fail(Text::tr("--no-quality is for the players' pages: give --side or --each-side too."));
        }
        MUSTER_LET(plan, planFor(campaign, reader.side()));
        const paper::Readers readers{reader, each_.handout(), !noQuality_.isGiven()};
        MUSTER_LET(booklet, paper::layOut(campaign, readers, plan));
        MUSTER_TRY(paper::writePdf(booklet, output_.text()));
        const bool dateIsClosed = plan.evening >= campaign.settings.start && campaign.isClosed(*plan.evening);
        QStringList warnings = ignoredOptions(plan.kind, dateIsClosed)
                               << paper::missingLettersWarning(booklet);
        warnings.removeAll(QString());
        const auto pages = std::ssize(booklet.pages);
        return Report{{formatted(Text::tr("Wrote %1 to %2."),
                                 Text::tr("%n page|%n pages", nullptr, static_cast<int>(pages)),
                                 QDir::toNativeSeparators(output_.text()))},
                      {{"output", output_.text()},
                       {"what", paper::pageType(plan.kind).keyword},
                       {"pages", static_cast<qint64>(pages)}},
                      warnings};
    }

private:
    Outcome<paper::Plan> planFor(const Campaign& campaign, std::optional<NodeId> side) const {
        const auto readDate = [&](const QString& text) { return parseDate(text, DateContext::of(campaign)); };
        MUSTER_LET(first, from_.parsed(readDate));
        MUSTER_LET(last, to_.parsed(readDate));
        MUSTER_LET(evening, date_.parsed(readDate));
        MUSTER_LET(since, since_.parsed(readDate));
        MUSTER_LET(battle, battle_.parsed([&](const QString& name) { return findBattle(campaign, name); }));
        paper::Plan plan{
            .kind = what_.isGiven()
                        ? std::ranges::find(paper::pageTypes(), what_.text(), &paper::PageType::keyword)->kind
                        : PageKind::Roster,
            .paper = paper_.text() == "letter" ? paper::Paper::Letter : paper::Paper::A4,
            .battle = battle,
            .changedSince = since,
            .first = first,
            .last = last,
            .evening = evening,
            .labels = labels_.text() == "small" ? paper::LabelSize::Small : paper::LabelSize::Large,
            .largeType = large_.isGiven(),
            .numbersOnly = numbersOnly_.isGiven(),
            .twoSided = !oneSided_.isGiven()};
        if (units_.isGiven()) {
            const NodeFinder finder(campaign.roster);
            plan.units.emplace();
            for (const QString& name : units_.all()) {
                MUSTER_LET(top, at("--unit", finder.find(name, side)));
                const std::vector<NodeId> troops = campaign.roster.troops(top);
                plan.units->insert(troops.begin(), troops.end());
            }
        }
        return plan;
    }

    QStringList ignoredOptions(PageKind kind, bool dateIsClosed) const {
        const paper::PageType& type = paper::pageType(kind);
        QStringList warnings;
        const auto check = [&](const Argument& option, const char* name, bool applies) {
            if (option.isGiven() && !applies) {
                warnings << formatted(Text::tr("%1 has no effect with --what %2."), QString(name),
                                      type.keyword);
            }
        };
        check(units_, "--unit", type.listsUnits);
        check(battle_, "--battle", type.listsUnits || type.needsRules);
        check(since_, "--changed-since", type.listsUnits);
        check(from_, "--from", type.hasPeriod);
        check(to_, "--to", type.hasPeriod);
        check(date_, "--date",
              type.hasEvening || (dateIsClosed && type.listsUnits && !type.hasPeriod && !battle_.isGiven()));
        check(labels_, "--labels", type.hasLabels);
        check(numbersOnly_, "--numbers-only", type.hasLabels);
        return warnings;
    }

    Argument output_;
    Argument what_;
    Argument paper_;
    ReaderOptions reader_;
    HandoutOptions each_;
    Argument noQuality_;
    Argument units_;
    Argument battle_;
    Argument since_;
    Argument from_;
    Argument to_;
    Argument date_;
    Argument labels_;
    Argument large_;
    Argument numbersOnly_;
    Argument menPerCircle_;
    Argument oneSided_;
};

} // namespace

void addPrintCommands(const Command& program) {
    const Command command =
        program.fileCommand("print", Text::tr("Write rosters, scores, labels and other pages as a PDF"),
                            "print valley.muster -o pack.pdf --side Confederate --what pack");
    command.does(
        [request = PrintRequest(command)](Document& document) { return request.run(document.campaign()); });
}

} // namespace muster::cli
