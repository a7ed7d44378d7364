#pragma once

#include "core/campaign/battles/seen_dice.h"
#include "core/campaign/campaign.h"
#include "core/store/document.h"
#include "core/views/view.h"

#include <QObject>

class QAction;

namespace muster {

/// What Find has narrowed the screens to.
struct RosterFilter {
    QString text;
    bool operator==(const RosterFilter&) const = default;

    /// In roster order: the nodes that mention the text, with all that is above and under them.
    std::vector<NodeId> apply(const Campaign& campaign) const;
    /// The one among them that the text most likely means.
    std::optional<NodeId> bestMatchIn(const Campaign& campaign) const;
};

/// One open campaign as one reader may know it, and what the GM is looking at in it. It is a widget's only
/// way to the campaign.
///
/// Its reader never changes: for another, the window makes another workspace and new widgets, so nothing that
/// was worked out for one reader is ever shown to the next. Unless he is the GM, campaign() is his view, an
/// edit may alter only what that shows, a refusal gives no cause that he may not know, and Undo reaches only
/// the steps that were made through this workspace.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(Document& document, Audience reader = Audience::gameMaster(),
                       QObject* parent = nullptr);
    /// Shows that one's reader a closed day as it stood, and refuses every edit. It does not follow the
    /// document.
    Workspace(const Workspace& present, Date day);

    Audience reader() const { return reader_; }
    const Campaign& campaign() const { return known_ ? known_->campaign() : document_.campaign(); }
    View view() const { return known_ ? *known_ : View(document_.campaign(), reader_); }
    const QString& path() const { return document_.path(); }

    /// Null unless the reader is the GM.
    Document* gameMastersDocument() const { return reader_.isGameMaster() ? &document_ : nullptr; }
    /// Never to be shown. It is for code that takes the reader too, and makes his view itself: the dice, a
    /// page, a report or an export. .ci/lint lists the folders that may ask for it.
    const Campaign& wholeCampaign() const { return document_.campaign(); }
    /// Takes in whatever another program has written to the file.
    Outcome<> refresh() { return document_.refresh(); }

    /// Empty for the GM. For any other reader, why a command that needs more cannot be used.
    QString whyReserved() const;
    /// Keeps such a command disabled, and has it say why.
    void reserveForGameMaster(QAction* action) const;

    const RosterFilter& filter() const { return filter_; }
    void setFilter(const RosterFilter& filter);

    std::optional<NodeId> selected() const { return selected_; }
    /// The one whose career is on show, as it is beside the Officers sheet. Otherwise noOfficer.
    OfficerId selectedOfficer() const { return officer_; }
    void select(std::optional<NodeId> node, OfficerId officer = noOfficer);

    /// Those in which the reader has a unit or sees one. Oldest first.
    std::vector<const Battle*> battles() const;
    /// The one of them on show: the last chosen or played in. Null if there is none.
    const Battle* battle() const;
    void showBattle(BattleId battle);
    BattleView viewOf(const Battle& battle) const { return viewBattle(wholeCampaign(), battle, reader_); }
    BattleView publicViewOf(const Battle& battle) const {
        return viewBattle(wholeCampaign(), battle, Audience::table());
    }

    /// A roll in the window is played through this (U11).
    const SeenDice& seenDice() const { return seenDice_; }
    void carryOver(const SeenDice& dice) { seenDice_ = dice; }

    /// Stores an edit as one undo step. See Document::apply.
    template <class Edit>
    Outcome<Applied> apply(const QString& name, Edit edit, const EditOptions& options = {}) {
        return applyShown(
            name, [&](Campaign& campaign) { return withoutValue(edit(campaign)); }, options);
    }
    /// The same for a roll, a ruling or the like, which names only troops that the reader may name.
    template <class Edit>
    Outcome<Applied> applyInBattle(const QString& name, Edit edit) {
        return applyOwn([&] { return document_.apply(name, edit); });
    }
    /// Applies an edit, or reports why not. Gives whether it succeeded.
    template <class Edit>
    bool edit(const QString& name, Edit edit, const EditOptions& options = {}) {
        return check(apply(name, edit, options));
    }
    template <class T>
    bool check(const Outcome<T>& outcome) {
        emit problem(outcome ? QString() : outcome.error().message);
        return outcome.has_value();
    }

    /// Empty if there is nothing to undo, or to redo.
    QString nameOfStep(Direction direction) const;
    /// The step may be as large as an import, so it shows its progress over `window`.
    Outcome<Applied> takeStep(Direction direction, QWidget* window);

signals:
    /// What the reader may know has changed, or may have. Unless he is the GM, `change` has nothing of
    /// battles.
    void changed(const muster::Change& change);
    /// An edit, undo or redo made here has been stored. It follows `changed`.
    void applied(const muster::Applied& applied);
    void filterChanged();
    void selectionChanged();
    void battleChanged();
    /// Something was refused. An empty message withdraws the last.
    void problem(const QString& message);
    void notice(const QString& message);
    /// Puts a button beside the message that is on show, for as long as that is.
    void offer(const QString& label, const std::function<void()>& run);

private:
    static Outcome<> withoutValue(const auto& result) {
        MUSTER_TRY(result);
        return {};
    }
    Outcome<Applied> applyShown(const QString& name, const std::function<Outcome<>(Campaign&)>& edit,
                                const EditOptions& options);
    Outcome<Applied> applyOwn(const std::function<Outcome<Applied>()>& store);
    void follow(const Change& change);
    void followBattles(const Change& change);
    void passOn(Applied step);

    Document& document_;
    const Audience reader_;
    /// Empty for the GM's present, which is the document's own campaign.
    std::optional<View> known_;
    bool isStoring_ = false;
    /// The steps that were made here, and lie next in each direction.
    std::map<Direction, QStringList> ownSteps_;
    RosterFilter filter_;
    std::optional<NodeId> selected_;
    OfficerId officer_ = noOfficer;
    BattleId battle_ = noBattle;
    SeenDice seenDice_;
};

/// "Undone: score for 8th Ohio." Empty for a new edit.
QString describeUndoOrRedo(const Applied& applied);

} // namespace muster
