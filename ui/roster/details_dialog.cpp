#include "ui/roster/details_dialog.h"

#include "core/campaign/roster/roster_edits.h"
#include "core/entry/field_entry.h"
#include "core/entry/roster_commands.h"
#include "core/wording/explanations.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"
#include "ui/common/still_there.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollBar>

namespace muster {
namespace {

/// In the order of the form.
enum Group { OfTheUnit, OfExperience, OfTheTable, OfService, OfNotes };

Group groupOf(const RosterField& field) {
    const NodeField* builtIn = field.builtIn();
    if (builtIn == nullptr || builtIn->words == NodeField::Words::Paragraphs || field.is(&Node::reference)) {
        return OfNotes;
    }
    return builtIn->feature == Feature::Quality    ? OfExperience
           : builtIn->feature == Feature::Tabletop ? OfTheTable
           : builtIn->feature == Feature::Calendar ? OfService
                                                   : OfTheUnit;
}

QString titleOfGroup(int group) {
    return QStringList{Text::tr("Who it is"), Text::tr("Experience at the start"), Text::tr("At the table"),
                       Text::tr("Joining and leaving"), Text::tr("Notes, and your own columns")}
        .at(group);
}

std::vector<RosterField> fieldsInFormOrder(const Campaign& campaign) {
    std::vector<RosterField> fields = rosterFields(campaign);
    std::ranges::stable_sort(fields, {}, groupOf);
    return fields;
}

/// The start of a word if one is free, or else any letter that is. It is added to `taken`.
QString withFreeMnemonic(QString text, QString& taken) {
    text = withoutMnemonics(text);
    for (const bool startsOnly : {true, false}) {
        for (qsizetype at = 0; at < text.size(); ++at) {
            const QChar letter = text[at].toLower();
            if (letter.isLetter() && !taken.contains(letter) &&
                (!startsOnly || at == 0 || text[at - 1] == ' ')) {
                taken += letter;
                return text.insert(at, '&');
            }
        }
    }
    return text;
}

} // namespace

DetailsDialog::DetailsDialog(Workspace& workspace, const std::vector<NodeId>& nodes, QWidget* parent)
    : FormDialog(tr("Details"), tr("OK"), parent), workspace_(workspace), opened_(workspace.campaign()),
      nodes_(nodesToChange(opened_.roster, nodes)) {
    const NodeKind kind = opened_.roster.at(nodes_.front()).kind;
    const bool one = nodes_.size() == 1;
    if (one) {
        addWords(tr("Name"), &Node::name);
    } else {
        form()->addRow(hintLabel(
            formatted(tr("What you change here is changed for all %1. The rest of each stays as it is."),
                      nodes_.size())));
    }
    if (one && kind == NodeKind::Side) {
        addWords(tr("Unit numbers begin with"), &Node::prefix);
    }
    for (const RosterField& field : fieldsInFormOrder(opened_)) {
        if (field.appliesTo(kind) && isOffered(field, opened_)) {
            addField(field);
            rows_.back().group = groupOf(field);
        }
    }
    arrangeRows();
    rows_.front().widget->setFocus();
}

void DetailsDialog::arrangeRows() {
    // A unit's rows would be too tall for a small screen in one column.
    constexpr std::size_t mostInOne = 8;
    auto* sheet = new QWidget;
    auto* columns = new QHBoxLayout(sheet);
    columns->setContentsMargins({});
    columns->setSpacing(2 * sizes::gap);
    QFormLayout* column = nullptr;
    QString mnemonics;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const bool beginsGroup = row == 0 || rows_[row].group != rows_[row - 1].group;
        if (row == 0 || (beginsGroup && columns->count() == 1 && rows_.size() > mostInOne &&
                         rows_[row].group >= OfService)) {
            column = new QFormLayout;
            column->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
            column->setSpacing(5);
            columns->addLayout(column, 1);
            columns->setAlignment(column, Qt::AlignTop);
        }
        if (beginsGroup) {
            column->addRow(headingLabel(titleOfGroup(rows_[row].group), 1.05));
        }
        QWidget* widget = rows_[row].widget;
        widget->setMinimumWidth(fontMetrics().averageCharWidth() * 30);
        column->addRow(formatted(tr("%1:"), withFreeMnemonic(widget->accessibleName(), mnemonics)), widget);
    }
    const QSize whole = sheet->sizeHint();
    const int tallest = screen()->availableGeometry().height() - fontMetrics().height() * 11;
    QScrollArea* scroll = scrolling(sheet);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumSize(
        whole.width() + (whole.height() > tallest ? scroll->verticalScrollBar()->sizeHint().width() : 0),
        std::min(whole.height(), tallest));
    form()->addRow(scroll);
}

