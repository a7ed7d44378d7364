#include "ui/print/print_options.h"

#include "core/campaign/checks.h"
#include "core/campaign/players/players.h"
#include "core/campaign/scores/history.h"
#include "core/campaign/scores/standings.h"
#include "core/parsing/dates.h"
#include "core/reports/morning_report.h"
#include "core/rules/refusal.h"
#include "ui/common/date_field.h"
#include "ui/common/plain_text.h"
#include "ui/common/roster_checklist.h"
#include "ui/paper/page_types.h"
#include "ui/print/sheet_choices.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSettings>

namespace muster {
namespace {

using paper::PageKind;

// The choices that are not a side or a battle, whose ids are positive.
constexpr int forGameMaster = 0;
constexpr int forEachSide = -1;
constexpr int forRemovedSide = -2;
constexpr int forEachPlayer = -3;
/// Less a player's id.
constexpr int forPlayer = -10;
constexpr int wholeRoster = 0;
constexpr int tickedUnits = -1;
constexpr int changedFormations = -2;

int choiceFor(Audience reader) {
    if (reader.player()) {
        return forPlayer - static_cast<int>(*reader.player());
    }
    return reader.isGameMaster() ? forGameMaster
                                 : static_cast<int>(reader.side().value_or(NodeId{forRemovedSide}));
}

QComboBox* printChoice(const char* name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    // A long name must not widen the column.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(20);
    return box;
}

template <class Value>
void chooseData(QComboBox* box, Value value) {
    box->setCurrentIndex(std::max(0, box->findData(static_cast<int>(value))));
}

template <class Value>
Value chosenData(const QComboBox* box) {
    return static_cast<Value>(box->currentData().toInt());
}

} // namespace

paper::Paper rememberedPaper() {
    const QLocale::Territory territory = QLocale::system().territory();
    const bool usesLetter =
        territory == QLocale::UnitedStates || territory == QLocale::Canada || territory == QLocale::Mexico;
    return QSettings().value("print/letter", usesLetter).toBool() ? paper::Paper::Letter : paper::Paper::A4;
}

PrintOptions::PrintOptions(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), campaign_(workspace.campaign()), form_(new QFormLayout),
      kind_(printChoice("kind")), readers_(printChoice("readers")), noQuality_(new QCheckBox),
      scope_(printChoice("scope")), units_(new RosterChecklist),
      first_(new DateField(DateContext::of(campaign_))), last_(new DateField(DateContext::of(campaign_))),
      evening_(new DateField(DateContext::of(campaign_))), since_(new DateField(DateContext::of(campaign_))),
      stood_(new DateField(DateContext::of(campaign_))), corrections_(hintLabel()),
      labels_(printChoice("labels")), large_(new QCheckBox(tr("Large t&ype"))),
      numbersOnly_(new QCheckBox(tr("&Numbers only, with no names"))), paper_(printChoice("paper")),
      twoSided_(new QCheckBox(tr("Two-sided, with blank &backs"))) {
    noQuality_->setText(!campaign_.uses(Feature::Quality)   ? tr("&Leave off UE")
                        : campaign_.uses(Feature::Tabletop) ? tr("&Leave off quality, points and UE")
                                                            : tr("&Leave off quality and points"));
    twoSided_->setToolTip(tr("Starts each side, and its labels, on a leaf of its own"));
    units_->setAccessibleName(tr("Units to print"));
    evening_->setObjectName("evening");
    since_->setObjectName("since");
    since_->setDate(campaign_.settings.closedThrough.value_or(campaign_.today()));
    stood_->setObjectName("stood");
    stood_->setPlaceholderText(tr("Now, or type a closed day"));
    labels_->addItem(tr("Large, 60 × 20 mm"), static_cast<int>(paper::LabelSize::Large));
    labels_->addItem(tr("Small, 40 × 12 mm"), static_cast<int>(paper::LabelSize::Small));
    paper_->addItem(tr("A4"), static_cast<int>(paper::Paper::A4));
    paper_->addItem(tr("Letter"), static_cast<int>(paper::Paper::Letter));
    first_->setDate(std::max(campaign_.settings.start, campaign_.today() - 27));
    last_->setDate(lastRecordedDay(campaign_));
    evening_->setDate(reports::latestReportDay(campaign_));

    const QSettings settings;
    paper_->setCurrentIndex(rememberedPaper() == paper::Paper::Letter ? 1 : 0);
    labels_->setCurrentIndex(settings.value("print/smallLabels").toBool() ? 1 : 0);
    noQuality_->setChecked(settings.value("print/noQuality").toBool());
    large_->setChecked(settings.value("print/large").toBool());
    twoSided_->setChecked(settings.value("print/twoSided", true).toBool());

    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->addRow(tr("Pa&ges:"), kind_);
    form_->addRow(tr("&For:"), readers_);
    form_->addRow(noQuality_);
    form_->addRow(tr("Pape&r:"), paper_);
    form_->addRow(large_);
    form_->addRow(twoSided_);
    form_->addRow(tr("Label si&ze:"), labels_);
    form_->addRow(numbersOnly_);
    form_->addRow(tr("Fro&m:"), first_);
    form_->addRow(tr("&To:"), last_);
    form_->addRow(tr("&Evening of:"), evening_);
    form_->addRow(corrections_);
    form_->addRow(tr("&As it stood:"), stood_);
    form_->addRow(tr("&Units:"), scope_);
    form_->addRow(tr("S&ince:"), since_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(form_);
    layout->addWidget(units_, 1);
    layout->addStretch();
    fillChoices();
    showRelevantRows();

    for (const QComboBox* box : {kind_, readers_, scope_, labels_, paper_}) {
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            showRelevantRows();
            emit changed();
        });
    }
    for (const QCheckBox* box : {noQuality_, large_, numbersOnly_, twoSided_}) {
        connect(box, &QCheckBox::toggled, this, &PrintOptions::changed);
    }
    for (const DateField* field : {first_, last_, evening_, since_, stood_}) {
        connect(field, &QLineEdit::textChanged, this, &PrintOptions::typing);
    }
    connect(units_, &RosterChecklist::ticksChanged, this, &PrintOptions::changed);
}

