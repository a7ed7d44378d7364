#include "ui/officers/officer_screen.h"

#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/officers/posts.h"
#include "ui/common/actions.h"
#include "ui/common/button_flow.h"
#include "ui/common/card.h"
#include "ui/common/place.h"
#include "ui/common/platform_keys.h"
#include "ui/common/still_there.h"
#include "ui/officers/fall_dialog.h"
#include "ui/officers/officer_sheet_view.h"
#include "ui/officers/successor_dialog.h"
#include "ui/theme/icons.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QMenu>

namespace muster {

void rateCommandersOf(Workspace& workspace, const std::vector<NodeId>& tops) {
    const Roster shown = workspace.campaign().roster;
    const bool isFirst = !hasOfficers(workspace.campaign());
    std::size_t rated = 0;
    const auto rate = [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkStillThere(campaign.roster, shown, tops));
        for (const NodeId top : tops) {
            MUSTER_TRY(rateCommanders(campaign, top).map([&](const auto& ids) { rated += ids.size(); }));
        }
        return {};
    };
    if (workspace.edit(Text::tr("rating of the commanders"), rate)) {
        const QString count =
            Text::tr("Rated %n officer.|Rated %n officers.", nullptr, static_cast<int>(rated));
        emit workspace.notice(rated == 0
                                  ? Text::tr("There is no named commander here who is not rated already.")
                              : isFirst ? count + ' ' + Text::tr("The figures are on the new Officers tab.")
                                        : count);
    }
}

OfficerScreen::OfficerScreen(Workspace& workspace, QWidget* parent)
    : Screen(parent), workspace_(workspace), sheet_(new OfficerSheetView(workspace)) {
    makeActions();
    auto* buttons = new ButtonFlow;
    for (QAction* action : {rate_, appoint_, dice_, fall_, return_}) {
        buttons->addWidget(buttonFor(action));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(cardAround(sheet_), 1);
    setFocusProxy(sheet_);

    sheet_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(sheet_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(actions());
        menu->popup(sheet_->viewport()->mapToGlobal(point));
    });
    connect(sheet_, &OfficerSheetView::cursorChanged, this, &OfficerScreen::followCursor);
    followCursor();
}

QAction* OfficerScreen::addCommand(const QIcon& icon, const QString& text, const QList<QKeySequence>& keys,
                                   Target target, const std::function<void()>& run) {
    QAction* action = makeAction(this, text, keys, [=, this] {
        // From the menu of another tab, the sheet has yet to catch up.
        emit wanted();
        if (sheet_->finishTyping() && isOn(target)) {
            run();
        }
    });
    action->setIcon(icon);
    workspace_.reserveForGameMaster(action);
    offers_.emplace_back(action, target);
    return action;
}

