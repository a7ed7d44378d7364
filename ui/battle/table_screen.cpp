#include "ui/battle/table_screen.h"

#include "core/wording/log_lines.h"
#include "ui/battle/table_roster.h"
#include "ui/battle/table_stage.h"
#include "ui/common/platform_keys.h"
#include "ui/roll/battle_marks.h"
#include "ui/theme/fonts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QSettings>

namespace muster {
namespace {

constexpr int tumbleMilliseconds = 400;
constexpr int millisecondsAPage = 6000;

bool hasNewDice(const BattleView& before, const BattleView& now) {
    if (!now.open) {
        return false;
    }
    const bool sameBattle = before.name == now.name;
    const std::size_t logged = sameBattle ? before.log.size() : 0;
    if (!now.hiddenChecks.empty()) {
        return now.log.size() == logged &&
               now.hiddenChecks.size() > (sameBattle ? before.hiddenChecks.size() : 0);
    }
    return std::ranges::any_of(std::span(now.log).subspan(std::min(logged, now.log.size())),
                               [](const LineView& line) { return isRolled(line.kind); });
}

/// What a line came to, without the names, which may be changed at any time.
auto resultKey(const LineView& line) {
    std::vector<std::tuple<std::string, Verdict, UnitState, Efficiency, int>> key;
    key.reserve(line.parts.size());
    for (const PartView& part : line.parts) {
        key.emplace_back(part.number, part.verdict, part.state, part.efficiency, part.standsRemoved);
    }
    return key;
}

/// Empty unless a result that the players have seen no longer stands.
QString describeCorrection(const BattleView& before, const BattleView& now) {
    const auto kept = std::span(now.log).first(std::min(before.log.size(), now.log.size()));
    if (before.name != now.name || !before.open || !now.open ||
        std::ranges::equal(before.log, kept, {}, resultKey, resultKey)) {
        return {};
    }
    QStringList results;
    std::vector<LineView> unmatched = before.log;
    for (const LineView& line : now.log) {
        if (const auto same = std::ranges::find(unmatched, resultKey(line), resultKey);
            same != unmatched.end()) {
            unmatched.erase(same);
        } else {
            results << describeResult(line);
        }
    }
    constexpr qsizetype mostTold = 3;
    return formatted(Text::tr("Corrected: %1"), results.isEmpty() ? Text::tr("a result no longer counts")
                                                                  : results.mid(0, mostTold).join(". "));
}

} // namespace

bool diceTumble() {
    return QSettings().value("table/tumble", true).toBool();
}

void setDiceTumble(bool tumble) {
    QSettings().setValue("table/tumble", tumble);
}

TableBoard::TableBoard(QWidget* parent) : QWidget(parent) {
    tumble_.setStartValue(0.0);
    tumble_.setEndValue(1.0);
    tumble_.setDuration(tumbleMilliseconds);
    connect(&tumble_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&tumble_, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
    connect(&pageTurner_, &QTimer::timeout, this, [this] {
        ++turns_;
        update();
    });
}

void TableBoard::setView(std::optional<BattleView> view, bool watched) {
    // What the players may not know must not even turn a page.
    if (view == view_) {
        return;
    }
    previous_ = std::exchange(view_, std::move(view)).value_or(BattleView());
    correction_ = view_ && watched ? describeCorrection(previous_, *view_) : QString();
    tumble_.stop();
    pageTurner_.stop();
    if (view_) {
        if (diceTumble() && watched && correction_.isEmpty() && hasNewDice(previous_, *view_)) {
            tumble_.start();
        }
        turnToLatestUnits();
        pageTurner_.start(millisecondsAPage);
    }
    setAccessibleDescription(view_ ? joined({correction_, describeStage(*view_)}, ". ") : QString());
    update();
}

void TableBoard::turnToLatestUnits() {
    const auto lines = latestLines(*view_);
    const auto tookPart = [&](const UnitView& unit) {
        return !lines.empty() && std::ranges::any_of(lines.back().parts, [&](const PartView& part) {
            return part.number == unit.number && part.verdict != Verdict::Won;
        });
    };
    const std::vector<TablePage> pages = pagesOfRoster(*view_, places().roster.size());
    const auto page = std::ranges::find_if(pages, [&](const TablePage& columns) {
        return std::ranges::any_of(
            columns, [&](const TableColumn& column) { return std::ranges::any_of(column.units, tookPart); });
    });
    firstPage_ = static_cast<int>(page - pages.begin());
    turns_ = 0;
}

TableBoard::Places TableBoard::places() const {
    const double scale = std::max(0.01, std::min(width() / 1280.0, height() / 720.0));
    const QRectF page = QRectF(0, 0, width() / scale, height() / scale).adjusted(40, 12, -40, -16);
    const QRectF title(page.topLeft(), QSizeF(page.width(), 64));
    const QRectF stage(page.left(), title.bottom() + 4, page.width(), 290);
    return {scale, title, stage, {QPointF(page.left(), stage.bottom() + 12), page.bottomRight()}};
}

void TableBoard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = darkTheme();
    const Places at = places();
    QPainter painter(this);
    painter.fillRect(rect(), look.card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(at.scale, at.scale);
    if (!view_) {
        drawFitted(painter, at.title.united(at.roster), Qt::AlignCenter, tr("No battle has begun"),
                   titleFont(), 56, look.quiet);
        return;
    }
    drawFitted(painter, at.title.adjusted(0, 0, -240, 0), Qt::AlignLeft | Qt::AlignVCenter, toQt(view_->name),
               titleFont(), 40, look.text);
    drawFitted(painter, at.title, Qt::AlignRight | Qt::AlignVCenter,
               view_->open ? formatted(tr("Move %1"), view_->move) : tr("Ended"), titleFont(), 40,
               look.caution);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.tile);
    painter.drawRoundedRect(at.stage, 14, 14);
    const int results = stagePages(*view_);
    QRectF stage = at.stage.adjusted(24, 12, -24, -12);
    if (!correction_.isEmpty()) {
        const QRectF banner(at.stage.topLeft(), QSizeF(at.stage.width(), 80));
        painter.setBrush(look.accent);
        painter.drawRoundedRect(banner, 14, 14);
        drawFitted(painter, banner.adjusted(24, 4, -24, -4), Qt::AlignCenter | Qt::TextWordWrap, correction_,
                   boldFont(), 40, look.onAccent);
        stage.setTop(banner.bottom() + 4);
    }
    paintStage(painter, stage, *view_, turns_ % results,
               isTumbling() ? std::optional(tumble_.currentValue().toDouble()) : std::nullopt);
    if (results > 1) {
        drawFitted(painter, stage, Qt::AlignRight | Qt::AlignTop,
                   formatted(tr("%1 of %2"), turns_ % results + 1, results), textFont(), 22, look.quiet);
    }
    const BattleView& listed = isTumbling() ? previous_ : *view_;
    const std::vector<TablePage> pages = pagesOfRoster(listed, at.roster.size());
    paintTablePage(painter, at.roster, listed,
                   pages[static_cast<std::size_t>(firstPage_ + turns_) % pages.size()]);
}

TableScreen::TableScreen(Workspace& workspace) : workspace_(workspace) {
    setWindowTitle(formatted(tr("Table screen (%1 for full screen)"), nameOfKey(fullScreenKey)));
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_ShowWithoutActivating);
    resize(1024, 576);
    connect(&workspace, &Workspace::battleChanged, this, [this] { refresh(true); });
    connect(&workspace, &Workspace::changed, this, [this] { refresh(true); });
}

void TableScreen::refresh(bool watched) {
    if (isVisible()) {
        const Battle* battle = workspace_.battle();
        setView(battle != nullptr ? std::optional(workspace_.publicViewOf(*battle)) : std::nullopt, watched);
    }
}

void TableScreen::showEvent(QShowEvent* /*event*/) {
    refresh(false);
}

void TableScreen::keyPressEvent(QKeyEvent* event) {
    if (event->keyCombination() == fullScreenKey || (event->key() == Qt::Key_Escape && isFullScreen())) {
        toggleFullScreen();
    }
}

void TableScreen::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    toggleFullScreen();
}

} // namespace muster
