#include "ui/exchange/column_choices.h"

#include "core/exchange/importing/layout_guess.h"
#include "core/exchange/importing/own_layout.h"
#include "ui/common/plain_text.h"
#include "ui/exchange/exchange_inputs.h"

#include <QCheckBox>
#include <QGridLayout>

namespace muster {
namespace {

QString firstValue(const Sheet& sheet, const Layout& layout, int column) {
    const std::size_t end = std::min(sheet.rows.size(), layout.firstRow + 100);
    for (std::size_t row = layout.firstRow; row < end; ++row) {
        if (const QString cell = sheet.rows[row].cells.value(column); !isBlank(cell)) {
            return cell.simplified();
        }
    }
    return {};
}

std::vector<ColumnUse> meaningsOffered(const Layout& layout, const Campaign& campaign) {
    const std::vector<NamedColumn> named = namedColumnsOf(campaign);
    std::vector<ColumnUse> meanings;
    for (const Field field : fieldsOf(layout.kind)) {
        if (field < Field::LossKind || field > Field::Left) {
            if (isUsedIn(field, campaign) || layout.has(field)) {
                meanings.push_back({field});
            }
        }
        for (const NamedColumn& each : named) {
            if (each.field == field) {
                meanings.push_back({.field = field, .which = each.name});
            }
        }
    }
    return meanings;
}

} // namespace

ColumnChoices::ColumnChoices(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Columns"));
}

void ColumnChoices::setColumns(const Sheet& sheet, const Layout& layout, const Campaign& campaign) {
    layout_ = layout;
    meanings_ = meaningsOffered(layout, campaign);
    choices_.clear();
    reasons_.clear();
    gmOnly_.clear();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->addWidget(headingLabel(tr("Column")), 0, 0);
    grid->addWidget(headingLabel(tr("Read as")), 0, 1);
    const int labelWidth = fontMetrics().averageCharWidth() * 18;
    for (int column = 0; column < layout.headings.size(); ++column) {
        const QString name = layout.columnName(column);
        const QString example = firstValue(sheet, layout, column);
        const QString text = layout.headings[column].isEmpty() && !example.isEmpty()
                                 ? formatted("%1: %2", name, example)
                                 : name;
        QLabel* label = plainLabel(fontMetrics().elidedText(text, Qt::ElideRight, labelWidth));
        label->setToolTip(plainToolTip(formatted("%1: %2", name, example.left(200))));
        auto* choice = new SteadyComboBox;
        choice->setObjectName("column" + columnLetters(column));
        choice->setAccessibleName(formatted(tr("Read %1 as"), name));
        choice->setPlaceholderText(tr("(choose)"));
        choice->addItem(tr("(not used)"));
        for (const ColumnUse& meaning : meanings_) {
            choice->addItem(meaning.label());
        }
        connect(choice, &QComboBox::currentIndexChanged, this, [=, this](int index) {
            if (index > 0) {
                layout_.assign(column, meanings_[index - 1].field, meanings_[index - 1].which);
            } else {
                layout_.assign(column, std::nullopt);
            }
            showMeanings();
            emit changed();
        });
        QCheckBox* gmOnly = gmOnly_.emplace_back(new QCheckBox(tr("For the GM alone")));
        gmOnly->setObjectName("gmOnly" + columnLetters(column));
        gmOnly->setAccessibleName(formatted(tr("%1 is for the GM alone"), name));
        gmOnly->setChecked(true);
        connect(gmOnly, &QCheckBox::toggled, this, &ColumnChoices::changed);
        const int row = 3 * column + 1;
        grid->addWidget(label, row, 0);
        grid->addWidget(choice, row, 1);
        grid->addWidget(gmOnly, row + 1, 1);
        grid->addWidget(reasons_.emplace_back(hintLabel()), row + 2, 0, 1, 2);
        gmOnly->hide();
        reasons_.back()->hide();
        choices_.push_back(choice);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(fontMetrics().height());
    showMeanings();
    setWidget(page);
    // They are made after the dialog's buttons, but come before them.
    QWidget* previous = this;
    for (std::size_t column = 0; column < choices_.size(); ++column) {
        setTabOrder(previous, choices_[column]);
        setTabOrder(choices_[column], gmOnly_[column]);
        previous = gmOnly_[column];
    }
}

void ColumnChoices::showAccount(const ImportPlan& plan) {
    const std::vector<ColumnAccount>& account = plan.account.columns;
    // An exported roster says for itself who may see its columns.
    const bool isDefined = layout_.headings.contains(definitionsHeading);
    for (std::size_t column = 0; column < std::min(account.size(), reasons_.size()); ++column) {
        reasons_[column]->setText(account[column].text);
        reasons_[column]->setVisible(!account[column].field || account[column].field == Field::Own);
        const auto own = plan.ownColumns.find(static_cast<int>(column));
        gmOnly_[column]->setVisible(!isDefined && own != plan.ownColumns.end() &&
                                    plan.addedColumns.contains(toQt(own->second.name)));
    }
}

std::set<int> ColumnChoices::forSide() const {
    std::set<int> columns;
    for (std::size_t column = 0; column < gmOnly_.size(); ++column) {
        if (!gmOnly_[column]->isChecked()) {
            columns.insert(static_cast<int>(column));
        }
    }
    return columns;
}

void ColumnChoices::setKept(const Sheet& sheet, const Campaign& campaign, bool keep) {
    std::erase_if(layout_.uses, [](const ColumnUse& use) { return use.field == Field::Own; });
    const std::vector<OwnColumn> known = LayoutHints().forCampaign(campaign).ownColumns;
    claimOwnColumns(layout_, sheet, known);
    keepUnusedColumns(layout_, sheet, known, keep);
    showMeanings();
    emit changed();
}

void ColumnChoices::goTo(int column) {
    ensureWidgetVisible(choices_.at(column));
}

void ColumnChoices::showMeanings() {
    for (std::size_t column = 0; column < choices_.size(); ++column) {
        const QSignalBlocker quiet(choices_[column]);
        const ColumnUse* use = layout_.useOf(static_cast<int>(column));
        const auto offered = std::ranges::find_if(meanings_, [&](const ColumnUse& meaning) {
            return use != nullptr && meaning.field == use->field && meaning.which == use->which;
        });
        const int unread = layout_.questions.contains(static_cast<int>(column)) ? -1 : 0;
        choices_[column]->setCurrentIndex(
            offered != meanings_.end() ? static_cast<int>(offered - meanings_.begin()) + 1 : unread);
    }
}

} // namespace muster
