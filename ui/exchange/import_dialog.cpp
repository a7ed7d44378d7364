#include "ui/exchange/import_dialog.h"

#include "core/campaign/officers/careers.h"
#include "core/campaign/scores/results.h"
#include "core/exchange/importing/named_columns.h"
#include "core/exchange/importing/remembered_layout.h"
#include "core/exchange/importing/sheet_choice.h"
#include "core/exchange/reading/source.h"
#include "core/parsing/numbers.h"
#include "ui/common/plain_text.h"
#include "ui/common/progress_dialog.h"
#include "ui/exchange/background_job.h"
#include "ui/exchange/column_choices.h"
#include "ui/exchange/exchange_inputs.h"
#include "ui/exchange/import_choices.h"
#include "ui/exchange/import_preview.h"

#include <QEvent>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSpinBox>

namespace muster {

namespace {

/// The first few whose letters depend on the encoding.
QStringList cellsBeyondAscii(const Sheet& sheet) {
    constexpr qsizetype most = 4;
    QStringList found;
    for (const SheetRow& row : sheet.rows) {
        for (const QString& cell : row.cells) {
            if (found.size() < most && cell.toUtf8().size() != cell.size()) {
                found << cell.simplified().left(40);
                found.removeDuplicates();
            }
        }
    }
    return found;
}

} // namespace

ImportDialog::ImportDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Import"), tr("Import"), parent), document_(document), title_(headingLabel()),
      question_(new MessageBar), encoding_(new EncodingField), sheets_(new QComboBox), kind_(new QComboBox),
      headerLine_(new QSpinBox), choices_(new ImportChoices(document.campaign())),
      columns_(new ColumnChoices), preview_(new ImportPreview), account_(wrappedLabel()),
      summary_(wrappedLabel()), job_(new BackgroundJob) {
    account_->setObjectName("account");
    summary_->setObjectName("summary");
    acceptButton()->installEventFilter(this);
    choices_->setColumns({}, document.campaign());
    auto* panes = new QSplitter;
    panes->addWidget(columns_);
    panes->addWidget(preview_);
    panes->setChildrenCollapsible(false);
    panes->setStretchFactor(1, 1);
    panes->setSizes({fontMetrics().averageCharWidth() * 42, fontMetrics().averageCharWidth() * 130});
    panes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    form()->addRow(makeTableRow());
    form()->addRow(question_);
    form()->addRow(choices_);
    form()->addRow(panes);
    form()->addRow(account_);
    form()->addRow(summary_);
    form()->addRow(job_);

    connect(encoding_, &QComboBox::currentIndexChanged, this, &ImportDialog::readFile);
    connect(preview_, &ImportPreview::corrected, this, &ImportDialog::correct);
    connect(preview_, &ImportPreview::skipped, this, [this](int line, bool isSkipped) {
        if (isSkipped) {
            skippedLines_.insert(line);
        } else {
            skippedLines_.erase(line);
        }
        replan();
    });
    connect(preview_, &ImportPreview::askedAbout, columns_, &ColumnChoices::goTo);
    connect(preview_, &ImportPreview::typesChanged, this, &ImportDialog::replan);
    connect(sheets_, &QComboBox::currentIndexChanged, this, &ImportDialog::followSheet);
    connect(kind_, &QComboBox::currentIndexChanged, this, [this] { followKind({}); });
    connect(headerLine_, &QSpinBox::valueChanged, this, [this](int line) { followKind(line); });
    connect(columns_, &ColumnChoices::changed, this, &ImportDialog::replan);
    connect(choices_, &ImportChoices::keepingChanged, this, [this](bool keeps) {
        if (source_) {
            columns_->setKept(*sheet_, document_.campaign(), keeps);
        }
    });
    connect(choices_, &ImportChoices::changed, this, &ImportDialog::replan);
    connect(&document, &Document::changed, this, &ImportDialog::replan);
    dropPlan();
    resize(QSize(1260, 620).boundedTo(screen()->availableSize()));
    kind_->setFocus();
}

QLayout* ImportDialog::makeTableRow() {
    kind_->addItem(tr("A roster"), static_cast<int>(TableKind::Roster));
    if (document_.campaign().uses(Feature::Calendar)) {
        kind_->addItem(document_.campaign().uses(Feature::Quality) ? tr("Scores") : tr("Losses"),
                       static_cast<int>(TableKind::Scores));
        kind_->addItem(tr("Results of an action"), static_cast<int>(TableKind::Results));
    }
    if (hasOfficers(document_.campaign())) {
        offerOfficers();
    }
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    sheets_->setMaximumWidth(fontMetrics().averageCharWidth() * 30);
    sheets_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    headerLine_->setRange(0, 9999);
    headerLine_->setSpecialValueText(tr("none"));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(fontMetrics().height());
    row->addWidget(title_, 1);

    row->addWidget(labelled(tr("&Sheet:"), sheets_, "sheet"));
    row->addWidget(labelled(tr("&It holds:"), kind_, "kind"));
    row->addWidget(labelled(tr("&Headings on line:"), headerLine_, "headerLine"));
    row->addWidget(labelled(tr("Lett&ers:"), encoding_, "encoding"));
    encoding_->parentWidget()->hide();
    sheets_->parentWidget()->hide();
    return row;
}

void ImportDialog::offerOfficers() {
    if (kind_->findData(static_cast<int>(TableKind::Officers)) < 0) {
        kind_->addItem(tr("Officers"), static_cast<int>(TableKind::Officers));
    }
}

void ImportDialog::loadFile(const QString& path) {
    loadAs(path, {document_.campaign().today()}, false);
}

void ImportDialog::loadResults(const QString& path, const ActionName& action) {
    loadAs(path, action, true);
}

void ImportDialog::loadAs(const QString& path, ActionName action, bool holdsResults) {
    path_ = path;
    holdsResults_ = holdsResults;
    if (action.name.empty()) {
        action.name = QFileInfo(path).completeBaseName().toStdString();
    }
    choices_->setAction(action);
    choices_->setRemembering(true);
    const QByteArray bytes = readSourceBytes(path).value_or(QByteArray());
    const QString known = rememberedEncoding(document_.campaign(), bytes);
    asksOfEncoding_ = known.isEmpty() && needsEncoding(bytes);
    const QSignalBlocker quiet(encoding_);
    encoding_->setEncoding(asksOfEncoding_ ? "Windows-1252" : known);
    readFile();
}

void ImportDialog::readFile() {
    load(QFileInfo(path_).fileName(), [path = path_, encoding = encoding_->encoding()](Progress* progress) {
        return readSourceFile(path, progress, encoding);
    });
}

void ImportDialog::loadText(const QString& pasted) {
    path_.clear();
    asksOfEncoding_ = holdsResults_ = false;
    choices_->setRemembering(false);
    choices_->setAction({document_.campaign().today(), tr("Pasted results").toStdString()});
    load(tr("The clipboard"), [pasted](Progress* progress) { return readPastedSource(pasted, progress); });
}

void ImportDialog::load(const QString& name, const std::function<Outcome<Source>(Progress*)>& read) {
    source_.reset();
    dropPlan();
    preview_->clear();
    columns_->setColumns({}, {}, document_.campaign());
    title_->setText(name);
    question_->clear();
    job_->start(tr("Reading"), read, [=, this](Outcome<Source> source) {
        // A file that is refused may only be in another encoding.
        encoding_->parentWidget()->setVisible(!path_.isEmpty() &&
                                              !(source && source->sheets.front().separator.isNull()));
        if (messages()->check(source)) {
            source_ = std::make_shared<const Source>(std::move(*source));
            title_->setText(formatted(tr("%1 (%2)"), name, source_->format));
            askOfEncoding();
            followSource();
        }
    });
}

void ImportDialog::askOfEncoding() {
    if (asksOfEncoding_) {
        question_->showNotice(formatted(tr("The file does not say how its letters are written. Are these "
                                           "right? %1. If not, choose others under Letters."),
                                        cellsBeyondAscii(source_->sheets.front()).join(" · ")));
    }
}

void ImportDialog::correct(int line, int column, const QString& text) {
    Sheet corrected = *sheet_;
    SheetRow& row = *std::ranges::lower_bound(corrected.rows, line, {}, &SheetRow::line);
    row.correct(column, text);
    // A sheet has no blank rows.
    if (row.filledCells() == 0) {
        skippedLines_.insert(line);
    } else {
        sheet_ = std::make_shared<const Sheet>(std::move(corrected));
        hasCorrections_ = true;
    }
    replan();
}

TableKind ImportDialog::kind() const {
    return static_cast<TableKind>(kind_->currentData().toInt());
}

void ImportDialog::followSource() {
    const QSignalBlocker quiet(sheets_);
    sheets_->clear();
    for (const Sheet& each : source_->sheets) {
        sheets_->addItem(each.name);
    }
    // Scores need their units, so a workbook that has both begins at its roster until there is one.
    const bool hasUnits = document_.campaign().roster.hasTroops();
    for (const TableKind likely : {hasUnits ? TableKind::Roster : TableKind::Scores,
                                   hasUnits ? TableKind::Scores : TableKind::Roster}) {
        if (const auto holding = sheetsHolding(*source_, likely); !holding.empty()) {
            sheets_->setCurrentIndex(static_cast<int>(holding.front() - source_->sheets.data()));
        }
    }
    sheets_->parentWidget()->setVisible(sheets_->count() > 1);
    followSheet();
}

void ImportDialog::followSheet() {
    if (!source_) {
        return;
    }
    sheet_ = {source_, &source_->sheets.at(sheets_->currentIndex())};
    skippedLines_.clear();
    hasCorrections_ = false;
    const QSignalBlocker quiet(kind_);
    if (!sheetsHolding(*source_, TableKind::Officers).empty() ||
        guessLayout(*sheet_, TableKind::Officers)->has(Field::Style)) {
        offerOfficers();
    }
    const Campaign& campaign = document_.campaign();
    const LayoutHints hints = LayoutHints().forCampaign(campaign);
    const bool isResults = holdsResults_ || rememberedLayout(campaign, *sheet_) ||
                           (campaign.roster.hasTroops() && holdsResults(*sheet_, hints));
    kind_->setCurrentIndex(std::max(
        kind_->findData(static_cast<int>(isResults ? TableKind::Results : guessKind(*sheet_, hints))), 0));
    followKind({});
    if (kind() == TableKind::Results && !sheets_->hasFocus() && !encoding_->hasFocus()) {
        choices_->goToAction();
    }
}

void ImportDialog::followKind(std::optional<int> headerLine) {
    if (!source_) {
        return;
    }
    const auto known = kind() == TableKind::Results && !headerLine
                           ? rememberedLayout(document_.campaign(), *sheet_)
                           : std::nullopt;
    const Layout guessed = known ? *known
                                 : *guessLayout(*sheet_, kind(),
                                                LayoutHints{.headerLine = headerLine,

                                                            .keepColumns = choices_->keepsColumns()}
                                                    .forCampaign(document_.campaign()));
    if (!headerLine) {
        const QSignalBlocker quiet(headerLine_);
        headerLine_->setValue(guessed.headerLine);
    }
    columns_->setColumns(*sheet_, guessed, document_.campaign());
    replan();
}

void ImportDialog::dropPlan() {
    job_->cancel();
    plan_.reset();
    acceptButton()->setEnabled(false);
    messages()->clear();
    account_->clear();
    summary_->clear();
}

void ImportDialog::replan() {
    if (!source_ || storing_) {
        return;
    }
    dropPlan();
    const Layout& chosenColumns = columns_->columns();
    choices_->setColumns(chosenColumns, document_.campaign());
    const auto chosen = options();
    if (!messages()->check(chosen)) {
        return;
    }
    plannedFrom_ = document_.campaign();
    const auto work = [campaign = plannedFrom_, table = sheet_, chosenColumns, chosen](Progress* progress) {
        return planImport(campaign, *table, chosenColumns, *chosen, progress);
    };
    job_->start(tr("Checking"), work, [this](Outcome<ImportPlan> plan) {
        if (messages()->check(plan)) {
            showPlan(std::move(*plan));
        }
    });
}

bool ImportDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && watched == acceptButton()) {
        setFocus();
    }
    return FormDialog::eventFilter(watched, event);
}

