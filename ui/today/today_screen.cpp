#include "ui/today/today_screen.h"

#include "core/text/date_formats.h"
#include "ui/common/actions.h"
#include "ui/common/card.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"
#include "ui/common/style.h"
#include "ui/common/table_painting.h"
#include "ui/journal/happenings.h"
#include "ui/today/side_card.h"
#include "ui/today/strength_chart.h"

#include <QGridLayout>

namespace muster {
namespace {

/// As many as a tall window has room for.
constexpr std::size_t mostLinesInACard = 16;
constexpr double cardHeadingScale = 1.2;

Card* todayCard(const QList<QLabel*>& headings, QWidget* content) {
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    // A line's highlight reaches out beyond its text.
    constexpr int edge = sizes::padding + 2 - cellMargin;
    layout->setContentsMargins(edge, sizes::padding - 3, edge, edge);
    layout->setSpacing(4);
    for (QLabel* heading : headings) {
        heading->setContentsMargins(cellMargin, 0, cellMargin, 0);
        layout->addWidget(heading);
    }
    layout->addWidget(content, 1);
    return card;
}

} // namespace

TodayScreen::TodayScreen(Workspace& workspace, TodayWays ways, QWidget* parent)
    : DerivedScreen(workspace, parent), ways_(std::move(ways)), evening_(headingLabel({}, cardHeadingScale)),
      summary_(hintLabel()), leadersHeading_(headingLabel({}, cardHeadingScale)),
      tonight_(new TodayList(tr("Tonight"), TodayList::Overflow::Scrolls)),
      leaders_(new TodayList(tr("Leaders"), TodayList::Overflow::LeftOff)),
      news_(new TodayList(tr("Latest news"), TodayList::Overflow::LeftOff)), chart_(new StrengthChart),
      sideGrid_(new QGridLayout) {
    tonight_->setObjectName("tonight");
    leaders_->setObjectName("leaders");
    news_->setObjectName("news");
    Card* evening = todayCard({evening_, summary_}, tonight_);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(cellMargin, 6, cellMargin, cellMargin);
    for (QAction* action : {ways_.upgrade, ways_.closeDay}) {
        QAbstractButton* button = buttonFor(action);
        setAccent(button);
        button->setMinimumHeight(sizes::control + 8);
        buttons->addWidget(button);
    }
    qobject_cast<QBoxLayout*>(evening->layout())->addLayout(buttons);

    auto* lists = new QHBoxLayout;
    lists->addWidget(todayCard({leadersHeading_}, leaders_), 1);
    lists->addWidget(todayCard({headingLabel(tr("Latest news"), cardHeadingScale)}, news_), 1);
    auto* sheet = new QWidget;
    auto* standing = new QVBoxLayout(sheet);
    standing->setContentsMargins({});
    standing->setSpacing(sizes::gap);
    standing->addLayout(sideGrid_, 8);
    standing->addWidget(todayCard({headingLabel(tr("Strength, day by day"), cardHeadingScale)}, chart_), 10);
    standing->addLayout(lists, 10);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(sizes::gap);
    layout->addWidget(evening, 10);
    layout->addWidget(scrolling(sheet), 21);
    setFocusProxy(tonight_);
    setTabOrder(tonight_, leaders_);
    setTabOrder(leaders_, news_);
}

void TodayScreen::derive() {
    const View view = workspace().view();
    const Campaign& campaign = view.campaign();
    const Survey survey = surveyOf(view, mostLinesInACard);
    const TodayLines lines(workspace(), view, survey, ways_);
    const bool scores = view.showsQuality();
    evening_->setText(scores ? formatted(tr("Tonight at %1"), formatTime(campaign.rules.upgradeTime))
                             : tr("Tonight"));
    summary_->setText(lines.summary());
    tonight_->present(lines.tonight());
    leadersHeading_->setText(scores ? tr("Most points won") : tr("Heaviest losses"));
    leaders_->present(lines.leaders(),
                      scores ? tr("No unit has won points on a closed day.") : tr("No unit has lost men."));
    news_->present(lines.news(mostLinesInACard),
                   tr("What happens, and what you write in the journal, will be here."));
    showSides(view, survey);
}

void TodayScreen::showSides(const View& view, const Survey& survey) {
    const std::size_t count = survey.sides.size();
    if (sides_.size() != count) {
        qDeleteAll(std::exchange(sides_, {}));
        const int across = count == 4 ? 2 : 3;
        for (int at = 0; std::cmp_less(at, count); ++at) {
            auto* card = new SideCard;
            sideGrid_->addWidget(card, at / across, at % across);
            setTabOrder(sides_.empty() ? static_cast<QWidget*>(tonight_) : sides_.back(), card);
            connect(card, &SideCard::clicked, this, [=, this] { ways_.goTo({Tab::Roster, card->side()}); });
            sides_.push_back(card);
        }
    }
    std::vector<StrengthLine> strengths;
    for (std::size_t at = 0; at < count; ++at) {
        const SideSurvey& side = survey.sides[at];
        const QColor colour = colourOfSide(workspace(), side.side);
        sides_[at]->present(view, side, colour);
        if (!side.strength.empty()) {
            strengths.push_back({toQt(view.campaign().roster.at(side.side).name), colour, side.strength});
        }
    }
    chart_->present(std::move(strengths), view.campaign().settings.start, view.campaign().today());
}

void TodayScreen::goToFirstMatch() {
    if (const auto match = workspace().filter().bestMatchIn(workspace().campaign())) {
        ways_.goTo({Tab::Roster, match});
    } else if (!workspace().filter().text.isEmpty()) {
        emit workspace().notice(tr("Nothing in the roster matches. The Journal tab searches the journal."));
    }
}

} // namespace muster
