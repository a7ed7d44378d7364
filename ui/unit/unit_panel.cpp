#include "ui/unit/unit_panel.h"

#include "core/campaign/roster/roster_edits.h"
#include "core/text/terms.h"
#include "core/wording/officer_words.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"
#include "ui/common/still_there.h"
#include "ui/common/style_parts.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/theme/marks.h"
#include "ui/theme/side_colours.h"
#include "ui/unit/colour_picker.h"
#include "ui/unit/formation_summary.h"
#include "ui/unit/officer_summary.h"
#include "ui/unit/panel_parts.h"
#include "ui/unit/troops_summary.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

namespace muster {
namespace {

/// A side that already wears the colour gets this side's old one, so that the two can still be told apart.
Status giveSideColour(Campaign& campaign, NodeId chooser, const QColor& colour) {
    const Roster before = campaign.roster;
    for (const NodeId id : before.sides()) {
        if (id == chooser || sideColour(before, id) == colour) {
            const QColor given = id == chooser ? colour : sideColour(before, chooser);
            MUSTER_TRY(
                alterNode(campaign, id, [&](Node& side) { side.colour = given.name().toStdString(); }));
        }
    }
    return {};
}

} // namespace

UnitPanel::UnitPanel(Workspace& workspace, QWidget* parent)
    : Card(parent), workspace_(workspace), symbol_(new Picture({36, 28})),
      name_(narrow(headingLabel({}, 1.35))), place_(narrow(hintLabel())), notes_(narrow(plainLabel())),
      troops_(new TroopsSummary), formation_(new FormationSummary),
      commander_(new OfficerSummary(OfficerSummary::Detail::AsCommander)),
      officer_(new OfficerSummary(OfficerSummary::Detail::WithCareer)), colour_(new ColourPicker) {
    place_->setFont(textFont(0.93));
    QFont italic = textFont(0.93);
    italic.setItalic(true);
    notes_->setFont(italic);

    auto* names = new QVBoxLayout;
    names->setSpacing(1);
    names->addWidget(name_);
    names->addWidget(place_);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(symbol_, 0, Qt::AlignTop);
    heading->addLayout(names, 1);
    auto* sheet = new QWidget;
    auto* stack = new QVBoxLayout(sheet);
    stack->setContentsMargins(sizes::padding - 1, 8, sizes::padding - 1, 6);
    stack->setSpacing(10);
    stack->addLayout(heading);
    stack->addWidget(notes_);
    stack->addWidget(officer_, 100);
    stack->addWidget(troops_, 100);
    stack->addWidget(commander_);
    stack->addWidget(formation_, 100);
    stack->addWidget(colour_);
    stack->addStretch(1);
    QScrollArea* scroll = scrolling(sheet);
    scroll->setAccessibleName(tr("Side panel"));
    scroll->setFocusPolicy(Qt::TabFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(scroll);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, sizes::stripe + 1, 1, sizes::stripe + 1);
    layout->addWidget(scroll);
    setMinimumWidth(colour_->minimumSizeHint().width() + 2 * sizes::padding + sizes::gap);

    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &UnitPanel::refresh);
    connect(&workspace, &Workspace::selectionChanged, &soon_, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::changed, &soon_, qOverload<>(&QTimer::start));
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* was, const QWidget* now) {
        if (was == focusProxy() || now == focusProxy()) {
            update();
        }
    });
    connect(colour_, &ColourPicker::chosen, this, &UnitPanel::recolour);
}

QSize UnitPanel::sizeHint() const {
    return {std::max(minimumWidth(), fontMetrics().height() * 17), 0};
}

void UnitPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void UnitPanel::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    if (hasFocus()) {
        QPainter painter(this);
        style::paintFocus(painter, rect());
    }
}

void UnitPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Campaign& campaign = workspace_.campaign();
    const Officer* officer = campaign.records<Officer>().find(workspace_.selectedOfficer());
    const Node* node =
        workspace_.selected() && officer == nullptr ? campaign.roster.find(*workspace_.selected()) : nullptr;
    const bool isSide = node != nullptr && node->kind == NodeKind::Side;
    if (!isSide || !side_ || side_->id != node->id || side_->name != node->name) {
        colour_->stopAsking();
    }
    side_ = isSide ? std::optional(*node) : std::nullopt;
    troops_->setVisible(node != nullptr && node->isTroops());
    formation_->setVisible(node != nullptr && !node->isTroops());
    colour_->setVisible(isSide && workspace_.reader().isGameMaster());
    commander_->present(campaign, node != nullptr && !node->isTroops()
                                      ? holderOn(campaign, node->id, campaign.today())
                                      : noOfficer);
    officer_->present(campaign, officer != nullptr ? officer->id : noOfficer);
    if (officer != nullptr) {
        showOfficer(*officer);
        return;
    }
    if (node == nullptr) {
        setStripe({});
        symbol_->present({}, nullptr);
        showLines(name_, {});
        showLines(notes_, {});
        place_->setText(tr("Select a unit, a formation or a side to see its figures here."));
        return;
    }
    showHeading(*node);
    if (node->isTroops()) {
        troops_->present(campaign, node->id);
    } else {
        formation_->present(campaign, node->id);
    }
}

void UnitPanel::showHeading(const Node& node) {
    const Campaign& campaign = workspace_.campaign();
    const Roster& roster = campaign.roster;
    const QColor colour = sideColour(roster, node.id);
    setStripe(colour);
    colour_->setColour(colour);
    const std::string type = node.isTroops() ? roster.unitOf(node.id).type : std::string();
    const Arm arm = node.isTroops() ? campaign.rules.findType(type)->arm : Arm();
    symbol_->present(
        node.isTroops() ? armName(arm) : kindName(node.kind),
        [=, kind = node.kind](QPainter& painter, const QRect& box) {
            const QColor ink = sideColours(colour).ink;
            if (kind == NodeKind::Side || kind == NodeKind::Formation) {
                paintIcon(painter, box, kind == NodeKind::Side ? Icon::Side : Icon::Formation, ink);
            } else {
                paintSymbol(painter, box.adjusted(0, 2, 0, -2), arm, ink, kind == NodeKind::Detachment);
            }
        });

    showLines(name_, {toQt(node.name)});
    showLines(place_, {joined({toQt(roster.numberOf(node.id)), node.kind == NodeKind::Side
                                                                   ? capitalised(kindName(node.kind))
                                                                   : toQt(roster.at(node.parent).name)}),
                       joined({typeName(type), toQt(node.commander)})});
    constexpr int longestNoteShown = 240;
    const QString notes = toQt(node.notes).simplified();
    showLines(notes_, {notes.size() > longestNoteShown ? notes.first(longestNoteShown) + "…" : notes});
}

void UnitPanel::showOfficer(const Officer& officer) {
    const Campaign& campaign = workspace_.campaign();
    const auto posts = postsOn(campaign, officer.id, campaign.today());
    setStripe(sideColour(campaign.roster, officer.side));
    symbol_->present({}, nullptr);
    showLines(name_, {toQt(officer.name)});
    showLines(place_, {formatted("%1 · %2", campaign.roster.at(officer.side).name,
                                 posts.empty() ? tr("No post") : namesOfPosts(campaign.roster, posts))});
    showLines(notes_, {});
}

void UnitPanel::recolour(const QColor& colour) {
    if (!side_) {
        return;
    }
    const Node shown = *side_;
    workspace_.edit(formatted(tr("colour of %1"), shown.name), [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkStillThere(campaign.roster, shown));
        MUSTER_TRY(giveSideColour(campaign, shown.id, colour));
        return {};
    });
}

} // namespace muster