void OfficerScreen::makeActions() {
    const auto today = [this] { return workspace_.campaign().today(); };
    rate_ = addCommand(iconOf(Icon::Die), tr("Rate the &commanders"), {tr("Ctrl+Shift+K")}, Target::Post,
                       [this] { rateCommandersOf(workspace_, {post()}); });
    addCommand(iconOf(Icon::Side), tr("Rate &every commander"), {}, Target::Anything, [this] {
        const auto sides = workspace_.campaign().roster.sides();
        rateCommandersOf(workspace_, {sides.begin(), sides.end()});
    });
    makeSeparator(this);
    appoint_ = addCommand(iconOf(Icon::Add), tr("&Appoint…"), {tr("Ctrl+U"), Qt::Key_Insert}, Target::Post,
                          [=, this] { SuccessorDialog::offer(workspace_, {post()}, today(), {}, this); });
    addCommand(iconOf(Icon::MoveTo), tr("Re&lieve him of his posts"), {}, Target::Living, [this] {
        editOfficer(tr("relief of %1"),
                    [](Campaign& campaign, OfficerId id) { return relieve(campaign, id, campaign.today()); });
    });
    dice_ = addCommand(iconOf(Icon::Evening), tr("H&is dice…"), {Qt::Key_F4}, Target::Officer,
                       [this] { launch(new OfficerDiceDialog(workspace_, officer(), this)); });
    makeSeparator(this);
    fall_ = addCommand(iconOf(Icon::Losses), tr("An officer &falls…"), {tr("Ctrl+K")}, Target::Living,
                       [=, this] { launch(new FallDialog(workspace_, officer(), today(), this)); });
    return_ = addCommand(iconOf(Icon::Rally), tr("He &returns…"), {}, Target::Fallen,
                         [this] { launch(new ReturnDialog(workspace_, officer(), this)); });
    addCommand(iconOf(Icon::Undo), tr("&Take back his last fall or return"), {}, Target::FateOnRecord,
               [this] {
                   editOfficer(tr("change to %1"), [](Campaign& campaign, OfficerId id) {
                       const auto entries = campaign.records<FateEntry>().of(id);
                       return strikeFateEntry(campaign, id,
                                              entries.empty() ? campaign.today() : entries.back().date);
                   });
               });
    makeSeparator(this);
    addCommand(iconOf(Icon::FillDown), tr("Fill do&wn"), {tr("Ctrl+D")}, Target::Anything,
               [this] { sheet_->fillDown(); });
    addCommand(iconOf(Icon::Close), tr("Clear the cell&s"),
               {keyOnThisSystem(Qt::Key_Backspace, Qt::SHIFT | Qt::Key_Backspace), deleteKey},
               Target::Anything, [this] { sheet_->clear(); });
    addCommand(iconOf(Icon::Delete), tr("&Delete his record"), {}, Target::Officer, [this] {
        const std::string name = officerOf(workspace_.campaign(), officer()).name;
        if (editOfficer(tr("deletion of %1"), removeOfficer)) {
            emit workspace_.notice(
                formatted(tr("%1 is no longer rated. Undo brings back his whole record."), name));
        }
    });
}

NodeId OfficerScreen::post() const {
    return sheet_->currentLine().value_or(OfficerLine()).post;
}

OfficerId OfficerScreen::officer() const {
    return sheet_->currentLine().value_or(OfficerLine()).officerIn(sheet_->sheet().campaign());
}

bool OfficerScreen::isOn(Target target) const {
    const Campaign& campaign = sheet_->sheet().campaign();
    const OfficerStanding standing = fateOn(campaign, officer(), campaign.today());
    const bool lives = officer() != noOfficer && standing.whereabouts() != Whereabouts::Dead;
    switch (target) {
    case Target::Anything:
        return true;
    case Target::Post:
        return post() != rosterRoot;
    case Target::Officer:
        return officer() != noOfficer;
    case Target::Living:
        return lives;
    case Target::Fallen:
        return lives && standing.fall != nullptr;
    case Target::FateOnRecord:
        break;
    }
    return !campaign.records<FateEntry>().of(officer()).empty();
}

void OfficerScreen::followCursor() {
    for (const auto& [action, target] : offers_) {
        action->setEnabled(isOn(target));
    }
    dice_->setVisible(workspace_.campaign().uses(Feature::Calendar));
}

bool OfficerScreen::editOfficer(const QString& step,
                                const std::function<Status(Campaign&, OfficerId)>& edit) {
    const Officer shown = officerOf(sheet_->sheet().campaign(), officer());
    return workspace_.edit(formatted(step, shown.name), [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkStillThere(campaign, shown));
        return asOutcome(edit(campaign, shown.id));
    });
}

void OfficerScreen::copy() {
    sheet_->copy();
}

void OfficerScreen::paste() {
    if (sheet_->finishTyping() && !sheet_->paste()) {
        Screen::paste();
    }
}

void OfficerScreen::arriveAt(const Place& place) {
    const Campaign& campaign = workspace_.campaign();
    if (campaign.records<Officer>().find(place.officer) != nullptr) {
        const std::vector<NodeId> posts = postsOn(campaign, place.officer, campaign.today());
        sheet_->goTo(posts.empty() ? OfficerLine{.unposted = place.officer} : OfficerLine{posts.front()});
    }
}

void OfficerScreen::goToFirstMatch() {
    const OfficerModel& model = sheet_->sheet();
    if (const auto match = workspace_.filter().bestMatchIn(workspace_.campaign())) {
        sheet_->goTo({*match});
    } else if (model.rowCount() > 0) {
        sheet_->goTo(model.lineAt(model.rowCount() - 1));
    }
}

} // namespace muster
