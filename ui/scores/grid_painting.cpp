#include "ui/scores/grid_painting.h"

#include "ui/common/colours.h"
#include "ui/scores/score_model.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace muster {

namespace {

QColor formationRule(const QPalette& palette) {
    return mixed(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.45F);
}

} // namespace

NamesHeader::NamesHeader(QWidget* parent) : QHeaderView(Qt::Vertical, parent) {
    setSectionsClickable(true);
    setHighlightSections(true);
    setSectionResizeMode(Fixed);
    setDefaultSectionSize(fontMetrics().height() + 7);
}

QSize NamesHeader::sizeHint() const {
    return {fontMetrics().horizontalAdvance("W000 3rd Maryland Potomac Home Brigade") + 20, 0};
}

void NamesHeader::paintSection(QPainter* painter, const QRect& rect, int row) const {
    const auto value = [&](int role) { return model()->headerData(row, Qt::Vertical, role); };
    const bool current = selectionModel() != nullptr && selectionModel()->currentIndex().row() == row;
    painter->fillRect(rect, current ? tinted(palette(), Tint::Accent) : palette().color(QPalette::Window));
    if (value(ScoreModel::StartsFormationRole).toBool()) {
        painter->setPen(formationRule(palette()));
        painter->drawLine(rect.topLeft(), rect.topRight());
    }
    painter->setPen(quietText(palette()));
    const int gap = fontMetrics().averageCharWidth();
    painter->drawText(rect.adjusted(gap, 0, 0, 0), Qt::AlignVCenter,
                      value(ScoreModel::NumberRole).toString());
    const int indent = fontMetrics().horizontalAdvance("W000") +
                       gap * (value(ScoreModel::IsDetachmentRole).toBool() ? 4 : 2);
    const QRect name = rect.adjusted(indent, 0, -gap / 2, 0);
    const QString unit = value(Qt::DisplayRole).toString();
    // The formation's name has whatever room the unit's leaves.
    if (const int room = name.width() - fontMetrics().horizontalAdvance(unit) - 3 * gap; room > 8 * gap) {
        painter->drawText(
            name, Qt::AlignVCenter | Qt::AlignRight,
            fontMetrics().elidedText(value(ScoreModel::FormationRole).toString(), Qt::ElideRight, room));
    }
    painter->setPen(palette().color(QPalette::WindowText));
    painter->drawText(name, Qt::AlignVCenter, fontMetrics().elidedText(unit, Qt::ElideRight, name.width()));
}

void ScoreDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    TextDelegate::paint(painter, option, index);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QColor ink = selected ? option.palette.color(QPalette::HighlightedText) : quietText(option.palette);
    painter->save();
    if (index.data(ScoreModel::StartsFormationRole).toBool()) {
        painter->setPen(formationRule(option.palette));
        painter->drawLine(option.rect.topLeft(), option.rect.topRight() + QPoint(1, 0));
    }
    if (index.data(ScoreModel::ItemisedRole).toBool()) {
        const QPoint corner = option.rect.topLeft();
        const int size = option.fontMetrics.height() / 3 + 1;
        painter->setPen(ink);
        painter->setBrush(ink);
        painter->drawPolygon(QPolygon{corner, corner + QPoint(size, 0), corner + QPoint(0, size)});
    }
    painter->restore();
}

bool ScoreDelegate::eventFilter(QObject* object, QEvent* event) {
    auto* editor = qobject_cast<QLineEdit*>(object);
    if (editor == nullptr || event->type() != QEvent::KeyPress) {
        return TextDelegate::eventFilter(object, event);
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    const bool pastEnd = key == Qt::Key_Right && editor->cursorPosition() == editor->text().size() &&
                         !editor->hasSelectedText();
    if (!pastEnd &&
        !QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Up, Qt::Key_Down, Qt::Key_Tab, Qt::Key_Backtab}
             .contains(key)) {
        return TextDelegate::eventFilter(object, event);
    }
    // Qt would store on Enter only after the next event, which a quick typist's next digit can beat.
    emit entryEnded(key, press->modifiers());
    emit commitData(editor);
    emit closeEditor(editor);
    return true;
}

} // namespace muster
