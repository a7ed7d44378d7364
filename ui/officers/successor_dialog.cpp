#include "ui/officers/successor_dialog.h"

#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/timeline.h"
#include "core/parsing/officer_text.h"
#include "core/wording/officer_words.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

#include <set>
#include <utility>

namespace muster {

void SuccessorDialog::offer(Workspace& workspace, std::vector<NodeId> posts, Date date, const QString& news,
                            QWidget* parent) {
    std::erase_if(posts, [&](NodeId post) { return workspace.campaign().roster.find(post) == nullptr; });
    if (!posts.empty()) {
        launch(new SuccessorDialog(workspace, std::move(posts), date, news, parent));
    }
}

SuccessorDialog::SuccessorDialog(Workspace& workspace, std::vector<NodeId> posts, Date date, QString news,
                                 QWidget* parent)
    : OfficerDialog(workspace, tr("Appoint a commander"), tr("Appoint"), parent), posts_(std::move(posts)),
      asked_(date), news_(std::move(news)), who_(namesList(tr("Commander"), 44)), name_(new QLineEdit),
      ratings_(new QLineEdit), style_(namesList(tr("Style"), 16)) {
    const OfficerRules& rules = shown().rules.officers;
    if (!news_.isEmpty()) {
        form()->addRow(wrappedLabel(news_));
        buttons()->button(QDialogButtonBox::Cancel)->setText(tr("Leave it vacant"));
    }
    QLabel* question =
        headingLabel(formatted(tr("Who commands %1?"), shown().roster.at(posts_.front()).name), 1.2);
    question->setWordWrap(true);
    form()->addRow(question);
    listCandidates();
    ratings_->setPlaceholderText(tr("Muster rolls them"));
    ratings_->setToolTip(plainToolTip(toQtList(rules.attributes).join(", ")));
    style_->addItems(QStringList(tr("Muster rolls it")) + toQtList(rules.styles));
    style_->setReading([rules](const QString& typed) {
        return parseStyle(rules, typed).map([&](int style) { return toQt(rules.styles[style]); });
    });
    form()->addRow(tr("&Commander:"), who_);
    form()->addRow(tr("Rank and &name:"), name_);
    form()->addRow(tr("&Ratings:"), ratings_);
    form()->addRow(tr("&Style:"), style_);
    addDateRow(date);
    connect(who_, &QComboBox::currentIndexChanged, this, [this](int index) {
        for (QWidget* field : QList<QWidget*>{name_, ratings_, style_}) {
            field->setEnabled(index == 0);
        }
    });
    name_->setFocus();
}

void SuccessorDialog::listCandidates() {
    const Campaign& campaign = shown();
    const NodeId post = posts_.front();
    std::set<OfficerId> listedAlready{holderOn(campaign, post, asked_)};
    who_->addItem(tr("A new man"));
    candidates_.emplace_back();
    for (const NodeId below : subordinatePosts(campaign, post, asked_)) {
        const OfficerId holder = holderOn(campaign, below, asked_);
        listedAlready.insert(holder);
        candidates_.push_back({below, holder, toQt(commanderOn(campaign, below, asked_))});
        who_->addItem(
            formatted(tr("Promote %1, from %2"), candidates_.back().name, campaign.roster.at(below).name));
    }
    std::vector<PostedOfficer> others = officersOn(campaign, asked_);
    std::ranges::stable_partition(others, [](const PostedOfficer& other) { return other.posts.empty(); });
    for (const PostedOfficer& other : others) {
        const Officer& officer = officerOf(campaign, other.id);
        if (officer.side == campaign.roster.sideOf(post).id && !listedAlready.contains(other.id) &&
            fateOn(campaign, other.id, asked_).absence == nullptr) {
            candidates_.push_back({rosterRoot, other.id, toQt(officer.name)});
            who_->addItem(other.posts.empty() ? nameWithPosts(campaign, other)
                                              : formatted(tr("%1, who keeps %2"), officer.name,
                                                          namesOfPosts(campaign.roster, other.posts)));
        }
    }
}

Outcome<> SuccessorDialog::checkIsNewMan() {
    const QString typed = name_->text().simplified();
    QList<int> alike;
    for (int row = 1; row < who_->count(); ++row) {
        if (isPartOfName(typed, candidates_.at(row).name)) {
            alike << row;
        }
    }
    if (alike.isEmpty() || std::exchange(doubted_, typed) == typed) {
        return {};
    }
    who_->setCurrentIndex(alike.size() == 1 ? alike.front() : 0);
    who_->setFocus();
    return fail(formatted(
        alike.size() == 1 ? tr("“%1” seems to be %2. Press Enter to appoint him, or choose “A new man”.")
                          : tr("“%1” could be %2 or another of the side. Choose him in the list, or press "
                               "Enter for a new man."),
        typed, candidates_.at(alike.front()).name));
}

Outcome<> SuccessorDialog::appointNewMan(Date date) {
    if (name_->text().trimmed().isEmpty()) {
        return failIn(name_, tr("Type the new man's name, or choose another commander above."));
    }
    MUSTER_TRY(checkIsNewMan());
    MUSTER_LET(typed, from(ratings_, unlessBlank(ratings_->text(), [&](const QString& text) {
                               return parseFigures(shown().rules.officers, text);
                           })));
    const OfficerFigures ratings = typed.value_or(OfficerFigures());
    const NewOfficer plan{
        tidied(name_->text()), posts_.front(), date, GivenRatings(ratings.begin(), ratings.end()),
        style_->currentIndex() > 0 ? std::optional(style_->currentIndex() - 1) : std::nullopt};
    MUSTER_TRY(workspace().apply(
        formatted(tr("appointment of %1"), plan.name), [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(checkStillThere(campaign.roster, shown().roster.at(plan.post)));
            MUSTER_TRY(addOfficer(campaign, plan));
            return {};
        }));
    return {};
}

Outcome<> SuccessorDialog::appointCandidate(const Candidate& chosen, Date date) {
    const NodeId post = posts_.front();
    MUSTER_TRY(workspace().apply(formatted(tr("change of commander for %1"), shown().roster.at(post).name),
                                 [&](Campaign& campaign) -> Outcome<> {
                                     MUSTER_TRY(checkStillThere(campaign.roster, shown().roster.at(post)));
                                     if (chosen.from == rosterRoot) {
                                         MUSTER_TRY(checkStillRated(campaign, chosen.officer));
                                         return asOutcome(appoint(campaign, chosen.officer, post, date));
                                     }
                                     MUSTER_TRY(
                                         checkStillThere(campaign.roster, shown().roster.at(chosen.from)));
                                     if (holderOn(campaign, chosen.from, date) != chosen.officer) {
                                         return fail(formatted(tr("%1 has another commander on that day."),
                                                               campaign.roster.at(chosen.from).name));
                                     }
                                     MUSTER_TRY(promote(campaign, chosen.from, post, date));
                                     return {};
                                 }));
    if (chosen.from != rosterRoot) {
        posts_.insert(posts_.begin() + 1, chosen.from);
    }
    return {};
}

Outcome<> SuccessorDialog::submit() {
    MUSTER_LET(date, day());
    asked_ = date;
    MUSTER_TRY(who_->currentIndex() == 0 ? appointNewMan(date)
                                         : appointCandidate(candidates_.at(who_->currentIndex()), date));
    const Campaign& campaign = workspace().campaign();
    news_ = formatted(tr("%1 now commands %2."), commanderOn(campaign, posts_.front(), date),
                      campaign.roster.at(posts_.front()).name);
    emit workspace().notice(news_);
    return {};
}

void SuccessorDialog::done(int result) {
    OfficerDialog::done(result);
    offer(workspace(), {posts_.begin() + 1, posts_.end()}, asked_, news_, parentWidget());
}

} // namespace muster
