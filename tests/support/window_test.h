#pragma once

#include "tests/support/campaigns.h"
#include "tests/support/widgets.h"
#include "ui/shell/main_window.h"

#include <QComboBox>

namespace muster::test {

/// The real window on a real file, in a folder of its own.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// These three turn to the roster, if the campaign opens on Today.
    void openSample(const QString& name);
    void open(const Campaign& campaign);
    /// Closes the window, and starts another, which finds the campaign by itself.
    void restart();

    MainWindow& window() const { return *window_; }
    const Folder& folder() const { return folder_; }
    const Campaign& campaign() const { return window_->document()->campaign(); }
    /// What another program would now read from the file.
    Campaign stored() const;
    Standing standingOf(const QString& name) const { return standing(stored(), name); }
    const Node& node(const QString& name) const { return campaign().roster.at(idOf(campaign(), name)); }
    QString text() const { return visibleText(window_.get()); }

    /// Selects a line of the roster or the grid by finding it, and then shows everything again.
    void goTo(const QString& name) const;
    /// Chooses a reader in the list at the top, by the name that it shows.
    void showTo(const QString& reader) const;
    QComboBox* readerList() const;

private:
    void start();
    void leaveToday() const;

    Folder folder_;
    std::unique_ptr<MainWindow> window_;
};

/// The visible labels of whichever window has the keyboard.
QString activeText();

void pressEach(const QStringList& keys);

} // namespace muster::test