void PrintOptions::addForRosterSheets(SheetChoices* choices) {
    forRosterSheets_ = choices;
    choices->addTo(form_, form_->rowCount() - 2);
    showRelevantRows();
}

void PrintOptions::fillChoices() {
    const auto refill = [](QComboBox* box, const std::vector<std::pair<QString, int>>& items) {
        const QSignalBlocker quiet(box);
        const int chosen = chosenData<int>(box);
        box->clear();
        for (const auto& [text, value] : items) {
            box->addItem(text, value);
        }
        chooseData(box, chosen);
    };
    std::vector<std::pair<QString, int>> kinds;
    for (const paper::PageType& type : paper::pageTypes()) {
        if (type.suits(campaign_)) {
            kinds.emplace_back(type.name, static_cast<int>(type.kind));
        }
    }
    refill(kind_, kinds);

    const Audience viewer = workspace_.reader();
    std::vector<std::pair<QString, int>> readers{{nameOfReader(campaign_, viewer), choiceFor(viewer)}};
    if (viewer.isGameMaster()) {
        for (const Audience reader : readersOf(campaign_)) {
            readers.emplace_back(nameOfReader(campaign_, reader), choiceFor(reader));
        }
        readers.emplace_back(tr("Each side, to hand out"), forEachSide);
        if (hasPlayers(campaign_)) {
            readers.emplace_back(tr("Each player, to hand out"), forEachPlayer);
        }
    }
    // To fall back on the first choice would turn a side's sheets into the game master's.
    if (const int chosen = chosenData<int>(readers_);
        readers_->count() > 0 && std::ranges::count(readers, chosen, &std::pair<QString, int>::second) == 0) {
        readers.emplace_back(tr("A reader who has been removed"), forRemovedSide);
        const QSignalBlocker quiet(readers_);
        readers_->setItemData(readers_->currentIndex(), forRemovedSide);
    }
    refill(readers_, readers);

    std::vector<std::pair<QString, int>> scopes{{tr("Whole roster"), wholeRoster},
                                                {tr("Those ticked"), tickedUnits}};
    if (campaign_.settings.closedThrough) {
        scopes.emplace_back(tr("Formations that changed"), changedFormations);
    }
    std::vector<const Battle*> battles =
        campaign_.uses(Feature::Tabletop) ? workspace_.battles() : std::vector<const Battle*>();
    std::ranges::reverse(battles);
    for (const Battle* battle : battles) {
        scopes.emplace_back(formatted(battle->heading.open ? tr("Line-up: %1") : tr("Line-up: %1 (ended)"),
                                      battle->heading.name),
                            static_cast<int>(battle->heading.id));
    }
    refill(scope_, scopes);
}

