#include "ui/unit/troops_summary.h"

#include "core/campaign/officers/careers.h"
#include "core/campaign/roster/make_up.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/wording/action_words.h"
#include "core/wording/explanations.h"
#include "core/wording/loss_words.h"
#include "ui/common/card.h"
#include "ui/common/plain_text.h"
#include "ui/theme/fonts.h"
#include "ui/theme/side_colours.h"
#include "ui/unit/officer_summary.h"
#include "ui/unit/panel_parts.h"
#include "ui/unit/parts_list.h"
#include "ui/unit/points_chart.h"
#include "ui/unit/record_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace muster {
namespace {

/// Gives a day's remarks up to three lines. A tree does not tell its delegates how wide their columns are.
class RemarksDelegate : public QStyledItemDelegate {
public:
    explicit RemarksDelegate(QTreeView* view) : QStyledItemDelegate(view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int margins = 8;
        const QFontMetrics& metrics = option.fontMetrics;
        const QRect room(0, 0, view_->columnWidth(index.column()) - margins, 0);
        const int needed = metrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return {0, std::min(needed, 3 * metrics.lineSpacing()) + margins};
    }

private:
    QTreeView* view_;
};

} // namespace

TroopsSummary::TroopsSummary(QWidget* parent)
    : QWidget(parent), tiles_(new Tiles), points_(narrow(plainLabel())), tonight_(narrow(plainLabel())),
      rising_(new Badge), chart_(new PointsChart), facts_(narrow(hintLabel())), detachments_(new PartsList),
      commander_(new OfficerSummary(OfficerSummary::Detail::AsCommander)), model_(new RecordModel(this)),
      record_(new QTreeView),
      noRecord_(narrow(hintLabel(tr("Its service will be listed here, day by day.")))) {
    facts_->setFont(textFont(0.93));
    noRecord_->setFont(textFont(0.93));
    noRecord_->setContentsMargins(0, sizes::gap, 0, 0);
    for (QLabel* label : {points_, tonight_, facts_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    record_->setModel(model_);
    record_->setAccessibleName(tr("Day-by-day record"));
    record_->setFont(textFont(0.93));
    record_->setFrameShape(QFrame::NoFrame);
    record_->setRootIsDecorated(false);
    record_->setWordWrap(true);
    record_->setItemDelegateForColumn(RecordModel::Remarks, new RemarksDelegate(record_));
    record_->setSelectionMode(QAbstractItemView::NoSelection);
    record_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    record_->setMinimumHeight(sizes::row * 6);
    QHeaderView* header = record_->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(RecordModel::Remarks, QHeaderView::Stretch);
    header->setResizeContentsPrecision(0);
    connect(header, &QHeaderView::sectionResized, record_, &QTreeView::doItemsLayout, Qt::QueuedConnection);

    auto* evening = new QHBoxLayout;
    evening->addWidget(tonight_, 1);
    evening->addWidget(rising_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(tiles_);
    layout->addWidget(points_);
    layout->addLayout(evening);
    layout->addWidget(chart_);
    layout->addWidget(facts_);
    layout->addWidget(commander_);
    layout->addWidget(detachments_);
    layout->addWidget(noRecord_);
    layout->addLayout(keepingRoomFor(record_), 100);
    layout->addStretch(1);
}

void TroopsSummary::present(const Campaign& campaign, NodeId troops) {
    const Standing standing = standingOf(campaign, troops);
    const bool hasQuality = campaign.uses(Feature::Quality);
    showFigures(campaign, troops, standing);
    showPoints(campaign, troops, standing);
    const bool sharesQuality = hasQuality && campaign.roster.at(troops).kind == NodeKind::Detachment;
    showLines(facts_,
              {hasQuality ? describeQuality(campaign.rules, standing.experience.quality) : QString(),
               sharesQuality ? formatted(tr("It shares the quality and points of %1."),
                                         campaign.roster.unitOf(troops).name)
                             : QString(),
               campaign.uses(Feature::Tabletop) ? explainEfficiency(campaign, troops) : QString(),
               describeHonours(campaign, troops), explainLosses(campaign, troops).join('\n'),
               campaign.uses(Feature::Calendar) ? describeService(campaign, troops) : QString(),
               campaign.roster.at(troops).surprise && campaign.firstDay(troops) > campaign.presentDay()
                   ? tr("A surprise: its own side is not told until it joins.")
                   : QString()});
    detachments_->present(campaign, troops);
    commander_->present(campaign, holderOn(campaign, troops, campaign.today()));
    model_->setUnit(campaign, campaign.uses(Feature::Calendar) ? std::optional(troops) : std::nullopt);
    record_->setColumnHidden(RecordModel::Scored, !hasQuality);
    record_->setColumnHidden(RecordModel::Total, !hasQuality);
    record_->setVisible(model_->rowCount() > 0);
    noRecord_->setVisible(model_->rowCount() == 0 && campaign.uses(Feature::Calendar));
}

void TroopsSummary::showFigures(const Campaign& campaign, NodeId troops, const Standing& standing) {
    const QColor colour = sideColour(campaign.roster, troops);
    QList<Tiles::Tile> tiles;
    if (campaign.uses(Feature::Quality)) {
        const Quality quality = standing.experience.quality;
        tiles << Tiles::Tile{
            qualityWithNumber(campaign.rules, quality), tr("quality"),
            pipsPicture({.held = quality.level, .outOf = campaign.rules.topQuality().level})};
    }
    const Men men = standing.strength.value_or(0);
    const Men most = standing.strength ? std::max(men, mostMenOf(campaign, troops).value_or(0)) : 0;
    tiles << Tiles::Tile{standing.strength ? formatCount(men) : "–",
                         most > men ? formatted(tr("of %1"), countOfMen(most))
                         : men == 1 ? tr("man")
                                    : tr("men"),
                         strengthPicture(men, most, colour, standing.dueBack)};
    if (campaign.uses(Feature::Tabletop)) {
        const int now = standing.efficiency.value;
        const int rested = standing.restedEfficiency.value;
        tiles << Tiles::Tile{toQt(now), now == rested ? tr("UE") : formatted(tr("UE, of %1"), rested),
                             pipsPicture({.held = now, .lost = std::max(0, rested - now)}, colour)};
    }
    tiles_->present(tiles);
}

void TroopsSummary::showPoints(const Campaign& campaign, NodeId troops, const Standing& standing) {
    const bool hasQuality = campaign.uses(Feature::Quality);
    const QStringList sums = hasQuality ? explainPoints(campaign, troops) : QStringList();
    showLines(points_, {sums.value(0)});
    showLines(tonight_, {sums.value(1)});
    const Quality coming = hasQuality && standing.hasPending
                               ? standingOf(campaign, troops, campaign.today()).experience.quality
                               : standing.experience.quality;
    rising_->present(coming != standing.experience.quality ? "↑ " + qualityName(campaign.rules, coming)
                                                           : QString(),
                     Tint::Success);
    chart_->setUnit(campaign, troops);
    chart_->setVisible(hasQuality);
}

} // namespace muster
