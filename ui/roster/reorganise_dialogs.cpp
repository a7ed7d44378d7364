#include "ui/roster/reorganise_dialogs.h"

#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/transfers.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/strength.h"
#include "core/entry/officer_cells.h"
#include "core/fields/roster_fields.h"
#include "core/text/terms.h"
#include "core/wording/explanations.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"

#include <QCheckBox>
#include <QFormLayout>

namespace muster {
namespace {

QString sentenceOnMen(const Campaign& campaign, NodeId unit, Date day) {
    const auto men = strengthOn(campaign, unit, day);
    return men ? ' ' + formatted(Text::tr("It then has %1."), countOfMen(*men)) : QString();
}

QString sentenceOnFiguresAdded(const Campaign& campaign, NodeId merged, Date day) {
    QStringList figures;
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        if (const auto figure = entryOn(campaign, merged, *column, day);
            figure && column->addsUp() && !column->isCounter()) {
            figures << formatted("%1 %2", column->name, formatReading(asReading(figure)));
        }
    }
    return figures.isEmpty() ? QString()
                             : ' ' + formatted(Text::tr("Added to its own: %1."), listed(figures));
}

} // namespace

ReorganiseDialog::ReorganiseDialog(Workspace& workspace, const std::vector<NodeId>& nodes,
                                   const QString& title, const QString& acceptText, QWidget* parent)
    : FormDialog(title, acceptText, parent), workspace_(workspace), shown_(workspace.campaign().roster),
      nodes_(topmost(shown_, nodes)), day_(new DateField(DateContext::of(workspace.campaign()))),
      alwaysSo_(new QCheckBox(tr("It was &always so"))), outcome_(hintLabel()) {
    QLabel* heading = headingLabel(
        nodes_.size() == 1 ? numberedName(shown_, nodes_.front()) : namesInBrief(shown_, nodes_), 1.2);
    heading->setWordWrap(true);
    form()->addRow(heading);
    widenTo(70);
}

void ReorganiseDialog::addTargets(const QString& label, const std::function<bool(const Node&)>& offered) {
    targets_ = namesList(QString(label).remove('&').remove(':'), 40);
    for (const NodeId id : shown_.subtree()) {
        if (const Node& node = shown_.at(id); offered(node)) {
            targets_->addItem(node.kind == NodeKind::Side ? toQt(node.name)
                              : node.isTroops()
                                  ? formatted("%1 (%2)", node.name, shown_.numberOf(id))
                                  : formatted("%1 (%2)", node.name, shown_.at(node.parent).name),
                              static_cast<int>(id));
        }
    }
    // It starts on the unit's own side, if that is offered, and not where the unit stands already.
    for (int index = targets_->count(); index-- > 0;) {
        const NodeId id{targets_->itemData(index).toInt()};
        if (shown_.areOfOneSide(id, first().id) &&
            (id != first().parent || !shown_.areOfOneSide(target(), id))) {
            targets_->setCurrentIndex(index);
        }
    }
    form()->addRow(label, targets_);
    targets_->setFocus();
    connect(targets_, &QComboBox::currentIndexChanged, this, &ReorganiseDialog::preview);
}

QLineEdit* ReorganiseDialog::addText(const QString& label) {
    auto* field = new QLineEdit;
    form()->addRow(label, field);
    connect(field, &QLineEdit::textEdited, this, &ReorganiseDialog::preview);
    return field;
}

void ReorganiseDialog::addDay(bool mayBeCorrection) {
    const Campaign& campaign = workspace_.campaign();
    const bool isDated = campaign.uses(Feature::Calendar);
    day_->setDate(campaign.today());
    form()->addRow(tr("As &of:"), day_);
    form()->addRow(QString(), alwaysSo_);
    form()->addRow(outcome_);
    form()->setRowVisible(day_, isDated);
    form()->setRowVisible(alwaysSo_, isDated && mayBeCorrection);
    outcome_->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    outcome_->setAlignment(Qt::AlignTop);
    alwaysSo_->setChecked(!isDated);
    connect(alwaysSo_, &QCheckBox::toggled, day_, &QWidget::setDisabled);
    connect(alwaysSo_, &QCheckBox::toggled, this, &ReorganiseDialog::preview);
    connect(day_, &QLineEdit::textChanged, this, &ReorganiseDialog::preview);
    // Queued, since it calls the subclass.
    QMetaObject::invokeMethod(this, &ReorganiseDialog::preview, Qt::QueuedConnection);
}

NodeId ReorganiseDialog::target() const {
    return NodeId{targets_->currentData().toInt()};
}

bool ReorganiseDialog::isCorrection() const {
    return alwaysSo_->isChecked();
}

Outcome<QString> ReorganiseDialog::attempt(Campaign& campaign) {
    MUSTER_TRY(checkStillThere(campaign.roster, shown_, nodes_));
    if (targets_ != nullptr) {
        MUSTER_TRY(targets_->count() > 0
                       ? checkStillThere(campaign.roster, shown_.at(target()))
                       : fail(formatted(tr("There is nothing that could take %1."), first().name)));
    }
    return (isCorrection() ? campaign.today() : day_->date()).and_then([&](Date day) {
        return change(campaign, day);
    });
}

void ReorganiseDialog::preview() {
    Campaign draft = workspace_.campaign();
    const Outcome<QString> done = attempt(draft);
    outcome_->setText(done ? *done : done.error().message);
}

Outcome<> ReorganiseDialog::submit() {
    QString done;
    MUSTER_TRY(workspace_.apply(formatted("%1 (%2)", windowTitle().toLower(), namesInBrief(shown_, nodes_)),
                                [&](Campaign& campaign) {
                                    return attempt(campaign).map([&](const QString& words) { done = words; });
                                }));
    emit workspace_.notice(done);
    return {};
}

