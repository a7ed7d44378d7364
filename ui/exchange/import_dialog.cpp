#include "ui/exchange/import_dialog.h"

#include "core/exchange/importing/sheet_choice.h"
#include "core/exchange/reading/source.h"
#include "ui/common/plain_text.h"
#include "ui/exchange/background_job.h"
#include "ui/exchange/column_choices.h"
#include "ui/exchange/exchange_fields.h"
#include "ui/exchange/import_preview.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSpinBox>

namespace muster {
namespace {

QLabel* addLabelled(QBoxLayout* row, const QString& text, QWidget* field, const QString& name) {
    auto* label = new QLabel(text);
    label->setBuddy(field);
    label->setIndent(row->count() > 0 ? field->fontMetrics().height() : 0);
    field->setObjectName(name);
    row->addWidget(label);
    row->addWidget(field);
    return label;
}

QWidget* optionsStrip(QBoxLayout* row, QCheckBox* last) {
    auto* strip = new QWidget;
    row->setContentsMargins({});
    row->addSpacing(last->fontMetrics().height());
    row->addWidget(last);
    row->addStretch(1);
    strip->setLayout(row);
    return strip;
}

} // namespace

ImportDialog::ImportDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Import"), tr("Import"), parent), document_(document), title_(headingLabel()),
      sheets_(new QComboBox), kind_(new QComboBox), headerLine_(new QSpinBox), side_(new QLineEdit),
      scale_(new ScaleField), cap_(new QCheckBox(tr("&Lower qualities above the cap"))), date_(new QLineEdit),
      dateOrder_(new QComboBox), zeros_(new QCheckBox(tr("A &zero means a quiet day, not an engagement"))),
      columns_(new ColumnChoices), preview_(new ImportPreview), summary_(wrappedLabel()),
      job_(new BackgroundJob) {
    summary_->setObjectName("summary");
    auto* panes = new QSplitter;
    panes->addWidget(columns_);
    panes->addWidget(preview_);
    panes->setChildrenCollapsible(false);
    panes->setStretchFactor(1, 1);
    panes->setSizes({fontMetrics().averageCharWidth() * 46, fontMetrics().averageCharWidth() * 110});
    panes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    form()->addRow(makeTableRow());
    form()->addRow(rosterOptions_ = makeRosterOptions());
    form()->addRow(scoreOptions_ = makeScoreOptions());
    form()->addRow(panes);
    form()->addRow(summary_);
    form()->addRow(job_);
    scoreOptions_->hide();

    connect(sheets_, &QComboBox::currentIndexChanged, this, &ImportDialog::followSheet);
    connect(kind_, &QComboBox::currentIndexChanged, this, [this] { followKind({}); });
    connect(headerLine_, &QSpinBox::valueChanged, this, [this](int line) { followKind(line); });
    connect(columns_, &ColumnChoices::changed, this, &ImportDialog::replan);
    for (const QLineEdit* field : std::initializer_list<QLineEdit*>{side_, scale_, date_}) {
        connect(field, &QLineEdit::textChanged, this, &ImportDialog::replan);
    }
    for (const QCheckBox* box : {cap_, zeros_}) {
        connect(box, &QCheckBox::toggled, this, &ImportDialog::replan);
    }
    connect(dateOrder_, &QComboBox::currentIndexChanged, this, &ImportDialog::replan);
    connect(&document, &Document::changed, this, &ImportDialog::replan);
    dropPlan();
    resize(QSize(1100, 660).boundedTo(screen()->availableSize()));
    kind_->setFocus();
}

QLayout* ImportDialog::makeTableRow() {
    kind_->addItem(tr("A roster"));
    if (!document_.campaign().settings.singleGame) {
        kind_->addItem(tr("Scores"));
    }
    sheets_->setMaximumWidth(fontMetrics().averageCharWidth() * 30);
    sheets_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    headerLine_->setRange(0, 9999);
    headerLine_->setSpecialValueText(tr("none"));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(title_, 1);
    sheetsLabel_ = addLabelled(row, tr("&Sheet:"), sheets_, "sheet");
    addLabelled(row, tr("&It holds:"), kind_, "kind");
    addLabelled(row, tr("&Headings on line:"), headerLine_, "headerLine");
    dateOrder_->addItems({tr("As the file shows"), tr("Day first: 17/1"), tr("Month first: 1/17")});
    dateOrderLabel_ = addLabelled(row, tr("D&ates:"), dateOrder_, "dateOrder");
    return row;
}

QWidget* ImportDialog::makeRosterOptions() {
    const bool single = document_.campaign().settings.singleGame;
    auto* row = new QHBoxLayout;
    addLabelled(row, tr("Si&de, if the file gives none:"), side_, "side");
    QLabel* scaleLabel = addLabelled(row, tr("&Quality scale:"), scale_, "scale");
    QWidget* strip = optionsStrip(row, cap_);
    for (QWidget* ofQuality : std::initializer_list<QWidget*>{scaleLabel, scale_, cap_}) {
        ofQuality->setHidden(single);
    }
    return strip;
}

QWidget* ImportDialog::makeScoreOptions() {
    auto* row = new QHBoxLayout;
    addLabelled(row, tr("&Date, if the file gives none:"), date_, "date");
    return optionsStrip(row, zeros_);
}

void ImportDialog::loadFile(const QString& path) {
    load(QFileInfo(path).fileName(), [path](Progress* progress) { return readSourceFile(path, progress); });
}

void ImportDialog::loadText(const QString& pasted) {
    load(tr("The clipboard"), [pasted](Progress* progress) { return readPastedSource(pasted, progress); });
}

void ImportDialog::load(const QString& name, const std::function<Outcome<Source>(Progress*)>& read) {
    source_.reset();
    dropPlan();
    preview_->clear();
    columns_->setColumns({}, {});
    title_->setText(name);
    job_->start(tr("Reading"), read, [=, this](Outcome<Source> source) {
        if (messages()->check(source)) {
            source_ = std::make_shared<const Source>(std::move(*source));
            title_->setText(fill(tr("%1 (%2)"), name, source_->format));
            followSource();
        }
    });
}

std::shared_ptr<const Sheet> ImportDialog::sheet() const {
    return {source_, &source_->sheets.at(sheets_->currentIndex())};
}

TableKind ImportDialog::kind() const {
    return static_cast<TableKind>(kind_->currentIndex());
}

void ImportDialog::followSource() {
    const QSignalBlocker quiet(sheets_);
    sheets_->clear();
    for (const Sheet& each : source_->sheets) {
        sheets_->addItem(each.name);
    }
    // Scores need their units, so a workbook that has both begins at its roster until there is one.
    const bool hasUnits = !document_.campaign().roster.troops().empty();
    for (const TableKind likely : {hasUnits ? TableKind::Roster : TableKind::Scores,
                                   hasUnits ? TableKind::Scores : TableKind::Roster}) {
        if (const auto holding = sheetsHolding(*source_, likely); !holding.empty()) {
            sheets_->setCurrentIndex(static_cast<int>(holding.front() - source_->sheets.data()));
        }
    }
    sheets_->setVisible(sheets_->count() > 1);
    sheetsLabel_->setVisible(sheets_->count() > 1);
    followSheet();
}

void ImportDialog::followSheet() {
    if (source_) {
        const QSignalBlocker quiet(kind_);
        kind_->setCurrentIndex(std::min(static_cast<int>(guessKind(*sheet())), kind_->count() - 1));
        followKind({});
    }
}

void ImportDialog::followKind(std::optional<int> headerLine) {
    if (!source_) {
        return;
    }
    const Layout guessed = *guessLayout(*sheet(), kind(), {.headerLine = headerLine});
    if (!headerLine) {
        const QSignalBlocker quiet(headerLine_);
        headerLine_->setValue(guessed.headerLine);
    }
    columns_->setColumns(*sheet(), guessed);
    replan();
}

Outcome<ImportOptions> ImportDialog::options() const {
    const auto scale = kind() == TableKind::Roster ? scale_->scale() : std::optional<QualityScale>();
    MUSTER_TRY(scale);
    ImportOptions chosen{
        .qualityScale = *scale, .capQuality = cap_->isChecked(), .zerosAreBlank = zeros_->isChecked()};
    if (dateOrder_->currentIndex() > 0) {
        chosen.dateOrder = static_cast<DateOrder>(dateOrder_->currentIndex() - 1);
    }
    if (const QString fallback = (kind() == TableKind::Roster ? side_ : date_)->text(); !isBlank(fallback)) {
        chosen.defaults[kind() == TableKind::Roster ? Field::Side : Field::Date] = fallback;
    }
    return chosen;
}

void ImportDialog::dropPlan() {
    job_->cancel();
    plan_.reset();
    acceptButton()->setEnabled(false);
    messages()->clear();
    summary_->clear();
}

void ImportDialog::replan() {
    if (!source_ || storing_) {
        return;
    }
    dropPlan();
    const Layout& chosenColumns = columns_->columns();
    rosterOptions_->setVisible(kind() == TableKind::Roster);
    scoreOptions_->setVisible(kind() == TableKind::Scores);
    for (QWidget* ofDates : std::initializer_list<QWidget*>{dateOrder_, dateOrderLabel_}) {
        ofDates->setVisible(kind() == TableKind::Scores || chosenColumns.has(Field::Joins) ||
                            chosenColumns.has(Field::Leaves));
    }
    const auto chosen = options();
    if (!messages()->check(chosen)) {
        return;
    }
    plannedFrom_ = document_.campaign();
    const auto work = [campaign = plannedFrom_, table = sheet(), chosenColumns, chosen](Progress* progress) {
        return planImport(campaign, *table, chosenColumns, *chosen, progress);
    };
    job_->start(tr("Checking"), work, [this](Outcome<ImportPlan> plan) {
        if (!messages()->check(plan)) {
            return;
        }
        plan_ = std::make_shared<const ImportPlan>(std::move(*plan));
        preview_->showPlan(sheet(), plan_);
        acceptButton()->setEnabled(plan_->problems.empty());
        summary_->setText(
            !plan_->problems.empty()
                ? counted(std::ssize(plan_->problems),
                          tr("%1 problem is listed. Nothing is imported until it is mended."),
                          tr("%1 problems are listed. Nothing is imported until they are mended."))
            : plan_->changes.empty() ? tr("The campaign already has all of this: nothing would change.")
                                     : fill(tr("On importing: %1"), plan_->summary()));
    });
}

Outcome<> ImportDialog::submit() {
    if (!plan_) {
        return fail(tr("There is nothing to import yet."));
    }
    const QScopedValueRollback storing(storing_, true);
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto stored = applyImport(document_, kind(), [&](const Campaign& latest) -> Outcome<ImportPlan> {
        // Another program may have written to the file since the preview was made.
        return latest == plannedFrom_ ? *plan_ : planImport(latest, *sheet(), plan_->layout, *options());
    });
    QGuiApplication::restoreOverrideCursor();
    MUSTER_TRY(stored);
    emit imported(stored->plan.summary());
    return {};
}

void ImportDialog::done(int result) {
    source_.reset();
    job_->cancel();
    FormDialog::done(result);
}

} // namespace muster
