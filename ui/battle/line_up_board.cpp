#include "ui/battle/line_up_board.h"

#include "core/parsing/names.h"
#include "core/wording/log_lines.h"
#include "ui/battle/line_up_model.h"
#include "ui/battle/strength_bar.h"
#include "ui/common/card.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"
#include "ui/roll/battle_marks.h"
#include "ui/roll/battle_on_show.h"
#include "ui/theme/fonts.h"
#include "ui/theme/side_colours.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

#include <set>

namespace muster {
namespace {

/// In play there is room for a unit's stands or its men. Afterwards, its losses matter more than its UE.
std::set<int> columnsFor(const BattleView& view, const std::vector<UnitView>& units) {
    using enum LineUpModel::Column;
    const auto any = [&](auto holds) { return std::ranges::any_of(units, holds); };
    const bool menAreKnown = units.front().turnout.has_value();
    if (!view.open && menAreKnown) {
        const bool scored = any([](const UnitView& unit) { return unit.secrets && unit.secrets->score; });
        return {Name, Strength, Casualties, scored ? Score : Name};
    }
    return {Name, Current,
            any([](const UnitView& unit) { return unit.stands.has_value(); }) ? Stands
            : menAreKnown                                                     ? Strength
                                                                              : Name};
}

QTableView* makeLineUpTable(LineUpModel* model, const QColor& colour, const std::set<int>& columns) {
    auto* table = new QTableView;
    model->setParent(table);
    table->setModel(model);
    table->setItemDelegate(new LineUpDelegate(colour, table));
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    const QFontMetrics metrics = table->fontMetrics();
    table->setMinimumWidth(metrics.averageCharWidth() * 20);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    table->horizontalHeader()->setVisible(!columns.contains(LineUpModel::Current));
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(metrics.height());
    table->verticalHeader()->setDefaultSectionSize(metrics.height() + 7);
    table->horizontalHeader()->setHighlightSections(false);
    int column = 0;
    for (const char* sample : {"", "", "00", "0000000", "00,000", "0,000", "−00.0"}) {
        table->setColumnHidden(column, !columns.contains(column));
        table->setColumnWidth(column++, metrics.horizontalAdvance(sample) + 8);
    }
    table->horizontalHeader()->setSectionResizeMode(LineUpModel::Name, QHeaderView::Stretch);

    return table;
}

} // namespace

/// Rows grow closer, as far as they can be read, so that the whole side is in sight. In a narrow table, the
/// pips give way to the names.
void LineUpBoard::Side::fitTable() const {
    const QFontMetrics metrics = table->fontMetrics();
    const bool hasRoom = table->width() >= metrics.averageCharWidth() * 36;
    table->setColumnWidth(LineUpModel::Current, metrics.horizontalAdvance(hasRoom ? "0 00000000" : "00") + 8);
    const int text = metrics.height();
    table->verticalHeader()->setDefaultSectionSize(
        std::clamp(table->viewport()->height() / model->rowCount(), text, text + 9));
}

void LineUpBoard::showTotals() {
    const Battle* battle = workspace_.battle();
    const Roster& roster = workspace_.campaign().roster;
    const bool showsStrength =
        battle != nullptr && battle->heading.open && workspace_.reader().isGameMaster();
    const auto strengths = showsStrength ? sideStrengthsOf(roster, *battle) : std::vector<SideStrength>();
    for (const Side& side : sides_) {
        const QString totals = !workspace_.filter().text.isEmpty() ? QString()
                               : side.partlyKnown                  ? describeRevealed(side.model->totals())
                                                                   : describeTotals(side.model->totals());
        side.totals->setText(totals);
        side.totals->setToolTip(plainToolTip(totals));
        for (const SideStrength& strength : strengths) {
            if (roster.at(strength.side).name == side.name) {
                side.totals->setText(formatted(strength.atBreakPoint ? tr("At its break point: UE %1 of %2")
                                                                     : tr("UE %1 of %2"),
                                               strength.efficiency, strength.startingEfficiency));
                side.totals->setFont(strength.atBreakPoint ? boldFont() : textFont());
                side.bar->present(strength, battle->heading.rules.breakPoint);
            }
        }
    }
}

void LineUpBoard::mark(const QStringList& numbers) {
    marked_ = numbers;
    for (const Side& side : sides_) {
        static_cast<LineUpDelegate*>(side.table->itemDelegate())->mark(numbers);
        side.table->viewport()->update();
    }
}

bool LineUpBoard::holdsKeyboard() const {
    return isAncestorOf(window()->focusWidget()) && !centre_->isAncestorOf(window()->focusWidget());
}

LineUpBoard::LineUpBoard(Workspace& workspace, QWidget* centre, QWidget* parent)
    : QWidget(parent), workspace_(workspace), centre_(centre), wings_{new QVBoxLayout, new QVBoxLayout},
      nothing_(hintLabel(tr("No unit of this battle is to be seen with this search."))) {
    nothing_->setAlignment(Qt::AlignCenter);
    wings_.front()->addWidget(nothing_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(sizes::gap);
    layout->addLayout(wings_.front(), 0, 0);
    layout->addWidget(centre, 0, 1);
    layout->addLayout(wings_.back(), 0, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(2, 1);

    connect(&workspace, &Workspace::battleChanged, this, &LineUpBoard::rebuild);
    connect(&workspace, &Workspace::filterChanged, this, &LineUpBoard::rebuild);
    connect(&workspace, &Workspace::changed, this, &LineUpBoard::follow);
}

void LineUpBoard::showEvent(QShowEvent* /*event*/) {
    if (stale_) {
        rebuild();
    }
}

void LineUpBoard::addSide(const BattleView& view, const std::string& name, std::vector<UnitView> units) {
    const QColor colour = sideColour(view, name);
    const std::set<int> columns = columnsFor(view, units);
    Side side{.totals = elidedLabel(),
              .bar = new StrengthBar(colour),
              .name = name,
              .partlyKnown = !units.front().turnout};
    side.model =
        new LineUpModel(groupByFormation(workspace_.campaign().roster, view.open, std::move(units)), nullptr);
    side.table = makeLineUpTable(side.model, colour, columns);
    side.table->setAccessibleName(toQt(name));
    side.table->installEventFilter(this);
    side.table->viewport()->installEventFilter(this);
    connect(side.table, &QTableView::clicked, this, [this, side](const QModelIndex& index) {
        if (const UnitView* unit = side.model->unitAt(index.row())) {
            emit unitClicked(toQt(unit->number), QApplication::keyboardModifiers() != Qt::NoModifier);
        }
    });
    connect(side.table, &QWidget::customContextMenuRequested, this,
            [this, side](QPoint place) { emit menuWanted(side.table->viewport()->mapToGlobal(place)); });
    connect(side.table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LineUpBoard::selectionChanged);
    connect(side.table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, side](const QModelIndex& index) {
                if (const UnitView* unit = index.isValid() ? side.model->unitAt(index.row()) : nullptr) {
                    current_ = unit->number;
                    // Its formation's row cannot be reached by the cursor, and must still come into sight.
                    side.table->scrollTo(index.siblingAtRow(index.row() - 1));
                }
            });
    side.totals->setForegroundRole(QPalette::PlaceholderText);
    side.totals->setAlignment((view.open ? Qt::AlignRight : Qt::AlignHCenter) | Qt::AlignVCenter);
    QLabel* title = elidedLabel(toQt(name));
    title->setFont(titleFont(1.25));
    auto* won = new Badge;
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(8, 0, 8, 0);
    heading->setSpacing(8);
    heading->addWidget(title);
    heading->addWidget(won);
    heading->addStretch();
    auto* card = new Card;
    card->setStripe(sideColours(colour).fill);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(1, sizes::stripe + 1, 1, 4);
    layout->setSpacing(0);
    layout->addLayout(heading);
    // An ended battle's totals are long, and have the line that the bar had.
    (view.open ? static_cast<QBoxLayout*>(heading) : layout)->addWidget(side.totals, view.open ? 1 : 0);
    layout->addWidget(side.bar);
    layout->addWidget(side.table);
    won->present(view.winner == name ? tr("won") : QString(), Tint::Success);
    wings_.at(sides_.size() % 2)->addWidget(card, 1);
    card->show();
    side.card = card;
    sides_ << side;
}

void LineUpBoard::addSides(const BattleView& view) {
    const QString wanted = searchable(workspace_.filter().text);
    std::set<NodeId> found;
    if (!wanted.isEmpty()) {
        const std::vector<NodeId> matching = workspace_.filter().apply(workspace_.campaign());
        found.insert(matching.begin(), matching.end());
    }
    for (const SideView& side : view.sides) {
        std::vector<UnitView> units;
        std::ranges::copy_if(view.units, std::back_inserter(units), [&](const UnitView& unit) {
            return unit.side == side.name &&
                   (wanted.isEmpty() || (unit.secrets && found.contains(unit.secrets->unit)) ||
                    searchable(toQt(unit.number + ' ' + unit.name)).contains(wanted));
        });
        if (!units.empty()) {
            addSide(view, side.name, std::move(units));
        }
    }
}

void LineUpBoard::rebuild() {
    stale_ = !isVisible();
    if (stale_) {
        return;
    }
    const std::string was = current_;
    const bool hadKeyboard = holdsKeyboard();
    setFocusProxy(nullptr);
    if (hadKeyboard) {
        setFocus();
    }
    for (const Side& side : std::exchange(sides_, {})) {
        side.card->hide();
        side.card->deleteLater();
    }
    if (const Battle* battle = workspace_.battle()) {
        addSides(workspace_.viewOf(*battle));
    }
    nothing_->setVisible(sides_.isEmpty());
    // The tables must have their size before they can scroll to a unit.
    layout()->activate();
    showTotals();
    mark(marked_);
    const auto holder =
        std::ranges::find_if(sides_, [&](const Side& side) { return side.model->rowOf(was) >= 0; });
    if (holder != sides_.end()) {
        goTo(holder - sides_.begin(), holder->model->rowOf(was));
    } else {
        goTo(0, 0);
    }
    emit selectionChanged();
}

void LineUpBoard::follow(const Change& change) {
    const Battle* battle = workspace_.battle();
    // A roll alters a few rows. But for one side's eyes it may reveal others, and an ended battle has scores.
    if (stale_ || battle == nullptr || !battle->heading.open || !workspace_.reader().isGameMaster() ||
        change.touches<Entrant>() || change.touches<Node>() || change.touches<BattleHeading>()) {
        rebuild();
        return;
    }
    std::set<NodeId> touched;
    for (const Records* records : {&change.before, &change.after}) {
        for (const LogEntry& entry : records->of<LogEntry>()) {
            std::ranges::transform(entry.event.parts, std::inserter(touched, touched.end()), &Part::unit);
        }
    }
    for (const Side& side : sides_) {
        for (const NodeId id : touched) {
            if (const auto unit = viewUnit(workspace_.campaign(), *battle, id, Audience::gameMaster())) {
                side.model->update(*unit);
            }
        }
    }
    showTotals();
    emit selectionChanged();
}

void LineUpBoard::goTo(qsizetype side, int row) {
    if (side < 0 || side >= sides_.size()) {
        return;
    }
    const bool hasKeyboard = holdsKeyboard();
    const Side& chosen = sides_[active_ = side];
    for (const Side& other : sides_) {
        other.table->clearSelection();
    }
    chosen.table->selectionModel()->setCurrentIndex(
        chosen.model->index(chosen.model->unitRowNear(row), LineUpModel::Name),
        QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (hasKeyboard) {
        chosen.table->setFocus();
    }
    setFocusProxy(chosen.table);
}

bool LineUpBoard::eventFilter(QObject* object, QEvent* event) {
    if (const auto resized = std::ranges::find(sides_, object->parent(), &Side::table);
        resized != sides_.end() && event->type() == QEvent::Resize) {
        resized->fitTable();
    }
    const qsizetype side = std::ranges::find(sides_, object, &Side::table) - sides_.begin();
    if (side == sides_.size()) {
        return false;
    }
    const int row = sides_[side].table->currentIndex().row();
    if (event->type() == QEvent::FocusIn && side != active_) {
        goTo(side, row);
        // The click that brought the keyboard selects its own row.
        if (static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason) {
            sides_[side].table->clearSelection();
        }
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Left || key == Qt::Key_Right) {
            goTo(side + (key == Qt::Key_Left ? -1 : 1), row);
            return true;
        }
    }
    return false;
}

std::vector<UnitView> LineUpBoard::selected() const {
    std::vector<UnitView> units;
    if (!stale_ && active_ < sides_.size()) {
        const Side& side = sides_[active_];
        for (const QModelIndex& index : side.table->selectionModel()->selectedRows()) {
            if (const UnitView* unit = side.model->unitAt(index.row())) {
                units.insert(index.row() == side.table->currentIndex().row() ? units.begin() : units.end(),
                             *unit);
            }
        }
    }
    return units;
}

} // namespace muster
