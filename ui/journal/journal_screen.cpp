#include "ui/journal/journal_screen.h"

#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/careers.h"
#include "core/rules/refusal.h"
#include "core/text/number_formats.h"
#include "ui/common/actions.h"
#include "ui/common/inputs.h"
#include "ui/common/invitation.h"
#include "ui/common/plain_text.h"
#include "ui/common/platform_keys.h"
#include "ui/journal/entry_dialog.h"
#include "ui/journal/happenings.h"
#include "ui/theme/icons.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace muster {
namespace {

struct JournalFilter {
    QString name;
    bool (*passes)(const Happening&) = nullptr;
    bool (*suits)(const Campaign&) = nullptr;
};

template <HappeningKind... Kinds>
bool isOfKind(const Happening& happening) {
    return ((happening.kind == Kinds) || ...);
}

template <Feature Wanted>
bool usesFeature(const Campaign& campaign) {
    return campaign.uses(Wanted);
}

const std::vector<JournalFilter>& journalFilters() {
    using Kind = HappeningKind;
    static const std::vector<JournalFilter> filters{
        {Text::tr("Everything"), [](const Happening&) { return true; }},
        {Text::tr("Written entries"), isOfKind<Kind::Entry>},
        {Text::tr("Public entries"), [](const Happening& one) { return one.readers.everyone; }},
        {Text::tr("Fighting"), isOfKind<Kind::Battle>},
        {Text::tr("Promotions"), isOfKind<Kind::Promotion>, usesFeature<Feature::Quality>},
        {Text::tr("Arrivals and departures"), isOfKind<Kind::Arrival, Kind::Departure, Kind::Capture>,
         usesFeature<Feature::Calendar>},
        {Text::tr("Reorganisations"), isOfKind<Kind::Transfer, Kind::Merger, Kind::Command>,
         usesFeature<Feature::Calendar>},
        {Text::tr("On the march and in camp"), isOfKind<Kind::March>, usesFeature<Feature::Calendar>},
        {Text::tr("Officers"), isOfKind<Kind::Officer, Kind::Command>, hasOfficers},
    };
    return filters;
}

} // namespace

JournalScreen::JournalScreen(Workspace& workspace, GoTo goTo, QAction* write, QAction* report,
                             QWidget* parent)
    : DerivedScreen(workspace, parent), goTo_(std::move(goTo)), timeline_(new Timeline),
      shown_(viewList(tr("Show"), 20)), count_(hintLabel()) {
    change_ = makeAction(this, tr("&Change the entry…"), {Qt::Key_F2}, [this] {
        if (const auto entry = currentEntry()) {
            askFor(entry);
        }
    });
    change_->setIcon(iconOf(Icon::Edit));
    delete_ = makeAction(this, tr("&Delete the entry"), {deleteKey}, [this] { remove(); });
    delete_->setIcon(iconOf(Icon::Delete));
    workspace.reserveForGameMaster(change_);
    workspace.reserveForGameMaster(delete_);
    timeline_->addActions({write, change_, delete_});
    timeline_->setContextMenuPolicy(Qt::ActionsContextMenu);
    count_->setWordWrap(false);
    QLabel* label = plainLabel(tr("Sho&w:"));
    label->setBuddy(shown_);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(6);
    bar->addWidget(buttonFor(write));
    bar->addWidget(buttonFor(change_));
    bar->addWidget(buttonFor(delete_));
    bar->addWidget(buttonFor(report));
    bar->addStretch();
    bar->addWidget(count_);
    bar->addSpacing(sizes::gap);
    bar->addWidget(label);
    bar->addWidget(shown_);
    card_ = cardAround(timeline_);
    invitation_ =
        new Invitation(tr("Nothing to tell yet"),
                       tr("Write the story here: for yourself, for one side or for everyone. Muster "
                          "adds the events as they happen."),
                       {write});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(card_, 1);
    layout->addWidget(invitation_, 1);
    setFocusProxy(timeline_);

    connect(timeline_, &Timeline::cursorMoved, this, &JournalScreen::followCursor);
    connect(timeline_, &Timeline::opened, this, &JournalScreen::openCurrent);
    connect(shown_, &QComboBox::currentIndexChanged, this, [this] {
        narrow();
        goToFirstMatch();
    });
    connect(&workspace, &Workspace::filterChanged, this, [this] {
        if (isVisible()) {
            narrow();
        }
    });
    followCursor();
}

void JournalScreen::showEvent(QShowEvent* event) {
    DerivedScreen::showEvent(event);
    if (sought_ != workspace().filter().text) {
        narrow();
    }
}

