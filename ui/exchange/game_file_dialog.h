#pragma once

#include "core/game/game_update.h"
#include "core/store/document.h"
#include "ui/common/form_dialog.h"

class QComboBox;
class QTreeWidget;

namespace muster {

class BackgroundJob;
class EncodingField;
class PathField;
class ScaleField;
class SideChoice;

/// Writes the campaign's figures into a computer game's unit file. The campaign then remembers the file
/// and the choices, which are changed or forgotten here too.
class GameFileDialog : public FormDialog {
    Q_OBJECT

public:
    GameFileDialog(Document& document, QWidget* parent);

signals:
    /// "Wrote units.csv: 3 cells changed, in the 29 rows that matched a unit."
    void updated(const QString& summary);

protected:
    Outcome<> submit() override;

private:
    QComboBox* addHeadingChoice(const QString& name);
    void readHeadings();
    Outcome<GameFile> chosenFile() const;
    void preview();
    void showUpdate(const Roster& roster, const GameFileUpdate& update);
    QLayout* makeKnownRow();
    void listKnownFiles();
    void recall();
    void forget();

    Document& document_;
    std::vector<GameFile> files_;
    QComboBox* known_;
    QPushButton* forget_;
    PathField* source_;
    PathField* target_;
    SideChoice* side_;
    ScaleField* scale_;
    ScaleField* ratingScale_;
    ScaleField* styleScale_;
    EncodingField* encoding_;
    QLabel* summary_;
    QTreeWidget* changes_;
    BackgroundJob* job_;
    Outcome<QStringList> headings_;
    /// The key's, then one for each GameField.
    std::vector<QComboBox*> choices_;
    /// For each choice, the headings to select if the file has them, the first for preference.
    std::vector<QStringList> wanted_;
    bool recalling_ = false;
};

} // namespace muster