void DetailsDialog::addRow(const QString& prompt, QWidget* widget, std::function<QString()> text,
                           Write write) {
    widget->setAccessibleName(prompt);
    const QString initial = text();
    rows_.push_back({widget, std::move(text), initial, std::move(write)});
}

void DetailsDialog::addWords(const QString& prompt, std::string Node::*words) {
    auto* line = new QLineEdit(toQt(opened_.roster.at(nodes_.front()).*words));
    addRow(
        prompt, line, [line] { return line->text(); },
        [words](const Campaign&, Node& node, const QString& text) {
            node.*words = tidied(text);
            return Outcome<>();
        });
}

std::optional<QString> DetailsDialog::commonValue(const RosterField& field) const {
    const auto valueOf = [&](NodeId id) { return enteredText(field, opened_, opened_.roster.at(id)); };
    QString value = valueOf(nodes_.front());
    return std::ranges::all_of(nodes_, [&](NodeId id) { return valueOf(id) == value; }) ? std::optional(value)
                                                                                        : std::nullopt;
}

void DetailsDialog::addField(const RosterField& field) {
    const QString prompt = promptOf(field, opened_, opened_.roster.at(nodes_.front()).kind);
    const std::optional<QString> value = commonValue(field);
    const QString ifBlank = !value ? tr("each its own")
                            : field.builtIn() != nullptr && field.builtIn()->whenBlank != nullptr
                                ? Text::tr(field.builtIn()->whenBlank)
                                : QString();
    const Write write = [this, field](const Campaign& campaign, Node& node, const QString& text) {
        return enterField(field, campaign, node, text, notices_);
    };
    if (const std::vector<FieldChoice> choices = choicesOf(field, opened_); !choices.empty()) {
        ChoiceField* list = namesList({}, 16);
        list->setReading([this, field](const QString& typed) { return readChoice(field, opened_, typed); });
        list->setPlaceholderText(tr("each its own"));
        for (const FieldChoice& choice : choices) {
            list->addItem(choice.name);
            list->setItemData(list->count() - 1, plainToolTip(choice.note), Qt::ToolTipRole);
        }
        if (field.own() != nullptr) {
            list->insertItem(0, QString());
        }
        list->setCurrentIndex(value ? list->findText(*value) : -1);
        addRow(
            prompt, list, [list] { return list->currentText(); }, write);
    } else if (field.builtIn() != nullptr && field.builtIn()->words == NodeField::Words::Paragraphs) {
        auto* notes = new QPlainTextEdit(value.value_or(QString()));
        notes->setPlaceholderText(ifBlank);
        notes->setTabChangesFocus(true);
        notes->setMaximumHeight(fontMetrics().height() * 4);
        addRow(
            prompt, notes, [notes] { return notes->toPlainText(); }, write);
    } else {
        QLineEdit* line =
            field.holds<std::optional<Date>>() ? new DateField(DateContext::of(opened_)) : new QLineEdit;
        line->setText(value.value_or(QString()));
        line->setPlaceholderText(ifBlank);
        addRow(
            prompt, line, [line] { return line->text(); }, write);
        leaves_ = field.is(&Node::leaves) ? line : leaves_;
    }
}

void DetailsDialog::proposeLeaving() {
    if (leaves_ != nullptr) {
        if (leaves_->text().isEmpty()) {
            leaves_->setText(formatDate(opened_.today()));
        }
        leaves_->setFocus();
        leaves_->selectAll();
    }
}

Outcome<> DetailsDialog::submit() {
    notices_.clear();
    MUSTER_TRY(workspace_.apply(formatted(tr("change to %1"), namesInBrief(opened_.roster, nodes_)),
                                [&](Campaign& campaign) -> Outcome<> {
                                    MUSTER_TRY(checkStillThere(campaign.roster, opened_.roster, nodes_));
                                    for (const NodeId id : nodes_) {
                                        Node node = campaign.roster.at(id);
                                        for (const Row& row : rows_) {
                                            if (row.text() != row.initial) {
                                                MUSTER_TRY(
                                                    from(row.widget, row.write(campaign, node, row.text())));
                                            }
                                        }
                                        MUSTER_TRY(updateNode(campaign, std::move(node)));
                                    }
                                    return {};
                                }));
    if (!notices_.isEmpty()) {
        emit workspace_.notice(notices_.first());
    }
    return {};
}

} // namespace muster
