#include "ui/exchange/export_dialog.h"

#include "core/campaign/officers/careers.h"
#include "core/campaign/past.h"
#include "core/files/files.h"
#include "core/views/readers.h"
#include "ui/common/date_field.h"
#include "ui/common/plain_text.h"
#include "ui/common/progress_dialog.h"
#include "ui/exchange/exchange_inputs.h"
#include "ui/exchange/path_field.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QPushButton>

namespace muster {
namespace {

/// Empty in a game that has none of these.
QString secretsLabel(const Campaign& campaign) {
    if (!campaign.uses(Feature::Quality)) {
        return campaign.uses(Feature::Tabletop) ? ExportDialog::tr("&Leave out UE") : QString();
    }
    return campaign.uses(Feature::Tabletop) ? ExportDialog::tr("&Leave out quality, scores and UE")
                                            : ExportDialog::tr("&Leave out quality and scores");
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Export"), tr("Export"), parent), workspace_(workspace), what_(new QComboBox),
      reader_(new QComboBox), hideQuality_(new QCheckBox(secretsLabel(workspace.campaign()))),
      day_(new DateField(DateContext::of(workspace.campaign()), this)), format_(new QComboBox),
      file_(new PathField(PathField::Purpose::Save, tr("Export to"))), hint_(hintLabel()) {
    const Campaign& campaign = workspace.campaign();
    readers_ = workspace.reader().isGameMaster() ? readersOf(campaign) : std::vector<Audience>();
    readers_.insert(readers_.begin(), workspace.reader());
    for (const Audience reader : readers_) {
        reader_->addItem(nameOfReader(campaign, reader));
    }
    reader_->setObjectName("side");
    what_->setObjectName("what");
    what_->addItem(tr("Standings"), static_cast<int>(ExportKind::Standings));
    what_->addItem(tr("Roster"), static_cast<int>(ExportKind::Roster));
    if (campaign.uses(Feature::Calendar)) {
        what_->addItem(campaign.uses(Feature::Quality) ? tr("Scores") : tr("Losses"),
                       static_cast<int>(ExportKind::Scores));
    }
    if (hasOfficers(campaign)) {
        what_->addItem(tr("Officers"), static_cast<int>(ExportKind::Officers));
    }
    format_->setObjectName("format");
    format_->addItems(
        {tr("Excel workbook (.xlsx)"), tr("Comma-separated text (.csv)"), tr("Web page (.html)")});
    day_->setPlaceholderText(tr("the latest"));
    hint_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    hint_->setAlignment(Qt::AlignTop);

    form()->addRow(tr("&What:"), what_);
    form()->addRow(QString(), hint_);
    form()->addRow(tr("&For:"), reader_);
    form()->addRow(QString(), hideQuality_);
    form()->addRow(tr("&Evening:"), day_);
    form()->setRowVisible(day_, campaign.uses(Feature::Calendar));
    form()->setRowVisible(hideQuality_, !hideQuality_->text().isEmpty());
    form()->addRow(tr("F&ormat:"), format_);
    form()->addRow(tr("F&ile:"), file_);
    setTabOrder(hideQuality_, day_);

    for (const QComboBox* choice : std::initializer_list<QComboBox*>{what_, reader_, format_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::followChoices);
    }
    connect(file_, &PathField::pathChanged, this, &ExportDialog::followPath);
    followChoices();
    what_->setFocus();
}

ExportKind ExportDialog::kind() const {
    return static_cast<ExportKind>(what_->currentData().toInt());
}

void ExportDialog::followChoices() {
    const bool forSide = !readers_.at(reader_->currentIndex()).isGameMaster();
    hideQuality_->setEnabled(forSide);
    day_->setEnabled(kind() == ExportKind::Standings);
    const bool rated = workspace_.campaign().uses(Feature::Quality);
    hint_->setText(kind() == ExportKind::Roster
                       ? tr("The units as they were entered. It can be edited and imported again.")
                   : kind() == ExportKind::Officers
                       ? tr("The rated officers. It can be edited and imported again.")
                   : kind() == ExportKind::Scores
                       ? (rated ? tr("Every score, loss and reinforcement. It can be imported again.")
                                : tr("Every loss and reinforcement. It can be imported again."))
                   : rated ? tr("Each unit's present figures. A web page holds the evening's bulletin too.")
                           : tr("Each unit's present figures."));

    const QFileInfo campaign(workspace_.path());
    const QString ending = '.' + exportEndings().at(format_->currentIndex());
    QStringList words{campaign.completeBaseName().left(50),
                      forSide ? reader_->currentText().left(30) : tr("GM"), what_->currentText().toLower()};
    file_->suggest(campaign.absoluteDir().filePath(fitForFileName(words.join(' ')) + ending));
    if (const auto format = exportFormatOf(file_->path());
        format && static_cast<int>(*format) != format_->currentIndex()) {
        file_->setPath(file_->path().section('.', 0, -2) + ending);
    }
    followPath();
}

void ExportDialog::followPath() {
    if (const auto format = exportFormatOf(file_->path())) {
        const QSignalBlocker quiet(format_);
        format_->setCurrentIndex(static_cast<int>(*format));
    }
    const QFileInfo target(file_->path());
    acceptButton()->setText(formatted(target.isFile() ? tr("Replace, for %1") : tr("Export for %1"),
                                      withoutMnemonics(reader_->currentText().left(30))));
    messages()->showNotice(
        target.isFile() ? formatted(tr("%1 exists, and will be replaced."), target.fileName()) : QString());
}

Outcome<> ExportDialog::submit() {
    MUSTER_TRY(workspace_.refresh());
    const Audience audience = readers_.at(reader_->currentIndex());
    if (nameOfReader(workspace_.campaign(), audience) != reader_->currentText()) {
        return failIn(
            reader_, formatted(tr("%1 has been removed or renamed in the meantime. Cancel, and begin again."),
                               reader_->currentText()));
    }
    MUSTER_LET(day, day_->isEnabled() ? from(day_, day_->optionalDate()) : std::optional<Date>());
    if (QFileInfo(file_->path()).fileName().isEmpty()) {
        return failIn(file_, tr("Give the file a name."));
    }
    if (!exportFormatOf(file_->path())) {
        file_->setPath(file_->path() + '.' + exportEndings().at(format_->currentIndex()));
        if (QFileInfo::exists(file_->path())) {
            return fail(messages()->text());
        }
    }
    const Campaign& whole = workspace_.wholeCampaign();
    const View view(day ? asItStood(whole, *day) : whole,
                    hideQuality_->isChecked() ? audience.withoutQuality() : audience);
    ProgressDialog waiting(tr("Exporting"), this);
    MUSTER_TRY(exportToFile(view, kind(), file_->path(), day, waiting.progress()));
    emit exported(file_->path());
    return {};
}

} // namespace muster
