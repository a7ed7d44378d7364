#include "ui/upgrade/roll_call.h"

#include "core/wording/officer_words.h"
#include "ui/common/card.h"
#include "ui/common/inputs.h"
#include "ui/common/message_bar.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>

namespace muster {
namespace {

class RollCallTable : public InPlace<QTableView> {
public:
    RollCallTable(RollCallModel* rolls, RollCall* owner) : owner_(owner) {
        setAccessibleName(RollCall::tr("Officers who will roll"));
        setModel(rolls);
        setTextDelegate(new TextDelegate(this));
        setSelectionMode(SingleSelection);
        setTabKeyNavigation(false);
        setShowGrid(false);
        setWordWrap(false);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(sizes::row);
        horizontalHeader()->setDefaultAlignment(wordsAlignment);
        horizontalHeader()->setHighlightSections(false);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        horizontalHeader()->setSectionResizeMode(RollCallModel::Day, QHeaderView::ResizeToContents);
        setMinimumHeight(sizes::row * 3);
    }

protected:
    QModelIndex cellBelow() override {
        if (currentIndex().row() == model()->rowCount() - 1) {
            emit owner_->finished();
        }
        return InPlace::cellBelow();
    }

private:
    RollCall* owner_;
};

} // namespace

RollCall::RollCall(MessageBar& messages, QWidget* parent)
    : QWidget(parent), model_(new RollCallModel(this)), count_(headingLabel({}, 1.15)),
      table_(new RollCallTable(model_, this)), card_(cardAround(table_)), diceOrder_(hintLabel()),
      others_(namesList(tr("An officer to add"), 30)) {
    auto* add = new QPushButton(tr("&Add him"));
    add->setAutoDefault(false);
    auto* heading = new QHBoxLayout;
    heading->addWidget(count_, 1);
    heading->addWidget(others_);
    heading->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(card_, 1);
    layout->addWidget(diceOrder_);
    hide();

    connect(model_, &RollCallModel::problem, &messages, &MessageBar::showProblem);
    connect(&table_->typing(), &TextDelegate::problem, &messages, &MessageBar::showProblem);
    connect(model_, &RollCallModel::ordersChanged, this, &RollCall::showCount);
    connect(add, &QPushButton::clicked, this, [this, &messages] {
        if (!messages.check(others_->choice())) {
            return;
        }
        if (others_->currentIndex() <= 0) {
            messages.showProblem(tr("Choose an officer in the list beside the button."));
        } else if (finishTyping()) {
            table_->setFocus();
        }
    });
}

bool RollCall::finishTyping() {
    if (!table_->finishTyping()) {
        return false;
    }
    if (others_->currentIndex() > 0) {
        const int row = model_->add(OfficerId{others_->currentData().toInt()});
        table_->putCursorOn(model_->index(row, RollCallModel::RealDice));
        others_->setCurrentIndex(0);
    }
    return true;
}

void RollCall::present(const Campaign& before, const Campaign& after, const Evening& evening) {
    setVisible(hasOfficers(before));
    table_->abandonEdit();
    model_->present(before, after, evening);
    table_->setColumnHidden(RollCallModel::Day, evening.days() == 1);
    table_->putCursorOn(model_->index(0, RollCallModel::RealDice));
    diceOrder_->setText(formatted(tr("Real dice are for %1, in that order."),
                                  listed(toQtList(before.rules.officers.attributes))));
    QStringList names{tr("Another officer…")};
    std::vector<OfficerId> ids{noOfficer};
    for (const PostedOfficer& posted : officersOn(before, evening.last)) {
        if (checkCanRoll(before, {evening.last, posted.id})) {
            names << nameWithPosts(before, posted);
            ids.push_back(posted.id);
        }
    }
    others_->clear();
    others_->addItems(names);
    for (int i = 0; i < others_->count(); ++i) {
        others_->setItemData(i, static_cast<int>(ids[i]));
    }
    showCount();
}

void RollCall::showCount() {
    const int rolls = model_->ticked();
    count_->setText(rolls == 0 ? tr("No officer rolls.")
                    : table_->isColumnHidden(RollCallModel::Day)
                        ? tr("%n officer rolls.|%n officers roll.", nullptr, rolls)
                        : tr("Officers roll %n time.|Officers roll %n times.", nullptr, rolls));
    card_->setVisible(model_->rowCount() > 0);
    diceOrder_->setVisible(model_->rowCount() > 0);
    setSizePolicy(QSizePolicy::Preferred,
                  model_->rowCount() > 0 ? QSizePolicy::Expanding : QSizePolicy::Fixed);
}

} // namespace muster
