#include "ui/exchange/import_choices.h"

#include "core/campaign/checks.h"
#include "ui/common/date_field.h"
#include "ui/exchange/exchange_inputs.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace muster {
namespace {

/// The choices after the first are in the order of the enumeration.
template <class Enum>
std::optional<Enum> unlessLeftToTheFile(const QComboBox* choice) {
    const int index = choice->currentIndex();
    return index > 0 ? std::optional(static_cast<Enum>(index - 1)) : std::nullopt;
}

} // namespace

ImportChoices::ImportChoices(const Campaign& campaign, QWidget* parent)
    : QWidget(parent), side_(new QLineEdit), blankFormation_(new QComboBox),
      scale_(new ScaleField(ScaleField::Of::Quality)), ratingScale_(new ScaleField(ScaleField::Of::Ratings)),
      styleScale_(new ScaleField(ScaleField::Of::Styles)),
      cap_(new QCheckBox(tr("&Lower qualities above the cap"))),
      date_(new DateField(DateContext::of(campaign))), dateOrder_(new QComboBox), zeros_(new QComboBox),
      keep_(new QCheckBox(tr("&Keep the other columns, as columns of my own"))),
      remember_(new QCheckBox(tr("Re&member these columns for the next battle"))), action_(new QLineEdit),
      actionDay_(new DateField(DateContext::of(campaign))) {
    zeros_->addItems({tr("As the file shows"), tr("An engagement"), tr("A quiet day")});
    action_->setPlaceholderText(tr("such as Kernstown"));
    keep_->setObjectName("keepColumns");
    keep_->setChecked(true);
    connect(keep_, &QCheckBox::toggled, this, &ImportChoices::keepingChanged);
    blankFormation_->addItems({tr("As the file shows"), tr("The one above"), tr("None")});
    dateOrder_->addItems({tr("As the file shows"), tr("Day first: 17/1"), tr("Month first: 1/17")});
    auto* first = new QHBoxLayout;
    first->addWidget(labelled(tr("&Action:"), action_, "action"));
    first->addWidget(labelled(tr("Da&te:"), actionDay_, "actionDay"));
    first->addWidget(labelled(tr("Si&de, if the file gives none:"), side_, "side"));
    first->addWidget(labelled(tr("&Blank formation:"), blankFormation_, "blankFormation"));
    first->addWidget(labelled(tr("Da&te, if the file gives none:"), date_, "date"));
    first->addWidget(labelled(tr("D&ates:"), dateOrder_, "dateOrder"));
    auto* second = new QHBoxLayout;
    second->addWidget(labelled(tr("&Quality scale:"), scale_, "scale"));
    second->addWidget(labelled(tr("The file's scale of ratin&gs:"), ratingScale_, "ratingScale"));
    second->addWidget(labelled(tr("Of st&yles:"), styleScale_, "styleScale"));
    second->addWidget(cap_);
    second->addWidget(keep_);
    first->addWidget(labelled(tr("A &zero means:"), zeros_, "zeros"));
    first->addWidget(remember_);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    for (QHBoxLayout* row : {first, second}) {
        row->setSpacing(fontMetrics().height());
        row->addStretch(1);
        rows->addLayout(row);
    }

    for (const QLineEdit* field : std::initializer_list<QLineEdit*>{side_, scale_, ratingScale_, styleScale_,
                                                                    date_, action_, actionDay_}) {
        connect(field, &QLineEdit::textChanged, this, &ImportChoices::changed);
    }
    for (const QCheckBox* box : {cap_, remember_}) {
        connect(box, &QCheckBox::toggled, this, &ImportChoices::changed);
    }
    for (const QComboBox* choice : {blankFormation_, dateOrder_, zeros_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ImportChoices::changed);
    }
}

void ImportChoices::setColumns(const Layout& layout, const Campaign& campaign) {
    kind_ = layout.kind;
    const bool roster = kind_ == TableKind::Roster;
    side_->parentWidget()->setVisible(roster);
    blankFormation_->parentWidget()->setVisible(roster && layout.has(Field::Formation));
    scale_->parentWidget()->setVisible(roster && campaign.uses(Feature::Quality));
    cap_->setVisible(roster && campaign.uses(Feature::Quality));
    keep_->setVisible(roster);
    const bool results = kind_ == TableKind::Results;
    const bool officers = kind_ == TableKind::Officers;
    for (const QWidget* field : std::initializer_list<QWidget*>{action_, actionDay_}) {
        field->parentWidget()->setVisible(results);
    }
    for (const QWidget* field : {ratingScale_, styleScale_}) {
        field->parentWidget()->setVisible(officers);
    }
    remember_->setVisible(results);
    date_->parentWidget()->setVisible(!roster && !results);
    dateOrder_->parentWidget()->setVisible((!roster && !results) || layout.has(fieldFor(&Node::joins)) ||
                                           layout.has(fieldFor(&Node::leaves)));
    zeros_->parentWidget()->setVisible(!roster && !officers && campaign.uses(Feature::Quality));
}

void ImportChoices::setAction(const ActionName& action) {
    const QSignalBlocker quiet(this);
    action_->setText(toQt(action.name));
    actionDay_->setDate(action.date);
}

void ImportChoices::goToAction() {
    action_->setFocus();
    action_->selectAll();
}

void ImportChoices::setRemembering(bool remembers) {
    const QSignalBlocker quiet(this);
    remember_->setChecked(remembers);
}

bool ImportChoices::keepsColumns() const {
    return keep_->isChecked();
}

Outcome<ImportOptions> ImportChoices::options() const {
    const bool roster = kind_ == TableKind::Roster;
    MUSTER_LET(scales, roster ? parseGameScales(scale_->text(), {}, {})
                       : kind_ == TableKind::Officers
                           ? parseGameScales({}, ratingScale_->text(), styleScale_->text())
                           : GameScales());
    ImportOptions chosen{.scales = scales,
                         .capQuality = cap_->isChecked(),
                         .dateOrder = unlessLeftToTheFile<DateOrder>(dateOrder_),
                         .zeros = unlessLeftToTheFile<ZeroScore>(zeros_),
                         .blankFormation = unlessLeftToTheFile<BlankFormation>(blankFormation_)};
    if (kind_ == TableKind::Results) {
        MUSTER_LET(day, at(tr("Date"), actionDay_->date()));
        chosen.action = {day, action_->text().simplified().toStdString()};
        chosen.remembersColumns = remember_->isChecked();
        MUSTER_TRY(at(tr("Action"), asOutcome(checkName(chosen.action.name))));
        return chosen;
    }
    if (const QString fallback = (roster ? side_ : date_)->text(); !isBlank(fallback)) {
        chosen.defaults[roster ? Field::Side : Field::Date] = fallback;
    }
    return chosen;
}

} // namespace muster
