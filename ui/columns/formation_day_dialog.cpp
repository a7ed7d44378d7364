#include "ui/columns/formation_day_dialog.h"

#include "core/campaign/columns/column_values.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/fields/roster_fields.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/wording/explanations.h"
#include "ui/common/card.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"
#include "ui/common/still_there.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace muster {
namespace {

/// Its men and then its columns, before the day's evening.
QStringList figuresOn(const Campaign& campaign, NodeId id, Date day) {
    const std::optional<Men> men = strengthInBattle(campaign, id, day);
    QStringList figures{men ? formatCount(*men) : QString()};
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        if (const auto counter = counterOf(campaign, id, *column)) {
            figures << formatCount(counter->full -
                                   missingOn(campaign, campaign.roster.unitOf(id).id, *column, day));
        } else {
            figures << formatReading(readingOf(campaign, id, *column, day));
        }
    }
    return figures;
}

} // namespace

FormationDayDialog::FormationDayDialog(Workspace& workspace, const std::vector<NodeId>& chosen,
                                       QWidget* parent)
    : FormDialog(tr("What happened today"), tr("&Record"), parent), workspace_(workspace),
      shown_(workspace.campaign()), chosen_(topmost(shown_.roster, chosen)),
      day_(new DateField(DateContext::of(shown_))), share_(figureField(tr("Percentage lost"), 4)),
      kind_(namesList(tr("Kind of loss"), 10)), note_(new QLineEdit), figures_(new QTreeWidget) {
    QStringList headings{tr("Unit"), tr("Men")};
    for (const OwnColumn* column : ownColumnsOf(shown_)) {
        headings << toQt(column->name) + figureMargin;
    }
    figures_->setHeaderLabels(headings);
    figures_->setAccessibleName(tr("What each unit will have"));
    figures_->setRootIsDecorated(false);
    figures_->setUniformRowHeights(true);
    figures_->setSelectionMode(QAbstractItemView::NoSelection);
    figures_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    QScrollArea* fields = scrolling(makeFields());
    fields->setFixedWidth(fields->widget()->sizeHint().width() + 2 * sizes::gap);
    auto* body = new QHBoxLayout;
    body->addWidget(fields);
    body->addWidget(cardAround(figures_), 1);
    QLabel* heading = headingLabel(namesInBrief(shown_.roster, chosen_), 1.2);
    heading->setWordWrap(true);
    auto* page = qobject_cast<QBoxLayout*>(layout());
    page->setStretch(0, 0);
    page->insertWidget(0, heading);
    page->insertLayout(1, body, 1);
    resize(
        QSize(fontMetrics().height() * 62, fontMetrics().height() * 28).boundedTo(parent->window()->size()));
    share_->setFocus();
    preview();
}

QWidget* FormationDayDialog::makeFields() {
    day_->setDate(shown_.today());
    kind_->addItem(tr("lost"), QString(unsortedLosses));
    for (const LossKind& kind : shown_.rules.lossKinds) {
        kind_->addItem(toQt(kind.name), toQt(kind.name));
        // A march costs sick men, rather than killed.
        if (!kind.engages && kind_->currentIndex() == 0) {
            kind_->setCurrentIndex(kind_->count() - 1);
        }
    }
    note_->setPlaceholderText(tr("such as a forced march"));
    auto* loss = new QHBoxLayout;
    loss->addWidget(share_);
    loss->addWidget(plainLabel("%"));
    loss->addWidget(kind_, 1);
    auto* lossLabel = new QLabel(tr("Each &loses:"));
    lossLabel->setBuddy(share_);

    auto* sheet = new QWidget;
    auto* rows = new QFormLayout(sheet);
    rows->setContentsMargins({});
    rows->setSpacing(form()->spacing());
    rows->addRow(tr("&Day:"), day_);
    rows->addRow(lossLabel, loss);
    rows->addRow(tr("C&ause:"), note_);
    for (const OwnColumn* column : ownColumnsOf(shown_)) {
        QWidget* field = makeField(*column);
        field->setAccessibleName(toQt(column->name));
        rows->addRow(plainLabel(fontMetrics().elidedText(toQt(column->name), Qt::ElideRight,
                                                         fontMetrics().height() * 9) +
                                ':'),
                     field);
    }
    rows->addRow(hintLabel(
        ownColumnsOf(shown_).empty()
            ? tr("For fatigue, a location or ammunition, first add a column with Columns… in the roster.")
            : tr("What is left blank stays as it is.")));
    for (const QLineEdit* field : sheet->findChildren<QLineEdit*>()) {
        connect(field, &QLineEdit::textChanged, this, &FormationDayDialog::preview);
    }
    for (const QComboBox* list : sheet->findChildren<QComboBox*>()) {
        connect(list, &QComboBox::currentIndexChanged, this, &FormationDayDialog::preview);
    }
    return sheet;
}

