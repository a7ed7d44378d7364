#include "ui/results/results_dialog.h"

#include "core/campaign/checks.h"
#include "core/campaign/officers/careers.h"
#include "core/exchange/importing/import.h"
#include "core/exchange/reading/pasted_cells.h"
#include "core/exchange/reading/source.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/names.h"
#include "core/text/terms.h"
#include "ui/common/actions.h"
#include "ui/common/card.h"
#include "ui/common/date_field.h"
#include "ui/common/dropped_file.h"
#include "ui/common/ending_fields.h"
#include "ui/common/in_place.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/roster_checklist.h"
#include "ui/common/still_there.h"
#include "ui/officers/fall_dialog.h"
#include "ui/results/results_model.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>
#include <QTimer>

namespace muster {

namespace {

/// Counts the lines as they were pasted, though a line of headings was put above them.
Failure withoutAddedHeadings(Failure failure) {
    static const QRegularExpression line(R"((?<=\b[Ll]ine )\d+(?=[,:]))");
    for (auto match = line.match(failure.message); match.hasMatch();
         match = line.match(failure.message, match.capturedEnd())) {
        failure.message.replace(match.capturedStart(), match.capturedLength(),
                                toQt(match.captured().toInt() - 1));
    }
    return failure;
}

} // namespace

class ResultsTable : public InPlace<QTableView> {
public:
    explicit ResultsTable(ResultsModel* results) {
        setObjectName("results");
        setAccessibleName(Text::tr("Results"));
        setModel(results);
        setTextDelegate(new TextDelegate(this));
        setCornerButtonEnabled(false);
        setWordWrap(false);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("Wounded") + 4);
        horizontalHeader()->setSectionResizeMode(results->columnCount() - 1, QHeaderView::Fixed);
        horizontalHeader()->resizeSection(results->columnCount() - 1,
                                          fontMetrics().horizontalAdvance("0,000 of 0,000") + sizes::gap);
        verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        verticalHeader()->setDefaultSectionSize(sizes::row);
        verticalHeader()->setIconSize(sizes::symbol);
        connect(results, &QAbstractItemModel::modelReset, this,
                [this] { putCursorOn(model()->index(0, 0)); });
    }
};

ResultsDialog::ResultsDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Results of an action"), tr("&Record"), parent), workspace_(workspace),
      shown_(workspace.campaign()), listedDay_(shown_.today()), actions_(namedActions(shown_)),
      name_(new QLineEdit), day_(new DateField(DateContext::of(shown_))),
      earlier_(namesList(tr("Reopen"), 24)), units_(new RosterChecklist),
      model_(new ResultsModel(shown_, this)), table_(new ResultsTable(model_)), totals_(elidedLabel()),
      ending_(new EndingFields(form(), shown_.roster,
                               {shown_.roster.sides().begin(), shown_.roster.sides().end()},
                               tr("&Publish it: tell everyone who fought, and the losses"))) {
    auto* page = new QVBoxLayout;
    page->addLayout(makeHeading());
    page->addLayout(makeBody(), 1);
    page->addWidget(totals_);
    page->addWidget(hintLabel(formatted(
        tr("Type a name to find it, Space to tick it, and Enter for the table. Give the losses, their kinds, "
           "or the men left. %1 You can also paste cells, or drop a computer game's file here. %2 records it "
           "all."),
        lossesHint(shown_.rules), nativeKeys("Ctrl+Enter"))));
    qobject_cast<QBoxLayout*>(layout())->setStretch(0, 0);
    qobject_cast<QBoxLayout*>(layout())->insertLayout(0, page, 1);
    addButtons();
    setAcceptDrops(true);
    resize(
        QSize(fontMetrics().height() * 76, fontMetrics().height() * 37).boundedTo(parent->window()->size()));

    connect(name_, &QLineEdit::editingFinished, this, &ResultsDialog::followAction);
    connect(day_, &QLineEdit::editingFinished, this, &ResultsDialog::followAction);
    connect(earlier_, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (mayGiveUpTyping(tr("The figures that you typed are not stored. To give them up, choose the same "
                               "action under Reopen once more."))) {
            reopen(index > 0 ? actions_.at(index - 1) : ActionName{shown_.today()});
        } else {
            const QSignalBlocker quiet(earlier_);
            earlier_->setCurrentIndex(
                reopened_ ? static_cast<int>(std::ranges::find(actions_, reopened_) - actions_.begin()) + 1
                          : 0);
        }
    });
    connect(units_, &RosterChecklist::ticksChanged, this, [this] { model_->setUnits(units_->ticked()); });
    connect(model_, &ResultsModel::figuresChanged, this, &ResultsDialog::sumUp);
    connect(model_, &ResultsModel::refused, messages(), &MessageBar::showProblem);
    // The window's own line of news is behind this form.
    connect(&workspace, &Workspace::notice, messages(), &MessageBar::showNotice);
    makeAction(table_, {}, {QKeySequence::Copy}, [this] { copy(); });
    makeAction(table_, {}, {QKeySequence::Paste}, [this] { paste(); });
    makeAction(table_, {}, {QKeySequence::Delete, Qt::Key_Backspace}, [this] { clear(); });
    makeAction(this, {}, {tr("Ctrl+Return"), tr("Ctrl+Enter")}, [this] { accept(); });
    QWidget* previous = name_;
    for (QWidget* next : QList<QWidget*>{day_, units_, table_, earlier_}) {
        setTabOrder(std::exchange(previous, next), next);
    }
    name_->setFocus();
    sumUp();
}

