#include "ui/exchange/game_file_dialog.h"

#include "core/exchange/reading/source.h"
#include "core/files/files.h"
#include "core/text/terms.h"
#include "ui/common/plain_text.h"
#include "ui/common/progress_dialog.h"
#include "ui/exchange/background_job.h"
#include "ui/exchange/exchange_inputs.h"
#include "ui/exchange/path_field.h"

#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QScrollArea>
#include <QTreeWidget>

namespace muster {

namespace {

QString labelOfKeyword(const Campaign& campaign, const QString& keyword) {
    if (const auto field = findRosterField(campaign, keyword)) {
        return field->label();
    }
    return isOfficerValue(campaign, keyword)
               ? formatted(GameFileDialog::tr("Commander's %1"), keyword.section('_', 1))
               : capitalised(keyword);
}

} // namespace

GameFileDialog::GameFileDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Update a game file"), tr("Write"), parent), document_(document), known_(new QComboBox),
      forget_(new QPushButton(tr("Forge&t it"))),
      source_(new PathField(PathField::Purpose::Open, tr("The game's unit file"))),
      target_(new PathField(PathField::Purpose::Save, tr("Write the updated file to"))),
      side_(new SideChoice(document.campaign().roster, tr("Every side"))),
      scale_(new ScaleField(ScaleField::Of::Quality)), ratingScale_(new ScaleField(ScaleField::Of::Ratings)),
      styleScale_(new ScaleField(ScaleField::Of::Styles)), encoding_(new EncodingField),
      summary_(wrappedLabel()), changes_(new QTreeWidget), job_(new BackgroundJob) {
    const bool rated = document.campaign().uses(Feature::Quality);
    source_->setObjectName("source");
    target_->setObjectName("target");
    changes_->setHeaderLabels({tr("Unit"), tr("Column"), tr("Change")});
    changes_->setAccessibleName(tr("What will change"));
    changes_->setRootIsDecorated(false);
    changes_->setUniformRowHeights(true);
    changes_->header()->resizeSection(0, fontMetrics().averageCharWidth() * 30);

    auto* left = new QFormLayout;
    // They scroll, since a campaign may have any number of columns.
    auto* others = new QWidget;
    auto* right = new QFormLayout(others);
    right->addRow(headingLabel(tr("Muster's figure")), headingLabel(tr("Goes in the column")));
    left->addRow(tr("L&etters:"), encoding_);
    left->addRow(tr("&Reference in:"), addHeadingChoice("key"));
    left->addRow(tr("&Units of:"), side_);
    left->addRow(tr("The game's s&cale:"), scale_);
    left->setRowVisible(scale_, rated);
    for (const auto& [label, field] : {std::pair(tr("Its scale of r&atings:"), ratingScale_),
                                       {tr("Its scale of st&yles:"), styleScale_}}) {
        left->addRow(label, field);
        left->setRowVisible(field, hasOfficers(document.campaign()));
        field->setPlaceholderText(rated ? tr("as for quality") : field->placeholderText());
    }
    left->addRow(summary_);

    const QStringList labels{tr("&Quality:"), tr("&Formation skill:"), tr("&Loading skill:"),
                             tr("Melee s&kill:"), tr("&Strength:")};
    for (qsizetype field = 0; field < labels.size(); ++field) {
        QComboBox* choice = addHeadingChoice(gameFieldKeywords().at(field));
        right->addRow(labels[field], choice);
        right->setRowVisible(choice, rated || static_cast<GameField>(field) == GameField::Strength);
    }
    for (const QString& keyword : otherGameKeywords(document.campaign())) {
        QComboBox* choice = addHeadingChoice(keyword);
        const QString label = formatted(tr("%1:"), labelOfKeyword(document.campaign(), keyword));
        choice->setAccessibleName(label);
        right->addRow(plainLabel(fontMetrics().elidedText(label, Qt::ElideMiddle,
                                                          fontMetrics().averageCharWidth() * 24)),
                      choice);
    }
    auto* more = new QScrollArea;
    more->setAccessibleName(tr("Columns to fill"));
    more->setFocusPolicy(Qt::NoFocus);
    more->setWidgetResizable(true);
    more->setWidget(others);
    more->setMinimumWidth(others->minimumSizeHint().width() + fontMetrics().averageCharWidth() * 4);
    auto* choicesAndChanges = new QVBoxLayout;
    choicesAndChanges->addLayout(left);
    choicesAndChanges->addWidget(changes_, 1);
    auto* columns = new QHBoxLayout;
    columns->addLayout(choicesAndChanges, 3);
    columns->addWidget(more, 2);
    QLabel* knownLabel = plainLabel(tr("Re&membered:"));
    knownLabel->setBuddy(known_);
    form()->addRow(knownLabel, makeKnownRow());
    form()->addRow(tr("&Game file:"), source_);
    form()->addRow(columns);
    form()->addRow(tr("&Write to:"), target_);
    form()->addRow(job_);

    listKnownFiles();
    connect(source_, &PathField::pathChanged, this, &GameFileDialog::readHeadings);
    connect(encoding_, &QComboBox::currentIndexChanged, this, &GameFileDialog::readHeadings);
    connect(&document, &Document::changed, this, &GameFileDialog::preview);
    connect(target_, &PathField::pathChanged, this, &GameFileDialog::preview);
    connect(side_, &QComboBox::currentIndexChanged, this, &GameFileDialog::preview);
    for (const ScaleField* field : {scale_, ratingScale_, styleScale_}) {
        connect(field, &QLineEdit::textChanged, this, &GameFileDialog::preview);
    }
    source_->setFocus();
    resize(sizeHint().expandedTo({1000, 620}).boundedTo(screen()->availableSize()));
}

QComboBox* GameFileDialog::addHeadingChoice(const QString& name) {
    auto* choice = new SteadyComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(11);
    connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, index = choices_.size()] {
        wanted_[index] = QStringList{choice->currentData().toString()};
        preview();
    });
    choices_.push_back(choice);
    wanted_.emplace_back();
    return choice;
}

