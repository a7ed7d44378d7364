#include "tests/support/window_test.h"

#include "ui/shell/campaign_files.h"
#include "ui/today/today_screen.h"

#include <QSettings>

namespace muster::test {

void WindowTest::SetUp() {
    QSettings().clear();
    setCampaignFolder(folder_.path("Kampagnen für Muster"));
    start();
}

void WindowTest::TearDown() {
    window_.reset();
    settle();
}

void WindowTest::start() {
    window_ = std::make_unique<MainWindow>();
    window_->setWindowState(Qt::WindowNoState);
    window_->resize(1366, 740);
    activate(window_.get());
}

void WindowTest::leaveToday() const {
    settle();
    testModels(window_.get());
    if (const auto* today = window_->findChild<TodayScreen*>(); today != nullptr && today->isVisible()) {
        press("Ctrl+1");
    }
}

void WindowTest::openSample(const QString& name) {
    ASSERT_TRUE(window_->openSample(name));
    leaveToday();
}

void WindowTest::open(const Campaign& campaign) {
    ASSERT_TRUE(window_->openFile(folder_.create(campaign)->path()));
    leaveToday();
}

void WindowTest::restart() {
    window_->close();
    window_.reset();
    start();
    window_->reopenLast();
    leaveToday();
}

Campaign WindowTest::stored() const {
    return must(Document::open(window_->document()->path()))->campaign();
}

void WindowTest::goTo(const QString& name) const {
    press("Ctrl+F");
    type(name + '\n');
    pressEach({"Ctrl+F", "Escape"});
}

QComboBox* WindowTest::readerList() const {
    const auto lists = window().findChildren<QComboBox*>();
    return *std::ranges::find(lists, QString("Shown to"), &QWidget::accessibleName);
}

void WindowTest::showTo(const QString& reader) const {
    const int row = readerList()->findText(reader);
    ASSERT_GE(row, 0) << qPrintable(reader);
    emit readerList()->activated(row);
    settle();
    testModels(&window());
}

QString activeText() {
    return visibleText(QApplication::activeWindow());
}

void pressEach(const QStringList& keys) {
    for (const QString& key : keys) {
        press(key);
        if (QWidget* window = QApplication::activeWindow()) {
            testModels(window);
        }
    }
}

} // namespace muster::test