QLayout* ResultsDialog::makeHeading() {
    name_->setPlaceholderText(tr("such as Kernstown"));
    day_->setDate(shown_.today());
    earlier_->addItem(tr("A new action"));
    for (const ActionName& action : actions_) {
        earlier_->addItem(formatted("%1, %2", action.name, formatDayAndMonth(action.date)));
    }
    earlier_->setEnabled(!actions_.empty());
    auto* row = new QHBoxLayout;
    for (const auto& [text, field] : {std::pair<QString, QWidget*>(tr("&Action:"), name_),
                                      {tr("&Date:"), day_},
                                      {tr("Re&open:"), earlier_}}) {
        QLabel* label = plainLabel(text);
        label->setBuddy(field);
        field->setAccessibleName(QString(text).remove('&').remove(':'));
        row->addWidget(label);
        row->addWidget(field, field == name_ ? 1 : 0);
    }
    return row;
}

QLayout* ResultsDialog::makeBody() {
    units_->setAccessibleName(tr("Who fought"));
    units_->setRoster(
        shown_.roster, [this](NodeId id) { return checkInService(shown_, id, shown_.today()).has_value(); },
        false);
    Card* list = cardAround(units_);
    list->setFixedWidth(fontMetrics().height() * 14);
    auto* row = new QHBoxLayout;
    row->addWidget(list);
    row->addWidget(cardAround(table_), 1);
    return row;
}

void ResultsDialog::addButtons() {
    QPushButton* file = buttons()->addButton(tr("From a &file…"), QDialogButtonBox::ResetRole);
    file->setAutoDefault(false);
    connect(file, &QPushButton::clicked, this, [this] {
        auto* chooser =
            new QFileDialog(this, tr("Read results"), QFileInfo(workspace_.path()).absolutePath());
        chooser->setFileMode(QFileDialog::ExistingFile);
        connect(chooser, &QFileDialog::fileSelected, this, &ResultsDialog::readFile);
        launch(chooser);
    });
    if (hasOfficers(shown_)) {
        QAction* fall = makeAction(this, tr("An officer fa&lls…"), {tr("Ctrl+K")}, [this] { askWhoFalls(); });
        auto* button = buttons()->addButton(fall->text(), QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, fall, &QAction::trigger);
    }
}

void ResultsDialog::askWhoFalls() {
    const auto day = from(day_, day_->date());
    if (!table_->finishTyping() || !messages()->check(day)) {
        return;
    }
    const QModelIndex cell = table_->currentIndex();
    const auto unit = cell.isValid() ? std::optional(model_->units().at(cell.row())) : std::nullopt;
    launch(new FallDialog(workspace_, FallDialog::nearestCommander(workspace_.campaign(), unit, *day), *day,
                          this));
}

ActionName ResultsDialog::typedAction() const {
    const ActionName typed{day_->date().value_or(shown_.today()), tidied(name_->text())};
    // The one that was reopened may be having its capitals mended.
    const ActionName meant = actionMeant(actions_, typed);
    return meant == reopened_ ? typed : meant;
}

