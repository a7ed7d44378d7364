#include "ui/journal/timeline.h"

#include "core/text/date_formats.h"
#include "ui/common/table_painting.h"
#include "ui/theme/icons.h"
#include "ui/theme/marks.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <array>

namespace muster {

class TimelineModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void present(std::vector<TimelineRow> rows, bool dated) {
        beginResetModel();
        rows_ = std::move(rows);
        dated_ = dated;
        endResetModel();
    }
    const std::vector<TimelineRow>& rows() const { return rows_; }
    bool isDated() const { return dated_; }
    bool startsDay(int row) const {
        return dated_ && (row == 0 || rows_[row - 1].happening.date != rows_[row].happening.date);
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole)) {
            return {};
        }
        const TimelineRow& row = rows_[index.row()];
        return role == Qt::DisplayRole ? row.happening.text
               : dated_                ? formatted("%1, %2", formatDate(row.happening.date), row.whose)
                                       : row.whose;
    }

private:
    std::vector<TimelineRow> rows_;
    bool dated_ = true;
};

namespace {

Icon iconOfHappening(HappeningKind kind) {
    constexpr std::array icons{Icon::Edit,    Icon::Add,      Icon::Battle, Icon::Losses,
                               Icon::Warning, Icon::Side,     Icon::MoveTo, Icon::Formation,
                               Icon::Export,  Icon::Calendar, Icon::Up};
    static_assert(icons.size() == static_cast<std::size_t>(HappeningKind::Promotion) + 1);
    return icons.at(static_cast<std::size_t>(kind));
}

/// From the left: the day, an icon, the words, and whose they are.
class TimelineDelegate : public QStyledItemDelegate {
public:
    TimelineDelegate(const TimelineModel& model, QListView* view)
        : QStyledItemDelegate(view), model_(model), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const Happening& happening = model_.rows()[index.row()].happening;
        const QFontMetrics& metrics = tableFaces().plain.metrics;
        const QRect room = wordsIn({0, 0, view_->viewport()->width(), 0});
        const int more =
            happening.entry ? metrics.boundingRect(room, wrapping, happening.text).height() - metrics.height()
                            : 0;
        return {0, lineHeight() + std::max(0, more) + (model_.startsDay(index.row()) ? dayGap : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const TimelineRow& row = model_.rows()[index.row()];
        const Happening& happening = row.happening;
        const TableFaces& faces = tableFaces();
        const bool startsDay = model_.startsDay(index.row());
        const QRect box = option.rect.adjusted(0, startsDay ? dayGap : 0, 0, 0);
        const QRect line(box.topLeft(), QSize(box.width(), lineHeight()));
        const QRect words = wordsIn(box);
        const QColor ink = row.colour.isValid() ? sideColours(row.colour).ink : theme().quiet;
        painter->save();
        if (startsDay) {
            if (index.row() > 0) {
                painter->fillRect(sizes::padding, box.top() - dayGap / 2 - 1,
                                  box.width() - 2 * sizes::padding, 1, theme().line);
            }
            const QRect day(sizes::padding, line.top(), dayWidth(), line.height());
            paintText(*painter, day, formatWeekday(happening.date), faces.plain, theme().quiet);
            paintText(*painter, day.adjusted(faces.plain.widthOf("Wed  "), 0, 0, 0),
                      formatDate(happening.date), faces.bold, theme().text);
        }
        const QRect sheet(QPoint(words.left() - iconRoom_ - cellMargin, box.top() + 1),
                          QPoint(box.right() - sizes::padding, box.bottom() - 1));
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected || happening.entry) {
            painter->setPen(selected && view_->hasFocus() ? QPen(theme().accent, 1.5) : QPen(Qt::NoPen));
            painter->setBrush(selected ? theme().selection : theme().tile);
            painter->drawRoundedRect(QRectF(sheet).adjusted(1, 1, -1, -1), sizes::controlRadius,
                                     sizes::controlRadius);
        }
        paintIcon(*painter,
                  placed({words.left() - iconRoom_ + 2, line.top(), iconRoom_, line.height()},
                         {sizes::icon, sizes::icon}),
                  iconOfHappening(happening.kind), ink);
        if (happening.entry) {
            painter->setFont(faces.plain.font);
            painter->setPen(theme().text);
            painter->drawText(words.adjusted(0, (lineHeight() - faces.plain.metrics.height()) / 2, 0, 0),
                              wrapping, happening.text);
        } else {
            paintText(*painter, {words.topLeft(), QSize(words.width(), line.height())}, happening.text,
                      happening.kind == HappeningKind::Battle ? faces.bold : faces.plain, theme().text);
        }
        paintWhose(*painter, {sheet.right() - whoseWidth(), line.top(), whoseWidth() - 8, line.height()}, row,
                   ink);
        painter->restore();
    }

private:
    static constexpr int wrapping = Qt::TextWordWrap | Qt::TextExpandTabs;
    static constexpr int dayGap = 12;
    const int iconRoom_ = sizes::icon + 14;

