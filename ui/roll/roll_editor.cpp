#include "ui/roll/roll_editor.h"

#include "core/campaign/change.h"
#include "core/campaign/strength/strength.h"
#include "core/parsing/loss_text.h"
#include "core/text/keywords.h"
#include "core/text/terms.h"
#include "core/views/namable_troops.h"
#include "ui/common/actions.h"
#include "ui/common/announce.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/roll/chip_row.h"
#include "ui/roll/roll_board.h"
#include "ui/roll/roll_card.h"
#include "ui/roll/roll_entry.h"
#include "ui/roll/unit_list.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QScopedValueRollback>

namespace muster {
namespace {

constexpr int completionsInSight = 4;

/// Whether a line may now name other units or situations. Learning them anew takes long in a large roster.
bool changesWords(const Change& change) {
    return change.touches<Node>() || change.touches<Ruleset>() || change.touches<BattleHeading>();
}

void removeFromLine(RollLine& line, NodeId id) {
    for (auto* party : {&line.first, &line.second}) {
        std::erase_if(*party, [id](const RollLine::Unit& unit) { return unit.unit == id; });
    }
    if (line.first.empty()) {
        std::swap(line.first, line.second);
    }
    line.dice.clear();
}

} // namespace

RollEditor::RollEditor(QWidget* window)
    : hintRow_(new QHBoxLayout), kinds_(new QButtonGroup(this)), entry_(new RollEntry), hint_(elidedLabel()),
      completions_(new ChipRow(true)), board_(new RollBoard) {
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hintRow_->addStrut(completions_->sizeHint().height());
    hintRow_->addWidget(hint_, 1);
    hintRow_->addWidget(completions_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(makeKinds(window));
    layout->addWidget(entry_);
    layout->addLayout(hintRow_);
    layout->addWidget(board_, 1);
    setFocusProxy(entry_);

    for (int index = 0; index < 9; ++index) {
        makeAction(window, {}, {Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index)}, [=, this] {
            if (!preview_.picture.cards.empty()) {
                toggleSituation(preview_.picture.cards.back(), index);
            }
        });
    }
    connect(board_, &RollBoard::unitWanted, this,
            [this](const QPoint& place) { chooseUnit(place, rosterRoot); });
    connect(board_, &RollBoard::cardMade, this, &RollEditor::serve);
    connect(entry_, &QLineEdit::textChanged, this, [this] {
        cardsStay_ = cardsStay_ && rewriting_;
        refresh();
    });
    connect(entry_, &RollEntry::entered, this, &RollEditor::nextRollBegun);
    connect(entry_, &RollEntry::completionMoved, this, &RollEditor::showCompletions);
    connect(completions_, &ChipRow::chosen, this, [this](int index) {
        entry_->complete(entry_->currentCompletion() / completionsInSight * completionsInSight + index);
    });
}

QLayout* RollEditor::makeKinds(QWidget* window) {
    using enum EventKind;
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    kinds_->setExclusive(false);
    int key = Qt::Key_1;
    for (const EventKind kind : {Check, Square, Rally, Firefight, Melee, Charge, Shooting}) {
        QAbstractButton* button =
            buttonFor(makeAction(window, eventName(kind), {Qt::CTRL | static_cast<Qt::Key>(key++)},
                                 [=, this] { chooseKind(kind); }),
                      capitalised(keyword(kind)));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setMinimumWidth(fontMetrics().horizontalAdvance(button->text()) + sizes::gap);
        kinds_->addButton(button, static_cast<int>(kind));
        row->addWidget(button);
    }
    return row;
}

void RollEditor::serve(RollCard* card) {
    const auto alterUnit = [=, this](const std::function<void(RollLine&, RollLine::Unit&)>& alter) {
        rewrite([&](RollLine& line) {
            if (RollLine::Unit* unit = line.find(card->face().id)) {
                alter(line, *unit);
            }
        });
        entry_->setFocus();
    };
    connect(card, &RollCard::situationToggled, this,
            [=, this](int index) { toggleSituation(card->face(), index); });
    connect(card, &RollCard::modifierChosen, this, [=](int modifier) {
        alterUnit([=](RollLine&, RollLine::Unit& unit) { unit.modifier = modifier; });
    });
    connect(card, &RollCard::dieChosen, this, [=, this](bool forSquare, std::optional<int> face) {
        alterUnit([&](RollLine& line, RollLine::Unit& unit) {
            LineRequest made = preview_.made;
            if (Orders* orders = made.request.ordersFor(unit.unit)) {
                (forSquare ? orders->squareDie : orders->die) = face;
                line.dice = lineOf(made.request, made.tryForSquare).dice;
            }
        });
    });
    connect(card, &RollCard::removalWanted, this, [=] {
        alterUnit([](RollLine& line, RollLine::Unit& unit) { removeFromLine(line, unit.unit); });
    });
    connect(card, &RollCard::allyWanted, this, [=, this](const QPoint& place) {
        chooseUnit(place, scene_.campaign.roster.sideOf(card->face().id).id);
    });
    connect(card, &RollCard::casualtiesEdited, this, &RollEditor::takeCasualties);
}

void RollEditor::setScene(const RollScene& scene, const RollPicture& resting) {
    // For one side's eyes, any roll may reveal a unit.
    if (!reader_ || namable_ || !scene.audience.isGameMaster() ||
        changesWords(difference(scene_.campaign, scene.campaign))) {
        namable_ = troopsNamableBy(scene.campaign, scene.audience);
        reader_.emplace(scene.campaign, namable_);
    }
    scene_ = scene;
    resting_ = resting;
    cardsStay_ = false;
    refresh();
}

void RollEditor::setHint(const QString& hint) {
    hint_->setText(hint);
}

bool RollEditor::isBlank() const {
    return entry_->text().trimmed().isEmpty();
}

void RollEditor::refresh() {
    if (!reader_) {
        return;
    }
    preview_ = isBlank() ? RollPreview() : previewRoll(scene_, reader_->read(entry_->text()));
    const std::optional<LineFault>& fault = preview_.made.fault;
    if (!cardsStay_) {
        board_->present(isBlank() ? resting_ : preview_.picture);
    }
    if (fault) {
        // The word under the cursor may only be unfinished.
        board_->showFault(fault->message, fault->place.end < preview_.line.length);
    }
    for (QAbstractButton* button : kinds_->buttons()) {
        button->setChecked(preview_.picture.kind == static_cast<EventKind>(kinds_->id(button)));
    }
    QStringList texts;
    std::ranges::transform(preview_.line.completions, std::back_inserter(texts), &RollLine::Completion::text);
    entry_->setCompletions(texts, preview_.line.completed);
    entry_->setMark(fault ? fault->place : TextSpan());
    showCompletions();
    emit previewChanged();
}

void RollEditor::showCompletions() {
    const std::vector<RollLine::Completion>& all = preview_.line.completions;
    const int current = entry_->currentCompletion();
    const int first = current / completionsInSight * completionsInSight;
    std::vector<Chip> chips;
    for (int i = first; i < std::min<qsizetype>(first + completionsInSight, std::ssize(all)); ++i) {
        const QString text = all[i].unit ? numberedName(scene_.campaign.roster, *all[i].unit) : all[i].text;
        chips.push_back({i == current ? formatted(tr("Tab: %1"), text) : text,
                         i == current ? Tint::Caution : Tint::Shade, text});
    }
    if (const auto more = std::ssize(all) - first - completionsInSight; more > 0) {
        chips.back().text = formatted(tr("%1  (↓ %2 more)"), chips.back().text, more);
    }
    completions_->present(chips);
    completions_->setVisible(!all.empty());
    hint_->setVisible(all.empty());
}

bool RollEditor::insistOnSoundLine() {
    for (const RollCard* card : board_->cards()) {
        if (const auto men = optionalMen(card->casualtiesField()->text()); !men) {
            board_->showFault(men.error().at(tr("Casualties")).message, true);
            card->casualtiesField()->setFocus();
            card->casualtiesField()->selectAll();
            return false;
        }
    }
    entry_->setFocus();
    const std::optional<LineFault> fault = preview_.made.fault;
    if (fault && !fault->isUnfinished()) {
        entry_->setSelection(static_cast<int>(fault->place.start),
                             static_cast<int>(fault->place.end - fault->place.start));
    } else if (fault) {
        // What is typed next must not run into the last word.
        entry_->setText(entry_->text().trimmed() + ' ');
    }
    if (fault) {
        board_->showFault(fault->message, true);
        announce(this, fault->message);
    }
    return !fault && !isBlank();
}

void RollEditor::rewrite(const std::function<void(RollLine&)>& alter) {
    RollLine line = preview_.line;
    alter(line);
    const QString text = writeRollLine(scene_.campaign.roster, line);
    const QScopedValueRollback guard(rewriting_, true);
    entry_->setText(text.isEmpty() ? text : text + ' ');
}

void RollEditor::chooseKind(EventKind kind) {
    emit nextRollBegun();
    cardsStay_ = false;
    rewrite([kind](RollLine& line) {
        if ((line.kind == EventKind::Shooting) != (kind == EventKind::Shooting)) {
            line.dice.clear();
        }
        line.kind = kind;
        if (isCheck(kind) && line.units().size() > 1) {
            line.first.resize(1);
            line.second.clear();
            line.dice.clear();
        }
    });
    refresh();
    entry_->setFocus();
}

void RollEditor::chooseUnit(const QPoint& place, NodeId top) {
    popUpUnits(this, place, scene_.campaign.roster, namable_, top,
               [this](const QString& number) { pick(number, true); });
}

void RollEditor::pick(const QString& number, bool joins) {
    const std::vector<NodeId> named = reader_->read(number).units();
    if (named.empty()) {
        return;
    }
    const NodeId unit = named.front();
    const Campaign& campaign = scene_.campaign;
    preview_.line = std::exchange(cardsStay_, false) ? RollLine() : preview_.line;
    rewrite([&](RollLine& line) {
        if (line.find(unit) != nullptr) {
            removeFromLine(line, unit);
            return;
        }
        const bool isFriend =
            line.first.empty() || campaign.roster.areOfOneSide(unit, line.first.front().unit);
        std::vector<RollLine::Unit>& party = isFriend ? line.first : line.second;
        party.resize(joins ? party.size() : 0);
        party.push_back({unit});
        line.dice.clear();
        if (line.kind && isCheck(*line.kind) && line.units().size() > 1) {
            line.kind.reset();
        }
        if (!line.kind && !isFriend && preview_.picture.cards.size() == 1 &&
            preview_.picture.cards.front().unit.arm == Arm::Artillery) {
            line.kind = EventKind::Shooting;
        }
    });
    entry_->setFocus();
}

void RollEditor::toggleSituation(const CardFace& face, int index) {
    if (index >= std::ssize(face.situations)) {
        return;
    }
    rewrite([id = face.id, choice = face.situations[index]](RollLine& line) {
        if (RollLine::Unit* unit = line.find(id)) {
            std::erase(unit->situations, choice.situation.key);
            std::erase(unit->givenUp, choice.situation.key);
            if (choice.on == choice.held) {
                (choice.held ? unit->givenUp : unit->situations).push_back(choice.situation.key);
            }
        }
    });
    entry_->setFocus();
}

void RollEditor::takeCasualties() {
    cardsStay_ = board_->picture().rolled;
    rewrite([this](RollLine& line) {
        if (cardsStay_) {
            line = {};
        }
        for (const RollCard* card : board_->cards()) {
            const LossesByKind losses = parseLossesOf(scene_.campaign.rules, card->casualtiesField()->text(),
                                                      menBroughtToBattle(scene_.campaign, card->face().id))
                                            .value_or(LossesByKind());
            const auto men = losses.empty() ? std::nullopt : std::optional(totalOf(losses));
            if (RollLine::Unit* unit = line.find(card->face().id)) {
                unit->lost = men;
                unit->kinds = kindsIn(losses);
            } else if (men) {
                line.first.push_back({.unit = card->face().id, .lost = men, .kinds = kindsIn(losses)});
            }
        }
    });
}

} // namespace muster
