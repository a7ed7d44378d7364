#pragma once

#include "ui/common/place.h"
#include "ui/common/workspace.h"

#include <QWidget>

#include <memory>

class QLabel;
class QSplitter;

namespace muster {

class ActionRegistry;
class BattleCommands;
class FileCommands;
class FileGuard;
class HeaderBand;
class MessageBar;
class RollOffer;
class ScreenStack;
class UnitPanel;

/// All that the window shows one reader of an open campaign: its header, its screens and the side panel.
class CampaignPage : public QWidget {
    Q_OBJECT

public:
    /// What outlasts a change of reader. It holds nothing that is shown.
    struct Bearings {
        int tab = 0;
        BattleId battle = noBattle;
        bool showsTableScreen = false;
        std::vector<RollInQuestion> rollsInQuestion;
        SeenDice seenDice;
    };

    /// The document, the guard and the registry must outlive it.
    CampaignPage(Document& document, Audience reader, FileGuard& guard, ActionRegistry& actions);
    ~CampaignPage() override;

    Workspace& workspace() { return workspace_; }
    FileCommands& files() const { return *files_; }

    const ScreenStack& screens() const { return *screens_; }
    void goTo(const Place& place);
    /// In small print, whenever there is no message.
    void showStatus(const QString& status);
    Bearings bearings() const;
    void takeBearings(const Bearings& bearings);

signals:
    void readerChosen(muster::Audience reader);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeEditActions();
    void makeEveningActions();
    void arrange();
    void restoreLayout();
    void refresh();
    void nameSteps();
    void report(const Applied& applied);
    void showNotice(const QString& notice);
    void followScreen();
    void visitPanel();
    void fitPanel();

    Workspace workspace_;
    ActionRegistry& actions_;
    FileCommands* files_;
    std::unique_ptr<BattleCommands> battles_;
    UnitPanel* panel_;
    QSplitter* splitter_;
    MessageBar* messages_;
    QLabel* status_;
    FileGuard* guard_;
    RollOffer* rollOffer_;
    HeaderBand* header_ = nullptr;
    ScreenStack* screens_ = nullptr;
    /// Each size of text has its own width of the side panel.
    QString panelKey_;
    /// The side panel was folded away for want of room, and not by the GM.
    bool panelCrowdedOut_ = false;
    /// Of the edit just stored, so that a notice about that edit does not hide it.
    QString qualityNews_;
};

} // namespace muster