Outcome<ImportOptions> ImportDialog::options() const {
    return choices_->options().map([&](ImportOptions chosen) {
        chosen.troopTypes = preview_->typeChoices();
        chosen.columnsForSide = columns_->forSide();
        chosen.skippedLines = skippedLines_;
        if (!chosen.action.name.empty()) {
            chosen.action = actionMeant(namedActions(document_.campaign()), chosen.action);
        }
        return chosen;
    });
}

void ImportDialog::showPlan(ImportPlan plan) {
    plan_ = std::make_shared<const ImportPlan>(std::move(plan));
    preview_->showPlan(sheet_, plan_, plannedFrom_.rules);
    columns_->showAccount(*plan_);
    acceptButton()->setEnabled(plan_->problems.empty());
    account_->setText(plan_->account.summary());
    if (const ActionName action = options().value_or(ImportOptions()).action;
        kind() == TableKind::Results && !resultsOf(plannedFrom_, action).empty()) {
        messages()->showNotice(formatted(tr("%1 already has results for that day, which these will replace. "
                                            "If this is another action, give it another name."),
                                         action.name));
    }
    summary_->setText(
        plan_->problems.size() > problemsListed
            ? formatted(tr("%1 problems are listed, and there may be more. Nothing is imported until they "
                           "are mended."),
                        formatCount(std::ssize(plan_->problems)))
        : !plan_->problems.empty()
            ? tr("%n problem is listed. Nothing is imported until it is mended.|%n problems are listed. "
                 "Nothing is imported until they are mended.",
                 nullptr, static_cast<int>(std::size(plan_->problems)))
        : plan_->changes.empty() && plan_->addedColumns.isEmpty()
            ? tr("The campaign already has all of this: nothing would change.")
            : formatted(tr("On importing: %1"), plan_->summary()));
}

Outcome<> ImportDialog::submit() {
    if (!plan_) {
        return fail(tr("There is nothing to import yet."));
    }
    const QScopedValueRollback storing(storing_, true);
    ProgressDialog waiting(tr("Importing"), this);
    const auto stored = applyImport(
        document_, kind(),
        [&](const Campaign& latest) -> Outcome<ImportPlan> {
            // Another program may have written to the file since the preview was made.
            return latest == plannedFrom_
                       ? *plan_
                       : planImport(latest, *sheet_, plan_->layout, *options(), waiting.progress());
        },
        waiting.progress());
    MUSTER_TRY(stored);
    emit imported(stored->plan.summary());
    if (kind() == TableKind::Results) {
        emit recorded(options()->action);
    }
    return {};
}

void ImportDialog::done(int result) {
    source_.reset();
    job_->cancel();
    FormDialog::done(result);
}

} // namespace muster
