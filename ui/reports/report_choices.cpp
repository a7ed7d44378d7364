#include "ui/reports/report_choices.h"

#include "core/reports/morning_report.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSettings>

#include <array>

namespace muster {

using paper::ReportFormat;
using reports::Period;
using reports::ReportedAction;
using reports::ReportedBattle;

ReportChoices::ReportChoices(const Campaign& campaign, Audience viewer, QWidget* parent)
    : QWidget(parent), campaign_(campaign), viewer_(viewer), form_(new QFormLayout(this)),
      subject_(namesList(tr("Report"), 22)), day_(new DateField(DateContext::of(campaign))),
      since_(new DateField(DateContext::of(campaign))),
      publish_(new QCheckBox(tr("Tell e&veryone who fought, and the losses"))),
      log_(new QCheckBox(tr("Add the &whole log, with its dice"))), noQuality_(new QCheckBox),
      format_(new ChoiceField({tr("Web page (.html)"), tr("Markdown (.md)"), tr("Plain text (.txt)"),
                               tr("BBCode (.bbcode)"), tr("PDF (.pdf)"), tr("Discord (.discord)")})),
      forum_(new ChoiceField({tr("BBCode"), tr("Markdown"), tr("Discord")})) {
    day_->setDate(reports::latestReportDay(campaign));
    since_->setPlaceholderText(tr("that day alone"));
    const QSettings settings;
    // A GM who keeps quality off the sheets would not want his first report to tell it.
    noQuality_->setChecked(settings.value("reports/noQuality", settings.value("print/noQuality")).toBool());
    format_->setCurrentIndex(static_cast<int>(
        std::max<qsizetype>(0, paper::reportEndings().indexOf(settings.value("reports/format").toString()))));
    forum_->setCurrentIndex(std::clamp(settings.value("reports/forum").toInt(), 0, forum_->count() - 1));

    form_->setContentsMargins({});
    form_->setSpacing(9);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->addRow(tr("&Report:"), subject_);

    form_->addRow(tr("&Day:"), day_);
    form_->addRow(tr("Si&nce:"), since_);
    form_->addRow(publish_);
    form_->addRow(log_);
    form_->addRow(noQuality_);
    form_->addRow(tr("F&iles:"), format_);
    form_->addRow(tr("Foru&m:"), forum_);
    setFocusProxy(subject_);
    reload();

    connect(subject_, &QComboBox::currentIndexChanged, this, [this] {
        publish_->setChecked(false);
        showRows();
        emit changed();
    });
    for (const ChoiceField* list : {format_, forum_}) {
        connect(list, &QComboBox::currentIndexChanged, this, &ReportChoices::changed);
    }
    for (const QCheckBox* box : {publish_, log_, noQuality_}) {
        connect(box, &QCheckBox::toggled, this, &ReportChoices::changed);
    }
    for (const DateField* field : {day_, since_}) {
        connect(field, &QLineEdit::textChanged, this, &ReportChoices::typing);
    }
}

void ReportChoices::reload() {
    const QSignalBlocker quiet(subject_);
    const QString chosen = subject_->currentText();
    const View view(campaign_, viewer_);
    std::multimap<Date, std::pair<QString, reports::Subject>, std::greater<>> fought;
    std::for_each(view.headlines().rbegin(), view.headlines().rend(), [&](const BattleHeadline& battle) {
        fought.insert({battle.date.value_or(Date()), {toQt(battle.name), ReportedBattle{battle.id}}});
    });
    subjects_.clear();
    subject_->clear();
    const bool dated = campaign_.uses(Feature::Calendar);
    if (dated) {
        const std::vector<ActionName> own = namedActions(view.campaign());
        std::set<ActionName, std::greater<>> actions(own.begin(), own.end());
        for (const auto& [action, headline] : view.verdicts()) {
            actions.insert(action);
        }
        for (const ActionName& action : actions) {
            fought.insert({action.date, {toQt(action.name), ReportedAction{action}}});
        }
        subjects_.emplace_back(Period());
        subject_->addItem(tr("Morning report"));
    }
    if (dated && viewer_.isGameMaster()) {
        subjects_.emplace_back(reports::History());
        subject_->addItem(tr("History of the campaign"));
    }
    for (const auto& [day, one] : fought) {
        const auto& [name, subject] = one;
        subjects_.push_back(subject);
        subject_->addItem(
            !dated || name.endsWith(formatDate(day)) ? name : formatted("%1, %2", name, formatDate(day)));
    }
    subject_->setCurrentIndex(std::max(0, subject_->findText(chosen)));
    publish_->setChecked(publish_->isChecked() && subject_->currentText() == chosen);
    showRows();
    emit changed();
}

void ReportChoices::showRows() {
    const int index = subject_->currentIndex();
    const bool period = index >= 0 && std::holds_alternative<Period>(subjects_[index]);
    form_->setRowVisible(day_, period);
    form_->setRowVisible(since_, period);
    const auto* action = index >= 0 ? std::get_if<ReportedAction>(&subjects_[index]) : nullptr;
    form_->setRowVisible(publish_, action != nullptr && viewer_.isGameMaster() &&
                                       !endingOf(campaign_, action->action).published);

    form_->setRowVisible(log_, index >= 0 && std::holds_alternative<ReportedBattle>(subjects_[index]));
    const bool quality = campaign_.uses(Feature::Quality);
    const bool efficiency = campaign_.uses(Feature::Tabletop);
    noQuality_->setText(!quality     ? tr("&Leave out the players' UE")
                        : efficiency ? tr("&Leave out the players' quality and UE")
                                     : tr("&Leave out the players' quality"));
    form_->setRowVisible(noQuality_, (quality || efficiency) && !isHistory());
}

Outcome<reports::Subject> ReportChoices::subject() const {
    if (subjects_.empty()) {
        return fail(tr("There is nothing to report: the game has not begun."));
    }
    for (const ChoiceField* list : {format_, forum_}) {
        MUSTER_TRY(list->choice());
    }
    MUSTER_LET(index, at(tr("Report"), subject_->choice()));
    reports::Subject chosen = subjects_[index];
    if (auto* action = std::get_if<ReportedAction>(&chosen)) {
        action->published = publish_->isChecked();
    } else if (auto* battle = std::get_if<ReportedBattle>(&chosen)) {
        battle->withLog = log_->isChecked();
    } else if (std::holds_alternative<Period>(chosen)) {
        MUSTER_LET(last, at(tr("Day"), day_->date()));
        MUSTER_LET(first, at(tr("Since"), since_->optionalDate()));
        chosen = Period{first.value_or(last), last};
    }
    return chosen;
}

void ReportChoices::select(const reports::Subject& subject) {
    const auto* period = std::get_if<Period>(&subject);
    if (period != nullptr) {
        day_->setDate(period->last);
        since_->setDate(period->isOneDay() ? std::nullopt : std::optional(period->first));
    }
    const auto found = std::ranges::find(subjects_, period != nullptr ? Period() : subject);
    if (found != subjects_.end()) {
        subject_->setCurrentIndex(static_cast<int>(found - subjects_.begin()));
    }
}

bool ReportChoices::isHistory() const {
    return subject_->currentIndex() >= 0 &&
           std::holds_alternative<reports::History>(subjects_[subject_->currentIndex()]);
}

bool ReportChoices::showsQuality() const {
    return !noQuality_->isChecked();
}

ReportFormat ReportChoices::format() const {
    return static_cast<ReportFormat>(format_->currentIndex());
}

ReportFormat ReportChoices::forumFormat() const {
    constexpr std::array inOrder{ReportFormat::BBCode, ReportFormat::Markdown, ReportFormat::Discord};
    return inOrder.at(std::max(forum_->currentIndex(), 0));
}

void ReportChoices::remember() const {
    QSettings settings;
    if (noQuality_->isChecked() !=
        settings.value("reports/noQuality", settings.value("print/noQuality")).toBool()) {
        settings.setValue("reports/noQuality", noQuality_->isChecked());
    }
    settings.setValue("reports/format", paper::reportEndings()[format_->currentIndex()]);
    settings.setValue("reports/forum", forum_->currentIndex());
}

} // namespace muster