void PrintOptions::listUnits() {
    const Roster& roster = campaign_.roster;
    std::vector<NodeId> wanted =
        View(workspace_.wholeCampaign(), readers().each ? workspace_.reader() : readers().one)
            .campaign()
            .roster.units();
    // Listing them again would lose the ticks.
    if (wanted != listed_) {
        listed_ = wanted;
        std::ranges::sort(wanted);
        units_->setRoster(
            roster, [&](NodeId id) { return std::ranges::binary_search(wanted, id); }, true);
    }
}

void PrintOptions::showRelevantRows() {
    const PageKind pages = kind();
    const paper::PageType& type = paper::pageType(pages);
    const int audience = chosenData<int>(readers_);
    noQuality_->setEnabled(audience != forGameMaster);
    form_->setRowVisible(noQuality_, pages != PageKind::Labels && (campaign_.uses(Feature::Quality) ||
                                                                   campaign_.uses(Feature::Tabletop)));
    form_->setRowVisible(twoSided_, offersBlankBacks());
    if (forRosterSheets_ != nullptr) {
        forRosterSheets_->setShown(pages == PageKind::Roster || pages == PageKind::Pack);
    }
    form_->setRowVisible(labels_, type.hasLabels);
    form_->setRowVisible(numbersOnly_, type.hasLabels);
    form_->setRowVisible(first_, type.hasPeriod);
    form_->setRowVisible(last_, type.hasPeriod);
    form_->setRowVisible(evening_, type.hasEvening);
    corrections_->setText(formatted(tr("The corrections made today are in the bulletin for %1."),
                                    formatDayAndMonth(campaign_.today())));
    form_->setRowVisible(corrections_,
                         type.hasEvening && !correctionsMadeOn(campaign_, campaign_.today()).empty());
    form_->setRowVisible(scope_, type.listsUnits || type.needsRules);
    form_->setRowVisible(stood_, offersPastDay());
    form_->setRowVisible(since_, type.listsUnits && chosenData<int>(scope_) == changedFormations);
    const bool ticking = type.listsUnits && chosenData<int>(scope_) == tickedUnits;
    if (ticking) {
        listUnits();
    }
    units_->setVisible(ticking);
}

void PrintOptions::reload() {
    fillChoices();
    showRelevantRows();
    emit changed();
}

void PrintOptions::selectKind(PageKind kind) {
    chooseData(kind_, kind);
}

void PrintOptions::selectReader(Audience reader) {
    chooseData(readers_, choiceFor(reader));
}

void PrintOptions::selectBattle(BattleId battle) {
    chooseData(scope_, battle);
}

void PrintOptions::selectPaper(paper::Paper paper) {
    chooseData(paper_, paper);
}

bool PrintOptions::offersBlankBacks() const {
    return kind() == PageKind::Pack || (readers().each && kind() != PageKind::Labels);
}

