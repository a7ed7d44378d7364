#include "ui/exchange/import_preview.h"

#include "ui/common/plain_text.h"
#include "ui/exchange/sheet_model.h"
#include "ui/exchange/type_choices.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <QTreeView>

namespace muster {
namespace {

constexpr int rowsMeasured = 100;

void replaceModel(QAbstractItemView* view, QAbstractItemModel* model) {
    const std::unique_ptr<QAbstractItemModel> old(view->model());
    const std::unique_ptr<QItemSelectionModel> oldSelection(view->selectionModel());
    view->setModel(model);
}

void fitColumns(QHeaderView* header, int widest) {
    header->resizeSections(QHeaderView::ResizeToContents);
    for (int section = 0; section < header->count(); ++section) {
        if (!header->isSectionHidden(section)) {
            header->resizeSection(section, std::min(header->sectionSize(section) + 12, widest));
        }
    }
}

QString adviceFor(Remedy remedy) {
    switch (remedy) {
    case Remedy::Column:
        return Text::tr("Choose what each column is read as.");
    case Remedy::Default:
        return Text::tr("Choose a column for it, or type it above.");
    case Remedy::Scale:
        return Text::tr("If the file is another game's, give its scale above.");
    case Remedy::CapQuality:
        return Text::tr("Or tick “Lower qualities above the cap”.");
    case Remedy::DateOrder:
        return Text::tr("Choose under “Dates”, above.");
    case Remedy::BlankFormation:
        return Text::tr("Choose under “Blank formation”, above.");
    case Remedy::Zeros:
        return Text::tr("Choose under “A zero means”, above.");
    case Remedy::Meaning:
        return Text::tr("Choose on the left what it is read as.");
    case Remedy::TroopType:
        return Text::tr("Choose or add them under “Troop types”.");
    case Remedy::UnreadPoints:
        return Text::tr("To leave the points unread, choose “(not used)” for their column.");
    case Remedy::UnreadStrength:
        return Text::tr(
            "If the head count is not of the men who are left, choose “(not used)” for its column.");
    case Remedy::WholeAction:
    case Remedy::None:
        break;
    }
    return {};
}

} // namespace

ImportPreview::ImportPreview(QWidget* parent)
    : QSplitter(Qt::Vertical, parent), tabs_(new QTabWidget), result_(new QTreeView), rows_(new QTableView),
      types_(new TypeChoices), findings_(new QListWidget) {
    result_->setObjectName("result");
    result_->setAccessibleName(tr("Result"));
    result_->setUniformRowHeights(true);
    result_->header()->setResizeContentsPrecision(rowsMeasured);
    rows_->setObjectName("rows");
    rows_->setAccessibleName(tr("Rows of the file"));
    rows_->setTabKeyNavigation(false);
    rows_->setWordWrap(false);
    rows_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    rows_->horizontalHeader()->setResizeContentsPrecision(rowsMeasured);
    rows_->verticalHeader()->setResizeContentsPrecision(rowsMeasured);
    rows_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    findings_->setObjectName("findings");
    findings_->setAccessibleName(tr("Problems and warnings"));
    findings_->setWordWrap(true);
    findings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    findings_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    findings_->setSpacing(2);
    findings_->setIconSize(QSize(1, 1) * fontMetrics().height());
    tabs_->addTab(makeRowsPage(), tr("Ro&ws of the file"));
    tabs_->addTab(result_, tr("&Result"));
    tabs_->setTabVisible(tabs_->addTab(types_, QString()), false);
    addWidget(tabs_);
    addWidget(findings_);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({fontMetrics().height() * 20, fontMetrics().height() * 5});
    findings_->hide();
    connect(findings_, &QListWidget::currentRowChanged, this, &ImportPreview::goToProblem);
    connect(findings_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { goToProblem(index.row()); });
    connect(types_, &TypeChoices::changed, this, &ImportPreview::typesChanged);
    connect(tabs_, &QTabWidget::currentChanged, this, &ImportPreview::goToFirstChange);
}

QWidget* ImportPreview::makeRowsPage() {
    correct_ = new QPushButton(tr("C&orrect the cell"));
    skip_ = new QPushButton;
    connect(correct_, &QPushButton::clicked, this, [this] { rows_->edit(rows_->currentIndex()); });
    connect(skip_, &QPushButton::clicked, this, [this] {
        const QModelIndex tick = rows_->currentIndex().siblingAtColumn(SheetModel::accountColumn);
        rows_->model()->setData(tick,
                                tick.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                                Qt::CheckStateRole);
    });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {correct_, skip_}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addWidget(hintLabel(tr("Your file stays as it is.")), 1);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->addWidget(rows_);
    layout->addLayout(buttons);
    followCursor();
    return page;
}

void ImportPreview::followCursor() {
    const QModelIndex cell = rows_->currentIndex();
    const QVariant tick = cell.siblingAtColumn(SheetModel::accountColumn).data(Qt::CheckStateRole);
    correct_->setEnabled(cell.flags().testFlag(Qt::ItemIsEditable));
    skip_->setEnabled(tick.isValid());
    skip_->setText(tick == Qt::Unchecked ? tr("P&ut the row back") : tr("Leave the row o&ut"));
}

std::map<QString, TypeChoice> ImportPreview::typeChoices() const {
    return types_->choices();
}

void ImportPreview::clear() {
    findings_->clear();
    findings_->hide();
    replaceModel(result_, nullptr);
    replaceModel(rows_, nullptr);
    followCursor();
    plan_.reset();
}

void ImportPreview::showPlan(const std::shared_ptr<const Sheet>& sheet, const SharedPlan& plan,
                             const Ruleset& rules) {
    const bool isChoosingTypes = tabs_->currentWidget() == types_ && !plan->foreignTypes.empty();
    // These are hidden or disabled for a moment, which would pass the keyboard on to Cancel.
    if (correct_->hasFocus() || skip_->hasFocus() || findings_->hasFocus()) {
        (rows_->isVisible() ? static_cast<QWidget*>(rows_) : tabs_)->setFocus();
    }
    const QPoint cursor(rows_->currentIndex().column(), rows_->currentIndex().row());
    const int scrolled = rows_->verticalScrollBar()->value();
    clear();
    plan_ = plan;
    showResult();
    auto* model = new SheetModel(sheet, plan, this);
    replaceModel(rows_, model);
    // Queued, since the new plan does away with the model and its editor.
    connect(model, &SheetModel::corrected, this, &ImportPreview::corrected, Qt::QueuedConnection);
    connect(model, &SheetModel::skipped, this, &ImportPreview::skipped, Qt::QueuedConnection);
    connect(rows_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ImportPreview::followCursor);
    rows_->doItemsLayout();
    rows_->verticalScrollBar()->setValue(scrolled);
    rows_->setCurrentIndex(model->index(cursor.y(), cursor.x()));
    fitColumns(rows_->horizontalHeader(), fontMetrics().averageCharWidth() * 30);
    rows_->resizeColumnToContents(SheetModel::accountColumn);
    types_->setTypes(plan->foreignTypes, rules);
    tabs_->setTabText(tabs_->indexOf(types_), formatted(tr("Troo&p types (%1)"), plan->foreignTypes.size()));
    tabs_->setTabVisible(tabs_->indexOf(types_), !plan->foreignTypes.empty());
    listFindings();
    if (!plan->problems.empty() && !isChoosingTypes) {
        findings_->setCurrentRow(0);
    }
}

void ImportPreview::goToFirstChange() {
    if (const auto* model = qobject_cast<const RosterResultModel*>(result_->model())) {
        result_->scrollTo(model->firstChange(), QAbstractItemView::PositionAtCenter);
    }
}

void ImportPreview::showResult() {
    const bool roster = plan_->layout.kind == TableKind::Roster;
    result_->setRootIsDecorated(roster);
    if (roster) {
        replaceModel(result_, new RosterResultModel(plan_, this));
        result_->setColumnHidden(RosterResultModel::StartingQuality, !plan_->after.uses(Feature::Quality));
        result_->expandAll();
        goToFirstChange();
    } else {
        replaceModel(result_, new ScoreResultModel(plan_, this));
    }
    fitColumns(result_->header(), fontMetrics().averageCharWidth() * 52);
}

void ImportPreview::listFindings() {
    const auto add = [&](QStyle::StandardPixmap icon, const QString& text, Remedy remedy) {
        constexpr qsizetype longest = 400;
        const QString shown = text.size() > longest ? text.left(longest) + "…" : text;
        auto* item = new QListWidgetItem(style()->standardIcon(icon),
                                         (shown + ' ' + adviceFor(remedy)).trimmed(), findings_);
        item->setToolTip(plainToolTip(text.left(10 * longest)));
    };
    for (const ImportProblem& problem : plan_->problems) {
        add(QStyle::SP_MessageBoxCritical,
            problem.line == 0 ? problem.text()
                              : Failure(problem.text()).at(capitalised(plan_->placeOf(problem))).message,
            problem.remedy);
    }
    for (const ImportWarning& warning : plan_->warnings) {
        add(QStyle::SP_MessageBoxInformation, warning.message, warning.remedy);
    }
    findings_->setVisible(findings_->count() > 0);
}

void ImportPreview::goToProblem(int index) {
    if (index < 0 || index >= std::ssize(plan_->problems)) {
        return;
    }
    const ImportProblem& problem = plan_->problems[index];
    tabs_->setCurrentWidget(problem.remedy == Remedy::TroopType ? static_cast<QWidget*>(types_)
                                                                : rows_->parentWidget());
    if (problem.remedy == Remedy::Meaning) {
        emit askedAbout(*problem.column);
    }
    if (problem.line > 0) {
        rows_->setCurrentIndex(static_cast<const SheetModel*>(rows_->model())->indexOf(problem));
        rows_->scrollTo(rows_->currentIndex());
    }
}

} // namespace muster