TransferDialog::TransferDialog(Workspace& workspace, const std::vector<NodeId>& moving, QWidget* parent)
    : ReorganiseDialog(workspace, moving, tr("Transfer"), tr("Transfer"), parent) {
    addTargets(tr("&To:"), [](const Node& node) { return !node.isTroops(); });
    addDay(true);
}

Outcome<QString> TransferDialog::change(Campaign& campaign, Date day) {
    const std::string& name = shown().at(target()).name;
    const bool isUntried = day == campaign.today() &&
                           std::ranges::none_of(nodes(), [&](NodeId id) { return hasHistory(campaign, id); });
    if (isCorrection() || isUntried) {
        MUSTER_TRY(moveNodes(campaign, nodes(), target()));
        return formatted(tr("%1 stands under %2."), first().name, name);
    }
    MUSTER_TRY(transferNodes(campaign, nodes(), target(), day));
    return formatted(tr("%1 stands under %2 as of %3. Earlier days stay as they were."), first().name, name,
                     formatDate(day));
}

CommanderDialog::CommanderDialog(Workspace& workspace, NodeId node, QWidget* parent)
    : ReorganiseDialog(workspace, {node}, tr("New commander"), tr("Appoint"), parent),
      name_(addText(tr("&Commander:"))) {
    name_->setText(toQt(first().commander));
    name_->selectAll();
    name_->setFocus();
    addDay(true);
}

Outcome<QString> CommanderDialog::change(Campaign& campaign, Date day) {
    const std::string name = tidied(name_->text());
    MUSTER_TRY(isCorrection() ? alterNode(campaign, first().id, [&](Node& node) { node.commander = name; })
                              : changeCommander(campaign, first().id, name, day));
    const QString who = name.empty() ? tr("Nobody") : toQt(name);
    const QString done = isCorrection()
                             ? formatted(tr("%1 commands %2."), who, first().name)
                             : formatted(tr("%1 commands %2 as of %3."), who, first().name, formatDate(day));
    return QString(done + ' ' + cautionOnPartOfName(campaign, first().id, day)).trimmed();
}

MergeDialog::MergeDialog(Workspace& workspace, NodeId unit, QWidget* parent)
    : ReorganiseDialog(workspace, {unit}, tr("Merge"), tr("Merge"), parent) {
    addTargets(tr("&Into:"), [&](const Node& node) {
        return node.kind == NodeKind::Unit && node.id != unit && isOfFirstsSide(node) &&
               presenceOn(workspace.campaign(), node.id, workspace.campaign().today()) != Presence::Gone;
    });
    addDay(false);
}

Outcome<QString> MergeDialog::change(Campaign& campaign, Date day) {
    MUSTER_TRY(mergeUnit(campaign, first().id, target(), day));
    return formatted(tr("%1 leaves on %2. Its men, and those due back, go to %3."), first().name,
                     formatDate(day), shown().at(target()).name) +
           sentenceOnMen(campaign, target(), day) + sentenceOnFiguresAdded(campaign, first().id, day);
}

CaptureDialog::CaptureDialog(Workspace& workspace, NodeId unit, QWidget* parent)
    : ReorganiseDialog(workspace, {unit}, tr("Capture"), tr("Capture"), parent) {
    addTargets(tr("&By:"), [this](const Node& node) { return !node.isTroops() && !isOfFirstsSide(node); });
    men_ = addText(tr("&Men:"));
    men_->setPlaceholderText(tr("all"));
    const Campaign& campaign = workspace.campaign();
    quality_ = new ChoiceField(nodeField(&Node::startingQuality).choices(campaign.rules));
    quality_->setCurrentIndex(campaign.rules.defaultQuality.level);
    form()->addRow(tr("&Quality:"), quality_);
    form()->setRowVisible(quality_, campaign.uses(Feature::Quality));
    connect(quality_, &QComboBox::currentIndexChanged, this, &CaptureDialog::preview);
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        const auto left = counterOf(campaign, unit, *column);
        if (const auto held = entryOn(campaign, unit, *column, campaign.today()); left || held) {
            const QString entry =
                formatted("%1: %2", column->name,
                          left ? formatted(tr("what is left, now %1"), formatCount(left->left))
                               : formatReading(asReading(held)));
            auto* box = new QCheckBox(withoutMnemonics(fontMetrics().elidedText(
                entry.simplified(), Qt::ElideRight, fontMetrics().averageCharWidth() * 50)));
            form()->addRow(kept_.empty() ? tr("It &keeps:") : QString(), box);
            kept_.emplace_back(*column, box);
        }
    }
    addDay(false);
}

Outcome<QString> CaptureDialog::change(Campaign& campaign, Date day) {
    MUSTER_LET(men, at(tr("Men"), optionalMen(men_->text())));
    CaptureTerms terms{men, Quality{quality_->currentIndex()}};
    for (const auto& [column, box] : kept_) {
        const OwnColumn* now = campaign.records<OwnColumn>().find(column.id);
        if (box->isChecked() && now != nullptr && now->name == column.name) {
            terms.kept.insert(column.id);
        }
    }
    MUSTER_LET(prize, captureUnit(campaign, first().id, target(), day, terms));
    const QString quality =
        campaign.uses(Feature::Quality)
            ? ' ' + formatted(tr("It starts as %1."), qualityName(campaign.rules, *terms.quality))
            : QString();
    return formatted(tr("%1 leaves its side on %2, and joins %3 as a new unit, %4."), first().name,
                     formatDate(day), shown().at(target()).name, campaign.roster.numberOf(prize)) +
           sentenceOnMen(campaign, prize, day) + quality;
}

} // namespace muster