    static int lineHeight() { return tableFaces().plain.metrics.height() + 16; }
    static int whoseWidth() { return tableFaces().plain.metrics.averageCharWidth() * 24; }
    int dayWidth() const {
        return model_.isDated() ? tableFaces().bold.widthOf("Wed  30 September 2000 BC") : 0;
    }

    /// No wider than is easily read.
    QRect wordsIn(const QRect& box) const {
        QRect words = box.adjusted(sizes::padding + dayWidth() + cellMargin + iconRoom_, 0,
                                   -sizes::padding - whoseWidth() - sizes::gap, 0);
        const int letter = tableFaces().plain.metrics.averageCharWidth();
        words.setWidth(std::clamp(words.width(), letter * 10, letter * 120));
        return words;
    }

    static void paintWhose(QPainter& painter, const QRect& room, const TimelineRow& row, const QColor& ink) {
        const TableFaces& faces = tableFaces();
        const Readers& readers = row.happening.readers;
        if (!row.happening.entry) {
            paintText(painter, room, row.whose, faces.smallPlain, ink, Qt::AlignRight);
        } else if (readers.side) {
            paintText(painter, room, formatted(Text::tr("For %1"), row.whose), faces.smallBold, ink,
                      Qt::AlignRight);
        } else {
            painter.setFont(faces.plain.font);
            paintBadge(painter, placed(room, badgeSize(row.whose, faces.plain.font), Qt::AlignRight),
                       row.whose, readers.everyone ? Tint::Success : Tint::Caution);
        }
    }

    const TimelineModel& model_;
    QListView* view_;
};

} // namespace

Timeline::Timeline(QWidget* parent) : QListView(parent), rows_(new TimelineModel(this)) {
    setObjectName("journal");
    setAccessibleName(tr("Journal"));
    setModel(rows_);
    setItemDelegate(new TimelineDelegate(*rows_, this));
    setResizeMode(Adjust);
    // This makes a change of width lay the rows out again.
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(sizes::row);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::doubleClicked, this, &Timeline::opened);
}

void Timeline::present(std::vector<TimelineRow> rows, bool dated) {
    const auto entry = current() != nullptr ? current()->entry : std::nullopt;
    const int row = std::clamp(currentIndex().row(), 0, std::max(0, static_cast<int>(rows.size()) - 1));
    rows_->present(std::move(rows), dated);
    if (!entry || !goTo(*entry)) {
        setCurrentIndex(rows_->index(row));
    }
    emit cursorMoved();
}

const Happening* Timeline::current() const {
    return currentIndex().isValid() ? &rows_->rows()[currentIndex().row()].happening : nullptr;
}

bool Timeline::goTo(JournalId entry) {
    const auto& rows = rows_->rows();
    const auto found =
        std::ranges::find_if(rows, [&](const TimelineRow& row) { return row.happening.entry == entry; });
    if (found != rows.end()) {
        setCurrentIndex(rows_->index(static_cast<int>(found - rows.begin())));
    }
    return found != rows.end();
}

void Timeline::currentChanged(const QModelIndex& now, const QModelIndex& before) {
    QListView::currentChanged(now, before);
    emit cursorMoved();
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit opened();
    } else {
        QListView::keyPressEvent(event);
    }
}

} // namespace muster
