#include "ui/journal/entry_dialog.h"

#include "core/campaign/journal/journal.h"
#include "core/campaign/players/players.h"
#include "core/rules/refusal.h"
#include "core/text/date_formats.h"
#include "core/views/readers.h"
#include "core/wording/chronicle.h"
#include "ui/common/actions.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"

#include <QFormLayout>
#include <QPlainTextEdit>

namespace muster {
namespace {

// The list of readers has these, then the sides, and then the players.
constexpr int everyonesRow = 1;
constexpr int firstSidesRow = 2;

} // namespace

JournalEntryDialog::JournalEntryDialog(Workspace& workspace, const std::optional<JournalEntry>& entry,
                                       QWidget* parent)
    : FormDialog(entry ? tr("Change the journal entry") : tr("Write in the journal"),
                 entry ? tr("Change") : tr("Add"), parent),
      workspace_(workspace), shown_(entry), text_(new QPlainTextEdit),
      readers_(namesList(tr("Who may read it"), 20)),
      day_(new DateField(DateContext::of(workspace.campaign()))) {
    const Campaign& campaign = workspace.campaign();
    const JournalEntry given = entry.value_or(JournalEntry{.date = campaign.today()});
    text_->setAccessibleName(tr("Entry"));
    text_->setTabChangesFocus(true);
    text_->setPlainText(toQt(given.text));
    text_->moveCursor(QTextCursor::End);
    text_->setMinimumHeight(fontMetrics().lineSpacing() * 10);
    readers_->addItem(iconOf(Icon::Curtain), describeReaders(campaign, Readers::gameMaster()));
    readers_->addItem(iconOf(Icon::Screen), describeReaders(campaign, Readers::all()));
    readers_->setCurrentIndex(given.readers.everyone ? everyonesRow : 0);
    for (const NodeId side : campaign.roster.sides()) {
        sides_.push_back(campaign.roster.at(side));
        readers_->addItem(swatchOf(sideColour(campaign.roster, side)), toQt(sides_.back().name));
        if (side == given.readers.side) {
            readers_->setCurrentIndex(readers_->count() - 1);
        }
    }
    for (const Player* player : playersOf(campaign)) {
        players_.push_back(*player);
        readers_->addItem(swatchOf(sideColour(campaign.roster, player->side)),
                          nameOfReader(campaign, Audience::ofPlayer(*player)));
        if (player->id == given.readers.player) {
            readers_->setCurrentIndex(readers_->count() - 1);
        }
    }
    day_->setDate(given.date);

    form()->addRow(text_);
    form()->addRow(tr("&Who may read it:"), readers_);
    form()->addRow(tr("&Day:"), day_);
    form()->setRowVisible(day_, campaign.uses(Feature::Calendar));
    QLabel* hint = hintLabel();
    form()->addRow(hint);
    const auto explain = [=, this] {
        hint->setText(whereItGoes() + ' ' + formatted(tr("%1 stores it."), nativeKeys("Ctrl+Return")));
    };
    explain();
    connect(day_, &QLineEdit::textChanged, hint, explain);
    makeAction(this, {}, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [this] { accept(); });

    widenTo(84);
    text_->setFocus();
}

QString JournalEntryDialog::whereItGoes() const {
    const auto day = day_->date();
    if (!day || !workspace_.campaign().uses(Feature::Calendar)) {
        return tr("It goes into the reports of those who may read it.");
    }
    // After the evening it is already the next day, while the report still to be sent is of the last.
    const auto closed = workspace_.campaign().settings.closedThrough;
    return closed && *day > *closed
               ? formatted(
                     tr("It goes into its readers' report for %1. For this morning's report, date it %2."),
                     formatDayAndMonth(*day), formatDayAndMonth(*closed))
               : formatted(tr("It goes into its readers' report for %1."), formatDayAndMonth(*day));
}

Outcome<> JournalEntryDialog::submit() {
    MUSTER_LET(day, from(day_, day_->date()));
    const int row = readers_->currentIndex();
    const auto playersRow = row - firstSidesRow - std::ssize(sides_);
    const Player* player = playersRow >= 0 ? &players_.at(playersRow) : nullptr;
    const Node* side = row >= firstSidesRow && player == nullptr ? &sides_.at(row - firstSidesRow) : nullptr;
    JournalEntry entry{.date = day,
                       .readers = player != nullptr     ? Readers::ofPlayer(player->id)
                                  : side != nullptr     ? Readers::ofSide(side->id)
                                  : row == everyonesRow ? Readers::all()
                                                        : Readers::gameMaster(),
                       .text = text_->toPlainText().toStdString()};
    MUSTER_TRY(workspace_.apply(
        shown_ ? tr("change to a journal entry") : tr("journal entry"), [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(side != nullptr ? checkStillThere(campaign.roster, *side) : Outcome<>());
            if (const Player* now = player != nullptr ? playerNamed(campaign, player->name) : nullptr;
                player != nullptr && (now == nullptr || now->id != player->id)) {
                return refuse(Cause::UnknownPlayer);
            }
            if (!shown_) {
                return asOutcome(addJournalEntry(campaign, entry).map([&](JournalId id) { entry.id = id; }));
            }
            if (const JournalEntry* now = campaign.records<JournalEntry>().find(shown_->id);
                now == nullptr || *now != *shown_) {
                shown_.reset();
                return fail(
                    tr("The entry has been changed or deleted in the meantime. Store yours again to add it "
                       "as a new one."));
            }
            entry.id = shown_->id;
            return asOutcome(updateJournalEntry(campaign, entry));
        }));
    emit stored(entry.id);
    return {};
}

} // namespace muster