void ResultsDialog::followAction() {
    const ActionName action = typedAction();
    // The click that left the name may be on a unit's box, which reopening would tick from under it.
    const bool isTicking = units_->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton;
    if (const auto known = std::ranges::find(actions_, action);
        known != actions_.end() && !reopened_ && !model_->hasFigures() && !isTicking) {
        earlier_->setCurrentIndex(static_cast<int>(known - actions_.begin()) + 1);
        return;
    }
    Campaign base = shown_;
    if (reopened_ && *reopened_ != action) {
        (void)recordResults(base, *reopened_, {}); // if it cannot go, Record says why
    }
    model_->setAction(std::move(base), action);
    showResults({});
}

void ResultsDialog::reopen(const ActionName& action) {
    reopened_ = action.name.empty() ? std::nullopt : std::optional(action);
    name_->setText(toQt(action.name));
    day_->setDate(action.date);
    units_->setTicked({});
    model_->forgetFigures();
    ending_->present(endingOf(shown_, action));
    model_->setAction(shown_, action);
    showResults(resultsOf(shown_, action));
}

/// Lists the units of the action's day, and ticks those that have results beside those that were ticked.
void ResultsDialog::showResults(const UnitResults& results) {
    std::set<NodeId> ticked(model_->units().begin(), model_->units().end());
    for (const auto& [id, result] : results) {
        ticked.insert(id);
    }
    const Date day = typedAction().date;
    if (results.empty() && day == listedDay_) {
        return;
    }
    listedDay_ = day;
    units_->setRoster(
        shown_.roster, [&](NodeId id) { return ticked.contains(id) || checkInService(shown_, id, day); },
        false);
    units_->setTicked(ticked);
    model_->take(results);
}

void ResultsDialog::readFile(const QString& path) {
    table_->abandonEdit();
    followAction();
    if (!messages()->check(readSourceFile(path).and_then(
            [&](const Source& source) { return at(QFileInfo(path).fileName(), take(source)); }))) {
        messages()->offer(tr("Settle this in the preview…"),
                          [=, this] { emit previewWanted(path, typedAction()); });
    }
    (name_->text().isEmpty() ? static_cast<QWidget*>(name_) : table_)->setFocus();
}

Outcome<> ResultsDialog::take(const Source& source) {
    ImportRequest request{TableKind::Results};
    request.options.action = typedAction();
    if (request.options.action.name.empty()) {
        request.options.action.name = tr("this action").toStdString();
    }
    MUSTER_LET(plan, planImport(shown_, source, request));
    UnitResults all = resultsOf(plan.after, request.options.action);
    UnitResults read;
    for (const RowAccount& row : plan.account.rows) {
        if (row.node) {
            read[*row.node] = all[*row.node];
        }
    }
    showResults(read);
    QStringList lines{tr("%n unit was read.|%n units were read.", nullptr, static_cast<int>(read.size()))};
    for (const ImportWarning& warning : plan.warnings) {
        lines << (warning.remedy == Remedy::WholeAction ? QStringList()
                                                        : QStringList{warning.message.left(300)});
    }
    messages()->showNotice(lines.join(' '));
    return {};
}

bool ResultsDialog::pasteText(const QString& text) {
    const std::vector<QStringList> rows = parsePastedCells(text);
    const QString corner = rows.empty() ? QString() : rows.front().value(0).trimmed();
    const bool beginsWithWords =
        std::ranges::any_of(corner, [](QChar letter) { return letter.isLetter(); }) &&
        !parseLosses(shown_.rules, corner);
    if (!beginsWithWords) {
        return CellClipboard::pasteText(text);
    }
    // Under no headings, the figures beside each name are in the order of the form's columns.
    QStringList headings{fieldHeading(Field::Unit)};
    for (int column = 0; column < model_->columnCount(); ++column) {
        headings << model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().simplified();
    }
    headings.last() = fieldHeading(fieldFor(&Node::strength));
    const bool isHeaded = !NodeFinder(shown_.roster).find(corner) && isKnownHeading(headingKey(corner));
    const QString table =
        isHeaded || !text.contains('\t')
            ? text
            : headings.first(std::min(headings.size(), rows.front().size())).join('\t') + '\n' + text;
    const Outcome<> taken =
        readPastedSource(table).and_then([this](const Source& source) { return take(source); });
    messages()->check(table == text ? taken : taken.map_error(withoutAddedHeadings));
    return true;
}

void ResultsDialog::enter(Command /*command*/, const CellTexts& texts) {
    messages()->check(model_->enter(texts));
}

void ResultsDialog::refuseOverflow() {
    messages()->showProblem(
        tr("The pasted cells do not fit. Tick more units, or paste them with the units' names."));
}

