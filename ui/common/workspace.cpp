#include "ui/common/workspace.h"

#include "core/campaign/past.h"
#include "core/parsing/roster_search.h"
#include "core/views/readers.h"
#include "ui/common/plain_text.h"
#include "ui/common/progress_dialog.h"

#include <QAction>
#include <QScopedValueRollback>

namespace muster {

std::vector<NodeId> RosterFilter::apply(const Campaign& campaign) const {
    return searchRoster(campaign, rosterRoot, text);
}

std::optional<NodeId> RosterFilter::bestMatchIn(const Campaign& campaign) const {
    return bestMatch(campaign, rosterRoot, text);
}

Workspace::Workspace(Document& document, Audience reader, QObject* parent)
    : QObject(parent), document_(document), reader_(reader) {
    if (!reader.isGameMaster()) {
        known_.emplace(document.campaign(), reader);
    }
    connect(&document, &Document::changed, this, &Workspace::follow);
    connect(&document, &Document::applied, this, &Workspace::passOn);
    followBattles({});
}

Workspace::Workspace(const Workspace& present, Date day)
    : document_(present.document_), reader_(present.reader_),
      known_(View(asItStood(present.wholeCampaign(), day), reader_)) {}

QString Workspace::whyReserved() const {
    return reader_.isGameMaster()
               ? QString()
               : formatted(tr("That needs more than %1 may know. Choose Game master under “Shown to” first."),
                           nameOfReader(campaign(), reader_));
}

void Workspace::reserveForGameMaster(QAction* action) const {
    if (reader_.isGameMaster()) {
        return;
    }
    action->setEnabled(false);
    action->setStatusTip(whyReserved());
    action->setToolTip(plainToolTip(whyReserved()));
    connect(action, &QAction::enabledChanged, action, [action] { action->setEnabled(false); });
}

Outcome<Applied> Workspace::applyShown(const QString& name, const std::function<Outcome<>(Campaign&)>& edit,
                                       const EditOptions& options) {
    if (campaign().shownDay) {
        return fail(tr("This is a closed day as it stood, and cannot be changed here."));
    }
    const auto guarded = [&](Campaign& whole) -> Outcome<> {
        const Campaign before = whole;
        if (edit(whole) && known_->holdsAllOf(difference(before, whole))) {
            return {};
        }
        // The real cause may be a secret, so he is told only one that his own view gives.
        Campaign known = campaign();
        MUSTER_TRY(edit(known));
        return fail(whyReserved());
    };
    return applyOwn([&] {
        return known_ ? document_.apply(name, guarded, options) : document_.apply(name, edit, options);
    });
}

Outcome<Applied> Workspace::applyOwn(const std::function<Outcome<Applied>()>& store) {
    // Another program's steps must not be taken for these.
    MUSTER_TRY(known_ ? refresh() : Outcome<>());
    const QScopedValueRollback storing(isStoring_, true);
    return store();
}

QString Workspace::nameOfStep(Direction direction) const {
    if (reader_.isGameMaster()) {
        return direction == Direction::Undo ? document_.undoName() : document_.redoName();
    }
    const auto steps = ownSteps_.find(direction);
    return steps != ownSteps_.end() ? steps->second.value(0) : QString();
}

Outcome<Applied> Workspace::takeStep(Direction direction, QWidget* window) {
    const bool undoing = direction == Direction::Undo;
    ProgressDialog waiting(undoing ? tr("Undoing") : tr("Redoing"), window);
    return applyOwn([&]() -> Outcome<Applied> {
        if (known_ && nameOfStep(direction).isEmpty()) {
            return fail(whyReserved());
        }
        return undoing ? document_.undo(waiting.progress()) : document_.redo(waiting.progress());
    });
}

void Workspace::passOn(Applied step) {
    if (known_ && !isStoring_) {
        return;
    }
    if (known_) {
        const bool undone = step.direction == Direction::Undo;
        QStringList& other = ownSteps_[undone ? Direction::Undo : Direction::Redo];
        other = step.direction ? other.mid(1) : QStringList();
        ownSteps_[undone ? Direction::Redo : Direction::Undo].prepend(step.name);
        std::erase_if(step.qualityChanges, [this](const QualityChange& change) {
            return campaign().roster.find(change.unit) == nullptr;
        });
    }
    emit applied(step);
}

void Workspace::setFilter(const RosterFilter& filter) {
    if (filter != filter_) {
        filter_ = filter;
        emit filterChanged();
    }
}

void Workspace::select(std::optional<NodeId> node, OfficerId officer) {
    if (node && campaign().roster.find(*node) == nullptr) {
        node.reset();
    }
    if (campaign().records<Officer>().find(officer) == nullptr) {
        officer = noOfficer;
    }
    if (node != selected_ || officer != officer_) {
        officer_ = officer;
        selected_ = node;
        emit selectionChanged();
    }
}

std::vector<const Battle*> Workspace::battles() const {
    std::vector<const Battle*> all = wholeCampaign().allBattles();
    std::erase_if(all, [this](const Battle* battle) {
        return known_ && !known_->battles().contains(battle->heading.id);
    });
    return all;
}

const Battle* Workspace::battle() const {
    return !known_ || known_->battles().contains(battle_) ? wholeCampaign().battles.find(battle_) : nullptr;
}

void Workspace::showBattle(BattleId battle) {
    if (battle != battle_ &&
        (battle == noBattle || std::ranges::count(battles(), wholeCampaign().battles.find(battle)) > 0)) {
        battle_ = battle;
        emit battleChanged();
    }
}

void Workspace::follow(const Change& change) {
    const Campaign before = known_ ? campaign() : Campaign();
    if (known_) {
        *known_ = View(wholeCampaign(), reader_);
    }
    if (!isStoring_) {
        ownSteps_.clear();
    }
    select(selected_, officer_);
    seenDice_.follow(wholeCampaign(), change);
    followBattles(change);
    if (known_) {
        emit changed(difference(before, campaign()));
    } else {
        emit changed(change);
    }
}

void Workspace::followBattles(const Change& change) {
    if (const auto& headings = change.after.of<BattleHeading>(); !headings.empty()) {
        showBattle(headings.back().id);
    } else if (const auto& log = change.after.of<LogEntry>(); !log.empty()) {
        showBattle(log.back().battle);
    }
    if (battle() == nullptr) {
        std::vector<const Battle*> known = battles();
        std::ranges::stable_partition(known, [](const Battle* one) { return !one->heading.open; });
        showBattle(known.empty() ? noBattle : known.back()->heading.id);
    }
}

QString describeUndoOrRedo(const Applied& applied) {
    if (!applied.direction) {
        return {};
    }
    return formatted(applied.direction == Direction::Undo ? Text::tr("Undone: %1.") : Text::tr("Redone: %1."),
                     applied.name);
}

} // namespace muster
