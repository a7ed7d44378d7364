#include "app/cli/commands.h"
#include "app/cli/reader_options.h"
#include "core/campaign/past.h"
#include "core/campaign/strength/reconciliation.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"
#include "core/reports/morning_report.h"
#include "ui/paper/report_files.h"

#include <QDir>

namespace muster::cli {
namespace {

QJsonArray reconciliationJson(const Campaign& campaign, reports::Period period, Audience audience) {
    const View view(asItStood(campaign, period.last), audience);
    QJsonArray sides;
    for (const NodeId side : view.campaign().roster.sides()) {
        const Reconciliation men = reconcile(view.campaign(), side, period.first, period.last);
        sides << QJsonObject{{"side", toJson(view.campaign().roster.at(side).name)},
                             {"before", toJson(men.before)},
                             {"joined", toJson(men.joined)},
                             {"came_back", toJson(men.cameBack)},
                             {"lost", toJson(men.lost)},
                             {"left", toJson(men.left)},
                             {"corrections", toJson(men.corrections)},
                             {"present", toJson(men.present)}};
    }
    return sides;
}

class ReportRequest {
public:
    explicit ReportRequest(const Command& command)
        : output_(command
                      .option("-o,--output", "OUT",
                              Text::tr("A .html, .md, .txt, .bbcode, .discord or .pdf file; with --each-side "
                                       "or --each-player, a folder"))
                      .required()),
          date_(command.option("--date", "DATE", Text::tr("The day (default: the last closed)"))),
          from_(command.option("--from", "DATE", Text::tr("A period's first day (default: the campaign's)"))
                    .excludes(date_)),
          to_(command.option("--to", "DATE", Text::tr("Its last day (default: the last closed)"))
                  .excludes(date_)),
          battle_(command.option("--battle", "NAME", Text::tr("A battle, or an action of the results form"))
                      .excludes(date_)
                      .excludes(from_)
                      .excludes(to_)),
          history_(command
                       .flag("--history",
                             Text::tr("The whole campaign's history, which tells everyone everything"))
                       .excludes(date_)
                       .excludes(from_)
                       .excludes(to_)
                       .excludes(battle_)),
          fought_(command.option("--fought", "DATE", Text::tr("Its day, if several have that name"))),
          publish_(command.flag("--publish", Text::tr("Tell everyone that action's line-ups and losses"))),
          log_(command.flag("--log", Text::tr("Add a battle's whole log, with its dice"))),
          reader_(command, ReaderOptions::Public::Offered), each_(command, reader_),
          format_(command
                      .option("--format", "ENDING",
                              Text::tr("The format of the files in that folder (default: html)"))
                      .oneOf(paper::reportEndings() + dottedEndings())),
          noQuality_(
              command.flag("--no-quality", Text::tr("Leave quality, points and UE out of a side's report"))),
          paper_(command.option("--paper", "PAPER", Text::tr("The paper of a PDF (default: a4)"))
                     .oneOf({"a4", "letter"})) {}

    Outcome<Report> run(const Campaign& campaign) const {
        Report report;
        MUSTER_LET(subject, battle_.isGiven() ? battleIn(campaign, report.warnings) : periodIn(campaign));
        if (auto* battle = std::get_if<reports::ReportedBattle>(&subject)) {
            battle->withLog = log_.isGiven();
        }
        MUSTER_LET(audience, reader_.readerIn(campaign));
        if (history_.isGiven() && (audience.side() || each_.handout() || noQuality_.isGiven())) {
            return fail(Text::tr(
                "The history is the same for every reader, and leaves out no side's quality or losses."));
        }
        MUSTER_LET(saved, save(campaign, subject, audience));
        for (const QString& path : saved.paths) {
            report.lines << formatted(Text::tr("Wrote %1."), QDir::toNativeSeparators(path));
        }
        report.json = {{"output", output_.text()}, {"files", QJsonArray::fromStringList(saved.paths)}};
        if (const auto* period = std::get_if<reports::Period>(&subject)) {
            report.json["reconciliation"] = reconciliationJson(campaign, *period, audience);
        }
        report.warnings << saved.warnings;
        return report;
    }

private:
    static QStringList dottedEndings() {
        QStringList endings = paper::reportEndings();
        std::ranges::for_each(endings, [](QString& ending) { ending.prepend('.'); });
        return endings;
    }

