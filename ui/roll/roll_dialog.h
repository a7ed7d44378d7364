#pragma once

#include "ui/common/workspace.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace muster {

class Badge;

class MessageBar;
class RollEditor;

/// Rolls checks and fights, one line each: it stays open beside the main window.
///
/// All that it shows is worked out by `refresh`, from the campaign, the side that is chosen, the typed line
/// and `browsed_`. A roll is made only if it is still the one that the cards showed. With one side chosen,
/// no word of it names a unit that the side may not know.
class RollDialog : public QDialog {
    Q_OBJECT

public:
    RollDialog(Workspace& workspace, QWidget* parent);

    /// Shows the dialog, ready for a line to be typed.
    void bringUp();
    /// Shows it with the line begun for this roll by these units.
    void bringUp(EventKind kind, const std::vector<NodeId>& units);

    /// Shows it with that unit put on a card. See RollEditor::pick.
    void pick(const QString& number, bool joins);

    void reject() override;
    /// Casualties that were typed after a roll are not lost when the GM goes on without Enter. False if they
    /// were refused.
    bool recordLateCasualties();

signals:
    /// It is about to be shown, and may be given its place.
    void opening();
    /// The numbers of the units that are about to roll.
    void cardsChanged(const QStringList& numbers);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    /// Escape first empties the line.
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Typed {
        LogEntry last; ///< the last line that the roll logged
        int first = 0;
        QString text;
    };

    QLayout* makeButtons();
    void showLatest();
    const Typed* typedAs(const LogEntry& last) const;
    QString textOfLastRoll(const Campaign& campaign, const Battle& battle) const;
    void putBackUndoneLine(const Applied& applied);
    void closeWithItsBattle(const Applied& applied);
    void emptyLine();
    void refresh();
    void updateButtons();
    void stepThroughLog(int by);
    void mend(bool strike);
    void go();
    void askBeforeBringingOn();
    void roll();
    /// Where the last roll of the battle on show begins in its log, if the reader may take it back.
    std::optional<int> lastRoll() const;
    void takeBack();
    void putBack();

    Workspace& workspace_;
    RollEditor* editor_;
    QLabel* move_;
    Badge* audience_;

    MessageBar* messages_;
    QPushButton* go_;
    QAction* nextMove_ = nullptr;
    QAction* rally_ = nullptr;
    QAction* undo_ = nullptr;
    std::vector<Typed> typed_;
    /// The line of the log that Up has reached. Any change forgets it.
    std::optional<int> browsed_;
};

} // namespace muster