QWidget* FormationDayDialog::makeField(const OwnColumn& column) {
    if (column.isCounter()) {
        auto* box = refills_[column.id] = new QCheckBox(tr("Refill"));
        connect(box, &QCheckBox::toggled, this, &FormationDayDialog::preview);
        return box;
    }
    if (column.kind == ColumnKind::Choice) {
        ChoiceField* list = namesList({}, 14);
        list->addItems(QStringList{QString()} + toQtList(column.choices));
        entries_[column.id] = [list] { return list->currentText(); };
        return list;
    }
    auto* line = new QLineEdit;
    line->setPlaceholderText(column.isFigure() ? tr("+1, −1, or the new figure") : QString());
    entries_[column.id] = [line] { return line->text(); };
    return line;
}

Outcome<FormationDay> FormationDayDialog::typed() const {
    MUSTER_LET(day, at(tr("Day"), day_->date()));
    FormationDay entry{chosen_, day, share_->text(), kind_->currentData().toString().toStdString(),
                       tidied(note_->text())};
    for (const auto& [column, text] : entries_) {
        entry.entries[column] = text();
    }
    for (const auto& [column, box] : refills_) {
        if (box->isChecked()) {
            entry.refills.insert(column);
        }
    }
    return entry;
}

void FormationDayDialog::preview() {
    figures_->clear();
    const Outcome<FormationDay> entry = typed();
    if (!messages()->check(entry)) {
        return;
    }
    Campaign after = shown_;
    QStringList notices(shown_.isClosed(entry->day) ? 1 : 0, tr("That day is closed, so this corrects it."));
    if (messages()->check(enterFormationDay(after, *entry, notices))) {
        messages()->showNotice(notices.join(' '));
    }
    showFigures(after, unitsOf(shown_, *entry).value_or(std::vector<NodeId>()), entry->day);
}

void FormationDayDialog::showFigures(const Campaign& after, const std::vector<NodeId>& units, Date day) {
    QFont bold = figures_->font();
    bold.setBold(true);
    for (const NodeId id : units) {
        auto* row = new QTreeWidgetItem(figures_, {numberedName(shown_.roster, id).left(40) + figureMargin});
        const QStringList was = figuresOn(shown_, id, day);
        const QStringList is = figuresOn(after, id, day);
        for (int i = 0; i < was.size(); ++i) {
            const bool isReplaced = !was[i].isEmpty() && was[i] != is[i];
            row->setText(i + 1,
                         (isReplaced ? was[i].left(30) + " → " : QString()) + is[i].left(30) + figureMargin);
            row->setFont(i + 1, was[i] == is[i] ? figures_->font() : bold);
        }
    }
}

Outcome<> FormationDayDialog::submit() {
    MUSTER_LET(entry, typed());
    const QString names = namesInBrief(shown_.roster, chosen_);
    QStringList notices{formatted(tr("Recorded for %1 on %2."), names, formatDate(entry.day))};
    MUSTER_LET(
        applied, workspace_.apply(formatted(tr("entry for %1"), names), [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(checkStillThere(campaign.roster, shown_.roster, chosen_));
            if (difference(shown_, campaign).touches<OwnColumn>()) {
                return fail(tr("The columns have been changed in the meantime. Cancel, and look again."));
            }
            return enterFormationDay(campaign, entry, notices);
        }));
    emit workspace_.notice(applied.changed ? notices.join(' ')
                                           : tr("That changes nothing, so nothing is recorded."));
    return {};
}

} // namespace muster