    static Outcome<std::optional<Date>> dateIn(const Campaign& campaign, const Argument& option) {
        return option.parsed([&](const QString& text) { return parseDate(text, DateContext::of(campaign)); });
    }

    Outcome<reports::Subject> periodIn(const Campaign& campaign) const {
        if (fought_.isGiven() || publish_.isGiven()) {
            return fail(Text::tr("--fought and --publish are for a battle's report: give --battle too."));
        }
        if (history_.isGiven()) {
            return reports::History();
        }
        MUSTER_LET(first, dateIn(campaign, date_.isGiven() ? date_ : from_));
        MUSTER_LET(last, dateIn(campaign, date_.isGiven() ? date_ : to_));
        if (!first && !last) {
            return reports::latestSubject(campaign);
        }
        const Date from = first.value_or(campaign.settings.start);
        return reports::Period{from, last.value_or(std::max(from, reports::latestReportDay(campaign)))};
    }

    Outcome<reports::Subject> battleIn(const Campaign& campaign, QStringList& warnings) const {
        MUSTER_LET(named, at("--battle", reports::subjectsNamed(campaign, battle_.text())));
        MUSTER_LET(day, dateIn(campaign, fought_));
        const auto dayOfOne = [&](const reports::Subject& one) { return reports::dayOf(campaign, one); };
        const auto found = day ? std::ranges::find(named, *day, dayOfOne) : named.begin();
        if (found == named.end()) {
            return failAt("--fought", formatted(Text::tr("No battle “%1” was fought on %2."), battle_.text(),
                                                formatDate(*day)));
        }
        if (!day && dayOfOne(named.front()) != dayOfOne(named.back())) {
            warnings << formatted(Text::tr("Several battles have that name. This is the one of %1; --fought "
                                           "chooses another."),
                                  formatDate(dayOfOne(*found)));
        }
        if (auto* action = std::get_if<reports::ReportedAction>(&*found)) {
            action->published = publish_.isGiven();
        } else if (publish_.isGiven()) {
            return fail(Text::tr("--publish is for an action of the results form. A tabletop battle is "
                                 "published as it ends, with “battle end --publish”."));
        }
        return *found;
    }

    Outcome<paper::SavedReports> save(const Campaign& campaign, const reports::Subject& subject,
                                      Audience audience) const {
        const paper::Paper paper = paper_.text() == "letter" ? paper::Paper::Letter : paper::Paper::A4;
        const paper::ReportFormat format =
            paper::reportFormatOf('.' + format_.text()).value_or(paper::ReportFormat::WebPage);
        if (const auto handout = each_.handout()) {
            return paper::saveEachReport(campaign, subject, *handout, !noQuality_.isGiven(), output_.text(),
                                         format, paper);
        }
        if (format_.isGiven() && paper::reportFormatOf(output_.text()) != format) {
            return fail(Text::tr("--format is for --each-side. One file's format follows its ending."));
        }

        if (noQuality_.isGiven() && audience.isGameMaster()) {
            return fail(Text::tr("--no-quality is for the players' reports: give --side, --public or "
                                 "--each-side too."));
        }
        return reports::reportOf(campaign, subject,
                                 noQuality_.isGiven() ? audience.withoutQuality() : audience)
            .and_then([&](const reports::Article& article) {
                return paper::saveReport(article, output_.text(), paper);
            });
    }

    Argument output_;
    Argument date_;
    Argument from_;
    Argument to_;
    Argument battle_;
    Argument history_;
    Argument fought_;
    Argument publish_;
    Argument log_;
    ReaderOptions reader_;
    HandoutOptions each_;
    Argument format_;
    Argument noQuality_;
    Argument paper_;
};

} // namespace

void addReportCommands(const Command& program) {
    const Command command = program.fileCommand(
        "report", Text::tr("Write a morning report, a battle report or the history, ready to send"),
        "report valley.muster -o union.html --side Union");
    command.does(
        [request = ReportRequest(command)](Document& document) { return request.run(document.campaign()); });
}

} // namespace muster::cli
