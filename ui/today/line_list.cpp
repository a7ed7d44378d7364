#include "ui/today/line_list.h"

#include "ui/common/plain_text.h"
#include "ui/common/table_painting.h"
#include "ui/theme/marks.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace muster {

class TodayLineModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void present(std::vector<TodayLine> lines) {
        beginResetModel();
        lines_ = std::move(lines);
        endResetModel();
    }
    const std::vector<TodayLine>& lines() const { return lines_; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines_.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return index.isValid() && lines_[index.row()].follow ? Qt::ItemIsEnabled : Qt::NoItemFlags;
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const TodayLine& line = lines_[index.row()];
        QStringList parts{line.text, line.tail, line.day};
        parts.removeAll(QString());
        return role == Qt::ToolTipRole && !line.follow ? QVariant() : plainItemText(role, parts.join(" · "));
    }

private:
    std::vector<TodayLine> lines_;
};

namespace {

int heightOfTodayLine(bool ruled) {
    return tableFaces().plain.metrics.height() + (ruled ? 12 : 8);
}

class TodayLineDelegate : public QStyledItemDelegate {
public:
    TodayLineDelegate(const TodayLineModel& model, bool ruled, QListView* view)
        : QStyledItemDelegate(view), model_(model), ruled_(ruled), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const bool startsGroup = !model_.lines()[index.row()].follow && index.row() > 0;
        return {0, heightOfTodayLine(ruled_) + (startsGroup ? 4 : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const TodayLine& line = model_.lines()[index.row()];
        const TableFaces& faces = tableFaces();
        QRect room = option.rect.adjusted(cellMargin, 0, -cellMargin, 0);
        painter->save();
        if (!line.follow) {
            room.setTop(room.bottom() - faces.smallBold.metrics.height() - 4);
            paintText(*painter, room, line.text, faces.smallBold, theme().quiet);
            painter->restore();
            return;
        }
        paintGround(*painter, option, index);
        const QColor ink = line.colour.isValid() ? sideColours(line.colour).ink : theme().quiet;
        if (!line.day.isEmpty()) {
            paintText(*painter, room, line.day, faces.smallPlain, theme().quiet);
            room.setLeft(room.left() + faces.smallPlain.widthOf("30 May") + sizes::gap);
        }
        if (line.arm) {
            paintSymbol(*painter, placed(room, sizes::symbol), *line.arm, ink);
            room.setLeft(room.left() + symbolRoom() + 2);
        }
        const bool good = line.tone == TodayLine::Tone::Good;
        const Face& tailFace = good ? faces.bold : faces.plain;
        const int tailWidth = std::min(tailFace.widthOf(line.tail), room.width() * 3 / 5);
        paintText(*painter, placed(room, {tailWidth, room.height()}, Qt::AlignRight), line.tail, tailFace,
                  good                                 ? theme().good
                  : line.tone == TodayLine::Tone::Link ? theme().link
                                                       : theme().text);
        if (line.bar) {
            const int left = room.left() + room.width() * 9 / 20;
            const int most = room.right() - widestTail() - sizes::gap - left;
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(ink);
            painter->drawRoundedRect(QRectF(left, room.center().y() - 6, std::max(3.0, most * *line.bar), 14),
                                     3, 3);
            room.setRight(left - cellMargin);
        } else if (tailWidth > 0) {
            room.setRight(room.right() - tailWidth - sizes::gap);
        }
        paintText(*painter, room, line.text, faces.plain, theme().text);
        painter->restore();
    }

private:
    int widestTail() const {
        int widest = 0;
        for (const TodayLine& line : model_.lines()) {
            widest = std::max(widest, tableFaces().plain.widthOf(line.tail));
        }
        return widest;
    }

    void paintGround(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const QRect& box = option.rect;
        const bool hasCursor = view_->hasFocus() && index == view_->currentIndex();
        if (hasCursor || option.state.testFlag(QStyle::State_MouseOver)) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(hasCursor ? theme().selection : theme().tile);
            painter.drawRoundedRect(box, sizes::controlRadius, sizes::controlRadius);
        } else if (ruled_) {
            painter.fillRect(box.left() + cellMargin, box.bottom(), box.width() - 2 * cellMargin, 1,
                             theme().line);
        }
    }

    const TodayLineModel& model_;
    bool ruled_;
    QListView* view_;
};

} // namespace

TodayList::TodayList(const QString& name, Overflow overflow, QWidget* parent)
    : QListView(parent), lines_(new TodayLineModel(this)), overflow_(overflow) {
    setAccessibleName(name);
    setModel(lines_);
    setItemDelegate(new TodayLineDelegate(*lines_, overflow == Overflow::Scrolls, this));
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(overflow == Overflow::Scrolls ? Qt::ScrollBarAsNeeded
                                                             : Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, &TodayList::follow);
}

void TodayList::present(std::vector<TodayLine> lines, const QString& otherwise) {
    const int was = currentIndex().row();
    lines_->present(std::move(lines));
    otherwise_ = otherwise;
    setAccessibleDescription(lines_->lines().empty() ? otherwise : QString());
    leaveOffOverflow();
    const auto& now = lines_->lines();
    const auto next = std::find_if(now.begin() + (was > 0 && was < std::ssize(now) ? was : 0), now.end(),
                                   [](const TodayLine& line) { return line.follow != nullptr; });
    setCurrentIndex(lines_->index(static_cast<int>(next - now.begin())));
}

QSize TodayList::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 28, 3 * heightOfTodayLine(overflow_ == Overflow::Scrolls)};
}

void TodayList::leaveOffOverflow() {
    for (int row = 0; overflow_ == Overflow::LeftOff && row < lines_->rowCount({}); ++row) {
        setRowHidden(row, (row + 1) * heightOfTodayLine(false) > viewport()->height());
    }
}

void TodayList::follow(const QModelIndex& index) {
    if (index.isValid()) {
        // A copy, since following it may replace the lines.
        if (const std::function<void()> run = lines_->lines()[index.row()].follow) {
            run();
        }
    }
}

void TodayList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        follow(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

void TodayList::mouseMoveEvent(QMouseEvent* event) {
    const bool leads = indexAt(event->position().toPoint()).flags().testFlag(Qt::ItemIsEnabled);
    viewport()->setCursor(leads ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QListView::mouseMoveEvent(event);
}

void TodayList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    leaveOffOverflow();
}

void TodayList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (lines_->lines().empty()) {
        QPainter painter(viewport());
        painter.setPen(theme().quiet);
        painter.drawText(viewport()->rect().adjusted(cellMargin, 4, -cellMargin, 0), Qt::TextWordWrap,
                         otherwise_);
    }
}

} // namespace muster