void GameFileDialog::readHeadings() {
    if (recalling_) {
        return;
    }
    headings_ =
        source_->path().isEmpty()
            ? fail(tr("Choose the game's unit file. Its rows are matched to units by their references."))
            : readSourceBytes(source_->path()).and_then([&](const QByteArray& bytes) {
                  return gameFileHeadings(bytes, encoding_->encoding());
              });
    const QStringList headings = headings_.value_or(QStringList());
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        QComboBox* choice = choices_[i];
        const QSignalBlocker quiet(choice);
        choice->clear();
        choice->addItem(i == 0 ? tr("(choose a column)") : tr("(not written)"));
        for (const QString& heading : headings) {
            choice->addItem(heading, heading);
        }
        for (qsizetype wish = 0; wish < wanted_[i].size() && choice->currentIndex() == 0; ++wish) {
            choice->setCurrentIndex(std::max(choice->findText(wanted_[i][wish], Qt::MatchFixedString), 0));
        }
        choice->setEnabled(!headings.isEmpty());
    }
    if (const QFileInfo file(source_->path()); file.isFile()) {
        target_->suggest(
            file.dir().filePath(formatted(tr("%1-updated.%2"), file.completeBaseName(), file.suffix())));
    }
    preview();
}

Outcome<GameFile> GameFileDialog::chosenFile() const {
    MUSTER_TRY(headings_);
    if (choices_.front()->currentIndex() == 0) {
        return fail(tr("Choose the column that holds the units' references."));
    }
    const Roster& roster = document_.campaign().roster;
    MUSTER_LET(audience, side_->audience(roster));
    GameFile file{.id = GameFileId{known_->currentData().toInt()},
                  .source = source_->path().toStdString(),
                  .target = target_->path().toStdString(),
                  .key = choices_.front()->currentText().toStdString(),
                  .side = audience.side() ? roster.at(*audience.side()).name : std::string(),
                  .encoding = encoding_->encoding().toStdString(),
                  .qualityScale = scale_->text().toStdString(),
                  .ratingScale = ratingScale_->text().toStdString(),
                  .styleScale = styleScale_->text().toStdString()};
    for (std::size_t i = 1; i < choices_.size(); ++i) {
        if (choices_[i]->currentIndex() <= 0) {
            continue;
        }
        // The command line may have put one figure in several columns, of which the list shows the first.
        for (const QString& heading :
             file.id != GameFileId{} ? wanted_[i] : QStringList{choices_[i]->currentText()}) {
            file.headings.push_back(heading.toStdString());
            file.values.push_back(choices_[i]->objectName().toStdString());
        }
    }
    return file;
}

void GameFileDialog::preview() {
    if (recalling_) {
        return;
    }
    job_->cancel();
    messages()->clear();
    changes_->clear();
    acceptButton()->setText(QFileInfo(target_->path()).isFile() ? tr("Replace") : tr("Write"));
    const auto file = chosenFile();
    summary_->setText(file ? QString() : file.error().message);
    if (file) {
        const auto work = [campaign = document_.campaign(), file](Progress* progress) {
            return planGameFile(campaign, *file, progress);
        };
        job_->start(tr("Reading"), work,
                    [this, roster = document_.campaign().roster](const Outcome<GameFileUpdate>& update) {
                        if (update) {
                            showUpdate(roster, *update);
                        } else {
                            summary_->setText(update.error().message);
                        }
                    });
    }
}

