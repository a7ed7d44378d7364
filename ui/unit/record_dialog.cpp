#include "ui/unit/record_dialog.h"

#include "core/campaign/columns/counters.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/fields/assignments.h"
#include "core/fields/roster_fields.h"
#include "core/parsing/loss_text.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/workspace.h"

#include <QLineEdit>

namespace muster {

namespace {

enum RecordField { WhatField, DetailsField, FigureField };

/// It can still take the keyboard, so that Enter and Tab move through every line alike.
QLineEdit* fixed(QLineEdit* field) {
    QPalette clear;
    clear.setColor(QPalette::Base, Qt::transparent);
    field->setPalette(clear);
    field->setReadOnly(true);
    field->setFrame(false);
    return field;
}

QLineEdit* textField(const QString& accessibleName, const std::string& text, bool editable = true) {
    auto* field = new QLineEdit(toQt(text));
    field->setAccessibleName(accessibleName);
    field->setCursorPosition(0);
    return editable ? field : fixed(field);
}

QString spentName(const OwnColumn& counter) {
    return formatted(RecordDialog::tr("%1 spent"), counter.name);
}

/// The men of that day, but for a loss that is being typed over.
std::optional<Men> menWithout(Campaign campaign, NodeId troops, Date day, const RecordLine* was) {
    if (const auto* loss = std::get_if<StrengthChange>(was)) {
        campaign.records<StrengthChange>().erase(*loss);
    }
    return strengthInBattle(campaign, troops, day);
}

/// The line that was there, if it is still of this kind, so that it keeps what the row does not show.
template <class Entry>
Entry carriedOver(const RecordLine* was, const Entry& blank) {
    const auto* old = std::get_if<Entry>(was);
    return old != nullptr ? *old : blank;
}

} // namespace

RecordDialog::RecordDialog(Workspace& workspace, NodeId node, std::optional<Date> day, QWidget* parent)
    : EntriesDialog(
          workspace, node, day ? formatted(tr("Record of %1"), formatDateWithWeekday(*day)) : tr("Record"),
          tr("Change any line, its date included, or tick Remove. Nothing is stored until you click Record."),
          {tr("What"), tr("Details"), tr("Figure")}, DetailsField, parent),
      day_(day.value_or(opened().today())) {
    listFigureKinds();
    for (const RecordLine& line : recordOf(opened(), node)) {
        std::visit(
            [&](const auto& entry) {
                if (!day || entry.date == *day) {
                    stored_.push_back(line);
                    addLine(entry);
                    offerRemoval();
                }
            },
            line);
    }
    if (opened().roster.at(node).isTroops()) {
        RecordDialog::addBlankRow();
    } else {
        takeNoNewRows(tr("Nothing dated has been entered for it: no transfer, no new commander, and no entry "
                         "in a column."));
    }
}

void RecordDialog::listFigureKinds() {
    kinds_ = {{tr("Loss"), StrengthChange{.men = -1}}, {tr("Reinforcement"), StrengthChange{.men = 1}}};
    for (const LossKind& kind : opened().rules.lossKinds) {
        kinds_.push_back({capitalised(toQt(kind.name)), StrengthChange{.men = -1, .kind = kind.name}});
    }
    if (opened().uses(Feature::Quality)) {
        kinds_.push_back({tr("Score"), Score()});
    }
    for (const OwnColumn* counter : countersOf(opened())) {
        kinds_.push_back({spentName(*counter), Spending{.column = counter->id}});
    }
}

void RecordDialog::addFigureRow(NodeId node, Date date, const QString& kind, const std::string& note,
                                const QString& figure) {
    ChoiceField* what = namesList(tr("What"), 13);
    for (const FigureKind& offered : kinds_) {
        what->addItem(offered.name);
    }
    what->setCurrentText(kind);
    addRow(node, date, {what, textField(tr("Details"), note), figureField(tr("Figure"), 7, figure)});
}

void RecordDialog::addFixedRow(NodeId node, Date date, const QString& what, QWidget* details,
                               QLineEdit* figure) {

    addRow(node, date,
           {textField(tr("What"), what.toStdString(), false), details,
            figure != nullptr ? figure : fixed(figureField(tr("Figure"), 7))});
    rows().back().who->setEnabled(false);
}

QComboBox* RecordDialog::nodesList(NodeId chosen, const std::function<bool(const Node&)>& offered) const {
    const Roster& roster = opened().roster;
    ChoiceField* list = namesList(tr("Details"), 16);
    for (const NodeId id : roster.subtree(roster.sideOf(chosen).id)) {
        if (offered(roster.at(id))) {
            list->addItem(toQt(roster.at(id).name), static_cast<int>(id));
        }
    }
    list->setCurrentIndex(list->findData(static_cast<int>(chosen)));
    return list;
}

void RecordDialog::addLine(const FieldChange& change) {
    if (const auto* place = change.as<Placement>()) {
        addFixedRow(change.node, change.date, tr("Transferred to"),
                    nodesList(place->parent, [](const Node& node) { return !node.isTroops(); }));
    } else if (const auto* entry = change.as<ColumnEntry>()) {
        const QString name = toQt(opened().records<OwnColumn>().find(entry->column)->name);
        addFixedRow(change.node, change.date, entry->adds ? formatted(tr("%1, added"), name) : name,
                    textField(tr("Details"), plainReading(asReading(entry->value)).toStdString()));
    } else if (change.officer() == noOfficer) {
        QLineEdit* name = textField(tr("Details"), change.as<Commander>()->name);
        name->setPlaceholderText(tr("nobody"));
        addFixedRow(change.node, change.date, tr("New commander"), name);
    } else {
        // He is chosen and not typed, or mending the spelling would give his post to a mere name.
        const Officer& holder = officerOf(opened(), change.officer());
        ChoiceField* list = namesList(tr("Details"), 16);
        opened().records<Officer>().forEach([&](const Officer& officer) {
            if (officer.side == holder.side) {
                list->addItem(toQt(officer.name));
            }
        });
        list->setCurrentText(toQt(holder.name));
        addFixedRow(change.node, change.date, tr("New commander"), list);
    }
}

void RecordDialog::addLine(const StrengthChange& change) {
    const QString kind = change.men > 0        ? tr("Reinforcement")
                         : change.kind.empty() ? tr("Loss")
                                               : capitalised(toQt(change.kind));
    addFigureRow(change.node, change.date, kind, change.note, toQt(std::abs(change.men)));
}

void RecordDialog::addLine(const Score& score) {
    addFigureRow(score.node, score.date, tr("Score"), score.action, plainPoints(score.points));
}

void RecordDialog::addLine(const Spending& spending) {
    const OwnColumn& counter = *opened().records<OwnColumn>().find(spending.column);
    if (spending.refills) {
        addFixedRow(spending.node, spending.date, tr("Refilled"),
                    textField(tr("Details"), counter.name, false));
    } else {
        addFigureRow(spending.node, spending.date, spentName(counter), spending.action, toQt(spending.spent));
    }
}

void RecordDialog::addLine(const Departure& departure) {
    const Roster& roster = opened().roster;
    const Node& leaving = roster.at(departure.node);
    const std::optional<NodeId> heir = heirOf(opened(), leaving.id);
    const bool gainsMen = heir == troops();
    const NodeId who = gainsMen ? troops() : leaving.id;
    switch (departure.way) {
    case Departure::Way::Plain:
        addFixedRow(who, departure.date, leaving.kind == NodeKind::Unit ? tr("Leaves") : tr("Rejoins"),
                    textField(tr("Details"), departure.reason));
        break;
    case Departure::Way::Merger:
        if (gainsMen) {
            addFixedRow(who, departure.date, tr("Takes in"), textField(tr("Details"), leaving.name, false));
        } else {
            addFixedRow(who, departure.date, tr("Merged into"),
                        nodesList(departure.into, [&](const Node& node) {
                            return node.kind == NodeKind::Unit && node.id != who;
                        }));
        }
        break;
    case Departure::Way::Capture:
        QLineEdit* men =
            figureField(tr("Figure"), 7, departure.prizeMen ? toQt(*departure.prizeMen) : QString());
        men->setPlaceholderText(tr("all"));
        const std::string otherSide = heir ? roster.sideOf(gainsMen ? leaving.id : *heir).name : "";
        addFixedRow(who, departure.date, gainsMen ? tr("Captured from") : tr("Captured by"),
                    textField(tr("Details"), otherSide, false), men);
        break;
    }
}

void RecordDialog::addBlankRow() {
    addFigureRow(troops(), day_, tr("Loss"), {}, {});
    // In a long record, the headings have scrolled away.
    rows().back().fields[DetailsField]->setProperty("placeholderText", tr("where, or why"));
    rows().back().fields[FigureField]->setProperty("placeholderText", tr("figure"));
}

Outcome<std::vector<RecordLine>> RecordDialog::figuresIn(const Row& row, Date date, const RecordLine* was,
                                                         QStringList& notices) {
    QWidget* field = row.fields[FigureField];
    const std::string note = tidied(row.text(DetailsField));
    const RecordLine& blank = kinds_.at(row.fields[WhatField]->property("currentIndex").toInt()).blank;
    if (const auto* blankScore = std::get_if<Score>(&blank)) {
        MUSTER_LET(points, from(field, optionalPoints(row.text(FigureField), notices)));
        Score score = carriedOver(was, *blankScore);
        std::tie(score.node, score.date, score.action, score.points) =
            std::tuple(row.node(), date, note, *points);
        return std::vector<RecordLine>{score};
    }
    const auto* ofMen = std::get_if<StrengthChange>(&blank);
    MUSTER_LET(text, from(field, ofMen != nullptr && ofMen->men < 0
                                     ? withSharesAsMen(row.text(FigureField),
                                                       menWithout(opened(), row.node(), date, was))
                                     : row.text(FigureField)));
    MUSTER_LET(figure, from(field, parseCount(text)));
    if (const auto* counter = std::get_if<Spending>(&blank)) {
        return std::vector<RecordLine>{
            Spending{row.node(), date, counter->column, carriedOver(was, *counter).battle, figure, note}};
    }
    if (figure < 0) {
        return failIn(field, tr("Give the number without a sign, and choose Loss beside it."));
    }
    const auto& kind = std::get<StrengthChange>(blank);
    StrengthChange change = carriedOver(was, kind);
    change.divided = change.divided && change.kind == kind.kind;
    std::tie(change.node, change.date, change.note) = std::tuple(row.node(), date, note);
    change.men = figure * kind.men;
    change.kind = kind.kind;
    // L4: only a loss that is entered now is split.
    const std::vector<StrengthChange> entries =
        was == nullptr && kind.men < 0 ? lossEntries(opened().rules, change, {{kind.kind, figure}})
                                       : std::vector{change};
    return std::vector<RecordLine>(entries.begin(), entries.end());
}

Outcome<std::vector<RecordLine>> RecordDialog::linesIn(const Row& row, const RecordLine* was,
                                                       QStringList& notices) {
    const auto* change = std::get_if<FieldChange>(was);
    const auto* departure = std::get_if<Departure>(was);
    const auto* spending = std::get_if<Spending>(was);
    const bool isRefill = spending != nullptr && spending->refills;
    const bool lacksFigure =
        change == nullptr && departure == nullptr && !isRefill && meansNothing(row.text(FigureField));
    if (lacksFigure && was == nullptr && !meansNothing(row.text(DetailsField))) {
        return failIn(row.fields[FigureField],
                      tr("This line has no figure. Give one, or clear its details."));
    }
    if (lacksFigure || row.isRemoved()) {
        return {};
    }
    MUSTER_LET(date, from(row.date, row.date->date()));
    if (isRefill) {
        Spending is = *spending;
        is.date = date;
        return std::vector<RecordLine>{is};
    }
    const QVariant chosen = row.fields[DetailsField]->property("currentData");
    if (const ColumnEntry* entry = change != nullptr ? change->as<ColumnEntry>() : nullptr) {
        MUSTER_LET(is, from(row.fields[DetailsField],
                            parseColumnEntry(opened(), opened().roster.at(change->node),
                                             *opened().records<OwnColumn>().find(entry->column),
                                             {{}, row.text(DetailsField), entry->adds}, notices)));
        return std::vector<RecordLine>{FieldChange{change->node, date, is, change->turn}};
    }
    if (change != nullptr) {
        FieldChange is{change->node, date, Commander{tidied(row.text(DetailsField))}, change->turn};
        if (const auto* place = change->as<Placement>()) {
            is.value = Placement{NodeId{chosen.toInt()}, place->position};
        }
        const bool isSameOfficer = change->officer() != noOfficer &&
                                   officerOf(opened(), change->officer()).name == is.as<Commander>()->name;
        return std::vector<RecordLine>{isSameOfficer && date == change->date ? *change : is};
    }
    if (departure != nullptr) {
        MUSTER_LET(men, from(row.fields[FigureField], optionalMen(row.text(FigureField))));
        return std::vector<RecordLine>{Departure{
            departure->node, date, departure->way,
            departure->way == Departure::Way::Plain ? tidied(row.text(DetailsField)) : departure->reason,
            chosen.isValid() ? NodeId{chosen.toInt()} : departure->into, men}};
    }
    return figuresIn(row, date, was, notices);
}

Outcome<> RecordDialog::submit() {
    std::vector<Amendment> amendments;
    QStringList notices;
    for (std::size_t i = 0; i < rows().size(); ++i) {
        const RecordLine* was = i < stored_.size() ? &stored_[i] : nullptr;
        MUSTER_LET(lines, linesIn(rows()[i], was, notices));
        if (was == nullptr) {
            for (const RecordLine& line : lines) {
                amendments.push_back({.is = line});
            }
        } else if (lines != std::vector{*was}) {
            amendments.push_back({*was, lines.empty() ? std::nullopt : std::optional(lines.front())});
        }
    }
    MUSTER_TRY(workspace().apply(formatted(tr("change to the record of %1"), troopsName()),
                                 [&](Campaign& campaign) -> Outcome<> {
                                     MUSTER_TRY(checkSameTroops(campaign));
                                     return asOutcome(amendRecord(campaign, troops(), amendments));
                                 }));
    if (!notices.isEmpty()) {
        emit workspace().notice(notices.join(' '));
    }
    return {};
}

} // namespace muster
