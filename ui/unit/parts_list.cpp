#include "ui/unit/parts_list.h"

#include "core/campaign/roster/make_up.h"
#include "core/text/number_formats.h"
#include "core/text/text.h"
#include "ui/common/plain_text.h"
#include "ui/theme/side_colours.h"
#include "ui/unit/panel_parts.h"

#include <QGridLayout>

namespace muster {

PartsList::PartsList(QWidget* parent) : QWidget(parent), title_(headingLabel()), more_(hintLabel()) {
    constexpr int mostListed = 7;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->addWidget(title_, 0, 0, 1, -1);
    for (int line = 1; line <= mostListed; ++line) {
        const Row row = rows_.emplace_back(Row{elidedLabel(), new Picture({56, sizes::bar}), plainLabel()});
        row.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(row.name, line, 0);
        grid->addWidget(row.men, line, 1, Qt::AlignRight);
        grid->addWidget(row.bar, line, 2);
    }
    grid->addWidget(more_, mostListed + 1, 0, 1, -1);
}

void PartsList::present(const Campaign& campaign, NodeId top) {
    const std::vector<Subordinate> parts = subordinatesOf(campaign, top);
    const Node& whole = campaign.roster.at(top);
    // A detachment is measured against its unit.
    Men largest = whole.isTroops() ? standingOf(campaign, top).strength.value_or(0) : 0;
    for (const Subordinate& part : parts) {
        largest = std::max(largest, part.men.value_or(0));
    }
    title_->setText(whole.isTroops() ? tr("Detachments") : tr("Men, by command"));
    for (std::size_t at = 0; at < rows_.size(); ++at) {
        const Row& row = rows_[at];
        const bool listed = at < parts.size();
        const std::optional<Men> men = listed ? parts[at].men : std::nullopt;
        const QString name = listed ? toQt(campaign.roster.at(parts[at].node).name) : QString();
        showLines(row.name, {name});
        row.name->setToolTip(plainToolTip(name));
        showLines(row.men, {men ? formatCount(*men) : listed ? QString("–") : QString()});
        row.bar->present(name,
                         men ? strengthPicture(*men, largest, sideColour(campaign.roster, top)) : nullptr);
    }
    showLines(more_, {parts.size() > rows_.size() ? formatted(tr("and %1 more"), parts.size() - rows_.size())
                                                  : QString()});
    setVisible(!parts.empty());
}

} // namespace muster