void GameFileDialog::showUpdate(const Roster& roster, const GameFileUpdate& update) {
    QList<QTreeWidgetItem*> items;
    for (const NodeId id : update.missing) {
        const std::string& reference = roster.at(id).reference;
        items << new QTreeWidgetItem({numberedName(roster, id), QString(),
                                      reference.empty() ? tr("No row: it has no reference")
                                                        : formatted(tr("No row for “%1”"), reference)});
    }
    for (const GameFileUpdate::Cell& cell : update.changed) {
        items << new QTreeWidgetItem(
            {numberedName(roster, cell.troops), cell.heading, formatted("%1 → %2", cell.was, cell.now)});
    }
    changes_->addTopLevelItems(items);
    messages()->showNotice(update.warning);
    summary_->setText(update.summary() + (update.missing.empty()
                                              ? QString()
                                              : ' ' + tr("%n unit has no row.|%n units have no row.", nullptr,
                                                         static_cast<int>(std::size(update.missing)))));
}

QLayout* GameFileDialog::makeKnownRow() {
    known_->setObjectName("known");
    known_->setAccessibleName(tr("Remembered files"));
    forget_->setAutoDefault(false);
    connect(known_, &QComboBox::currentIndexChanged, this, &GameFileDialog::recall);
    connect(forget_, &QPushButton::clicked, this, &GameFileDialog::forget);
    auto* row = new QHBoxLayout;
    row->addWidget(known_, 1);
    row->addWidget(forget_);
    return row;
}

void GameFileDialog::listKnownFiles() {
    files_ = gameFilesOf(document_.campaign(), document_.path());
    const QSignalBlocker quiet(known_);
    known_->clear();
    for (const GameFile& file : files_) {
        known_->addItem(QDir::toNativeSeparators(toQt(file.target)), static_cast<int>(file.id));
    }
    known_->addItem(files_.empty() ? tr("None yet: a file is remembered once it is written")
                                   : tr("Another file, such as a scenario's"));
    recall();
}

void GameFileDialog::recall() {
    const Campaign& campaign = document_.campaign();
    const bool isKnown = known_->currentIndex() < std::ssize(files_);
    const GameFile file = isKnown ? files_[known_->currentIndex()] : GameFile();
    {
        const QScopedValueRollback recalling(recalling_, true);
        source_->setPath(toQt(file.source));
        target_->setPath(toQt(file.target));
        scale_->setText(toQt(file.qualityScale));
        ratingScale_->setText(toQt(file.ratingScale));
        styleScale_->setText(toQt(file.styleScale));
        encoding_->setEncoding(toQt(file.encoding));
        // A side that has been renamed is left unchosen, so that its file does not get the other side's
        // secrets.
        side_->setCurrentIndex(file.side.empty() ? 0 : side_->findText(toQt(file.side)));
    }
    forget_->setEnabled(isKnown);
    wanted_.assign(choices_.size(), {});
    wanted_.front() = isKnown ? QStringList{toQt(file.key)} : QStringList{"ID", "ID Name", "Reference"};
    const QStringList values = toQtList(file.values);
    for (std::size_t i = 1; i < choices_.size(); ++i) {
        const auto offered = parseGameValue(campaign, choices_[i]->objectName());
        for (qsizetype column = 0; column < std::ssize(file.headings); ++column) {
            if (const auto value = parseGameValue(campaign, values.value(column));
                value && offered && *value == *offered) {
                wanted_[i] << toQt(file.headings[column]);
            }
        }
    }
    // Games use "Formation" for a drill as well as for a skill, so only quality is ever guessed.
    if (!isKnown && campaign.uses(Feature::Quality)) {
        wanted_[1] = QStringList{"Quality", "Experience"};
    }
    readHeadings();
}

void GameFileDialog::forget() {
    const GameFileId id{known_->currentData().toInt()};
    const auto done = document_.apply(tr("forgetting a game file"), [&](Campaign& campaign) -> Outcome<> {
        campaign.records<GameFile>().erase(id);
        return {};
    });
    if (messages()->check(done)) {
        listKnownFiles();
    }
}

Outcome<> GameFileDialog::submit() {
    MUSTER_TRY(document_.refresh());
    MUSTER_LET(file, chosenFile());
    ProgressDialog waiting(tr("Updating the game file"), this);
    MUSTER_LET(planned, planGameFile(document_.campaign(), file, waiting.progress()));
    MUSTER_TRY(checkFitsCampaign(planned));
    MUSTER_TRY(from(target_, target_->path().isEmpty() ? fail(tr("Give the file a name."))
                                                       : writeWholeFile(target_->path(), planned.bytes)));
    MUSTER_TRY(rememberGameFile(document_, file));
    emit updated(formatted(tr("Wrote %1: %2"), QFileInfo(target_->path()).fileName(), planned.summary()));
    return {};
}

} // namespace muster
