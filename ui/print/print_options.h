#pragma once

#include "ui/common/workspace.h"
#include "ui/print/print_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace muster {

/// The one last printed on, or else the usual one where the GM lives.
paper::Paper rememberedPaper();

class DateField;
class RosterChecklist;
class SheetChoices;

/// The Print dialog's choices. It shows only those that bear on the kind of page chosen.
class PrintOptions : public QWidget {
    Q_OBJECT

public:
    /// For any reader but the GM, the pages are his alone.
    explicit PrintOptions(const Workspace& workspace, QWidget* parent = nullptr);

    /// Adds rows that are shown only while the pages hold a roster sheet.
    void addForRosterSheets(SheetChoices* choices);

    /// Lists the campaign's sides, battles and units afresh, and keeps the choices made.
    void reload();

    void selectKind(paper::PageKind kind);
    void selectReader(Audience reader);
    void selectBattle(BattleId battle);
    void selectPaper(paper::Paper paper);

    paper::PageKind kind() const;
    paper::Readers readers() const;
    /// What the pages need of a printer, so that no leaf holds two sides, or anything behind labels.
    Sidedness sidedness() const;
    /// Fails if a date cannot be read.
    Outcome<paper::Plan> plan() const;
    /// Such as "Valley 1862 - Confederate - Roster".
    QString description() const;

    /// Makes the paper, the label size and the tick boxes the next dialog's defaults.
    void remember() const;

signals:
    void changed();
    /// A date is being typed, and may not be whole yet.
    void typing();

private:
    bool offersBlankBacks() const;
    bool offersPastDay() const;
    void fillChoices();
    void listUnits();
    void showRelevantRows();

    const Workspace& workspace_;
    const Campaign& campaign_;
    QFormLayout* form_;
    QComboBox* kind_;
    QComboBox* readers_;
    QCheckBox* noQuality_;
    QComboBox* scope_;
    RosterChecklist* units_;
    DateField* first_;
    DateField* last_;
    DateField* evening_;
    DateField* since_;
    DateField* stood_;
    QLabel* corrections_;
    QComboBox* labels_;
    QCheckBox* large_;
    QCheckBox* numbersOnly_;
    QComboBox* paper_;
    QCheckBox* twoSided_;
    SheetChoices* forRosterSheets_ = nullptr;
    std::vector<NodeId> listed_; ///< the units in the checklist
};

} // namespace muster