bool PrintOptions::offersPastDay() const {
    const paper::PageType& type = paper::pageType(kind());
    const bool isLineUp = chosenData<int>(scope_) > 0;
    return campaign_.settings.closedThrough && type.listsUnits && !type.hasPeriod && !isLineUp;
}

Sidedness PrintOptions::sidedness() const {
    if (offersBlankBacks()) {
        return twoSided_->isChecked() ? Sidedness::TwoSided : Sidedness::OneSided;
    }
    return kind() == PageKind::Labels ? Sidedness::OneSided : Sidedness::PrintersOwn;
}

PageKind PrintOptions::kind() const {
    return chosenData<PageKind>(kind_);
}

paper::Readers PrintOptions::readers() const {
    const int chosen = chosenData<int>(readers_);
    paper::Readers readers{.one = chosen == forGameMaster ? workspace_.reader() : Audience::table(),
                           .seeQuality = !noQuality_->isChecked()};
    for (const Audience reader : readersOf(campaign_)) {
        readers.one = choiceFor(reader) == chosen ? reader : readers.one;
    }
    if (chosen == forEachSide || chosen == forEachPlayer) {
        readers.each = chosen == forEachSide ? Handout::EachSide : Handout::EachPlayer;
    }
    return readers;
}

Outcome<paper::Plan> PrintOptions::plan() const {
    if (chosenData<int>(readers_) == forRemovedSide) {
        return fail(tr("The reader whom these pages were for has been removed. Choose whom they are for."));
    }
    paper::Plan plan{.kind = kind(),
                     .paper = chosenData<paper::Paper>(paper_),
                     .labels = chosenData<paper::LabelSize>(labels_),
                     .largeType = large_->isChecked(),
                     .numbersOnly = numbersOnly_->isChecked(),
                     .twoSided = sidedness() == Sidedness::TwoSided};
    if (const int scope = chosenData<int>(scope_); scope == tickedUnits) {
        const std::vector<NodeId> ticked = units_->ticked();
        plan.units.emplace(ticked.begin(), ticked.end());
    } else if (scope > 0) {
        plan.battle = BattleId{scope};
    } else if (scope == changedFormations && paper::pageType(plan.kind).listsUnits) {
        MUSTER_TRY(at(tr("Since"), since_->date()).map([&](Date day) { plan.changedSince = day; }));
    }
    const auto read = [](const QString& place, const DateField* field, std::optional<Date>& into) {
        return at(place, field->optionalDate()).map([&](std::optional<Date> date) { into = date; });
    };
    if (paper::pageType(plan.kind).hasPeriod) {
        MUSTER_TRY(read(tr("From"), first_, plan.first));
        MUSTER_TRY(read(tr("To"), last_, plan.last));
    } else if (paper::pageType(plan.kind).hasEvening) {
        MUSTER_TRY(read(tr("Evening of"), evening_, plan.evening));
    } else if (offersPastDay()) {
        const QString place = tr("As it stood");
        MUSTER_TRY(read(place, stood_, plan.evening));
        if (const auto day = plan.evening) {
            MUSTER_TRY(at(place, asOutcome(campaign_.isClosed(*day) ? checkCampaignDate(campaign_, *day)
                                                                    : refuse(Cause::DayNotClosed, *day))));
        }
    }
    return plan;
}

QString PrintOptions::description() const {
    QStringList parts{toQt(campaign_.settings.name), kind_->currentText()};
    parts.insert(1, readers().each ? tr("All the copies, for the game master to print")
                                   : readers_->currentText());
    return parts.join(" - ");
}

void PrintOptions::remember() const {
    QSettings settings;
    settings.setValue("print/letter", chosenData<paper::Paper>(paper_) == paper::Paper::Letter);
    settings.setValue("print/smallLabels", chosenData<paper::LabelSize>(labels_) == paper::LabelSize::Small);
    settings.setValue("print/noQuality", noQuality_->isChecked());
    settings.setValue("print/large", large_->isChecked());
    settings.setValue("print/twoSided", twoSided_->isChecked());
}

} // namespace muster