const QAbstractItemView& ResultsDialog::table() const {
    return *table_;
}

void ResultsDialog::sumUp() {
    const WorkedResults& worked = model_->worked();

    QStringList sums;
    for (const NodeId side : shown_.roster.sides()) {
        int units = 0;
        Men lost = 0;
        for (const auto& [id, result] : worked.results) {
            if (shown_.roster.sideOf(id).id == side) {
                ++units;
                lost += totalOf(result.losses);
            }
        }
        if (units > 0) {
            sums << formatted(tr("%1: %2, %3 lost"), shown_.roster.at(side).name,
                              tr("%n unit|%n units", nullptr, units), countOfMen(lost));
        }
    }
    totals_->setText(model_->units().empty() ? tr("Tick the formations or the units that fought.")
                                             : sums.join("   ·   "));
    const ActionName action = typedAction();
    if (!worked.failures.empty()) {
        messages()->showProblem(worked.failures.begin()->second.message);
    } else if (action != reopened_ && std::ranges::count(actions_, action) > 0) {
        messages()->showNotice(formatted(tr("%1 already has results for that day. These will replace them. "
                                            "To add to them, choose it under Reopen."),
                                         action.name));
    } else {
        messages()->showNotice(shown_.isClosed(action.date) ? tr("That day is closed, so this corrects it.")
                                                            : QString());
    }
}

Outcome<> ResultsDialog::submit() {
    if (!table_->finishTyping()) {
        return fail(messages()->text());
    }
    const ActionName action = typedAction();
    MUSTER_TRY(from(name_, checkName(action.name)));
    MUSTER_TRY(from(day_, day_->date()));
    if (action != reopened_ && action != replaced_ && std::ranges::count(actions_, action) > 0) {
        // Once the refusal is on show.
        QTimer::singleShot(0, this, [=, this] {
            offerRemedy(tr("Replace them"), [=, this]() -> Outcome<> {
                replaced_ = action;
                return {};
            });
        });
        return fail(formatted(
            tr("%1 already has other results for that day. Give this action another name, or replace them."),
            action.name));
    }
    std::size_t units = 0;
    const auto record = [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkStillThere(campaign.roster, shown_.roster, model_->units()));
        if (resultsOf(campaign, action) != resultsOf(shown_, action)) {
            return fail(
                formatted(tr("The results of %1 have been changed in the meantime. Cancel, and look again."),
                          action.name));
        }
        if (reopened_ && *reopened_ != action) {
            MUSTER_TRY(recordResults(campaign, *reopened_, {}));
        }
        const WorkedResults worked = workOut(campaign, action, model_->typed());
        if (!worked.failures.empty()) {
            const auto& [id, failure] = *worked.failures.begin();
            table_->putCursorOn(model_->index(
                static_cast<int>(std::ranges::find(model_->units(), id) - model_->units().begin()), 0));
            table_->setFocus();
            return tl::unexpected(failure);
        }
        units = worked.results.size();
        if (units == 0 && !reopened_) {
            return fail(tr("No unit has a figure yet."));
        }
        MUSTER_TRY(recordResults(campaign, action, worked.results));
        return asOutcome(setEnding(campaign, action, units > 0 ? ending_->ending() : Ending()));
    };
    MUSTER_TRY(workspace_.apply(formatted(tr("results of %1"), action.name), record));
    emit workspace_.notice(formatted(tr("%1 has results for %2. Reopen it in the same form to correct them."),
                                     action.name, tr("%n unit|%n units", nullptr, static_cast<int>(units))));
    if (units > 0) {
        emit recorded(action);
    }
    return {};
}

bool ResultsDialog::holdsTyping() {
    Campaign draft = shown_;
    const bool isAsStored = reopened_ && model_->worked().failures.empty() &&
                            recordResults(draft, *reopened_, model_->worked().results) && draft == shown_ &&
                            ending_->ending() == endingOf(shown_, *reopened_);
    return model_->hasFigures() && !isAsStored;
}

void ResultsDialog::keyPressEvent(QKeyEvent* event) {
    // Enter goes on to the next part, since the form is not done with when its name is.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        FormDialog::keyPressEvent(event);
    } else if (name_->hasFocus() || day_->hasFocus()) {
        (model_->hasFigures() ? static_cast<QWidget*>(table_) : units_)->setFocus();
    } else {
        table_->setFocus();
    }
}

void ResultsDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void ResultsDialog::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    readFile(droppedFile(*event));
}

} // namespace muster