void JournalScreen::derive() {
    const View view = workspace().view();
    const Roster& roster = view.campaign().roster;
    std::vector<Happening> happenings = chronicleOf(view);
    std::ranges::stable_sort(happenings, std::greater(), &Happening::date);
    all_.clear();
    for (Happening& happening : happenings) {
        const QString whose = happening.entry  ? describeReaders(view.campaign(), happening.readers)
                              : happening.side ? toQt(roster.at(*happening.side).name)
                                               : QString();
        const QColor colour = colourOfSide(workspace(), happening.side);
        all_.push_back({std::move(happening), whose, colour});
    }
    offerFilters(view.campaign());
    narrow();
}

void JournalScreen::offerFilters(const Campaign& campaign) {
    const QSignalBlocker quiet(shown_);
    const QVariant chosen = shown_->currentData();
    shown_->clear();
    for (int at = 0; at < std::ssize(journalFilters()); ++at) {
        if (const JournalFilter& filter = journalFilters()[at];
            filter.suits == nullptr || filter.suits(campaign)) {
            shown_->addItem(filter.name, at);
        }
    }
    shown_->setCurrentIndex(std::max(0, shown_->findData(chosen)));
}

void JournalScreen::narrow() {
    const JournalFilter& filter = journalFilters().at(shown_->currentData().toInt());
    const bool isNewSearch = std::exchange(sought_, workspace().filter().text) != workspace().filter().text;
    std::vector<TimelineRow> rows;
    std::ranges::copy_if(all_, std::back_inserter(rows), [&](const TimelineRow& row) {
        return filter.passes(row.happening) && row.happening.mentions(sought_);
    });
    count_->setText(rows.size() == all_.size() ? QString()
                    : rows.empty()             ? tr("Nothing matches")
                                               : formatted(tr("%1 of %2"), formatCount(std::ssize(rows)),
                                                           formatCount(std::ssize(all_))));
    const bool hadKeyboard = timeline_->hasFocus() || invitation_->hasFocus();
    card_->setVisible(!all_.empty());
    invitation_->setVisible(all_.empty());
    setFocusProxy(all_.empty() ? invitation_ : timeline_);
    if (hadKeyboard) {
        setFocus();
    }
    timeline_->present(std::move(rows), workspace().campaign().uses(Feature::Calendar));
    if (isNewSearch && !sought_.isEmpty()) {
        goToFirstMatch();
    }
}

void JournalScreen::followCursor() {
    const bool onEntry = timeline_->current() != nullptr && timeline_->current()->entry;
    change_->setEnabled(onEntry);
    delete_->setEnabled(onEntry);
}

std::optional<JournalEntry> JournalScreen::currentEntry() {
    // A command from the menu of another tab only turns to this one, since its entry was not in sight.
    if (!isVisible()) {
        return std::nullopt;
    }
    catchUp();
    const Happening* current = timeline_->current();
    if (current == nullptr || !current->entry) {
        return std::nullopt;
    }
    return *workspace().campaign().records<JournalEntry>().find(*current->entry);
}

void JournalScreen::openCurrent() {
    if (currentEntry()) {
        change_->trigger();
    } else if (const Happening* current = timeline_->current(); current != nullptr) {
        if (const Place place = placeOf(*current); place.tab != Tab::Journal) {
            goTo_(place);
        }
    }
}

void JournalScreen::write() {
    askFor(std::nullopt);
}

void JournalScreen::askFor(const std::optional<JournalEntry>& entry) {
    auto* dialog = launch(new JournalEntryDialog(workspace(), entry, this));
    connect(dialog, &JournalEntryDialog::stored, this, [this](JournalId id) {
        catchUp();
        if (!isVisible()) {
            emit workspace().notice(tr("The entry is in the journal."));
        } else if (!timeline_->goTo(id)) {
            emit workspace().notice(
                tr("The entry is in the journal, but the search or the filter keeps it out of sight."));
        }
    });
}

void JournalScreen::remove() {
    const auto entry = currentEntry();
    const auto edit = [&](Campaign& campaign) -> Status {
        const JournalEntry* now = campaign.records<JournalEntry>().find(entry->id);
        return now != nullptr && *now == *entry ? removeJournalEntry(campaign, entry->id)
                                                : refuse(Cause::UnknownJournalEntry);
    };
    if (entry && workspace().edit(tr("deletion of a journal entry"), edit)) {
        emit workspace().notice(tr("The entry is deleted. Undo brings it back."));
    }
}

void JournalScreen::copy() {
    if (const Happening* current = timeline_->current()) {
        QGuiApplication::clipboard()->setText(current->text);
    }
}

void JournalScreen::goToFirstMatch() {
    timeline_->setCurrentIndex(timeline_->model()->index(0, 0));
}

void JournalScreen::arriveAt(const Place& place) {
    shown_->setCurrentIndex(0);
    if (!place.entry || !timeline_->goTo(*place.entry)) {
        goToFirstMatch();
    }
}

} // namespace muster
