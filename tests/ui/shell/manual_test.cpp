#include "tests/support/window_test.h"
#include "ui/help/manual_pages.h"
#include "ui/help/manual_window.h"
#include "ui/shell/screens.h"

#include <QDirIterator>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

namespace muster::test {
namespace {

QString manualText(const QString& page) {
    return QString::fromUtf8(bytesOf(":/manual/" + page));
}

/// Whether a link on a page leads to a file of the manual, and to any heading that it names.
bool leadsSomewhere(const QString& page, const QUrl& link) {
    const QString target = QUrl('/' + page).resolved(link).path().mid(1);
    if (!QFile::exists(":/manual/" + target)) {
        return false;
    }
    return !link.hasFragment() ||
           std::ranges::any_of(manualText(target).split('\n'), [&](const QString& line) {
               return line.startsWith('#') && anchorOfHeading(line.section(' ', 1)) == link.fragment();
           });
}

class Manual : public WindowTest {
protected:
    static QTextBrowser& reader() { return *child<QTextBrowser>(shown<ManualWindow>()); }

    static QString titleAtF1() {
        press("F1");
        QString title = reader().document()->firstBlock().text();
        press("Escape");
        return title;
    }
};

TEST_F(Manual, F1OpensThePageOfTheScreenInView) {
    EXPECT_EQ(titleAtF1(), "A first campaign");
    openSample("kernstown-1862");
    QStringList titles;
    for (std::size_t tab = 0; tab < screenTypes().size(); ++tab) {
        titles << titleAtF1();
        press("Ctrl+Tab");
    }
    EXPECT_THAT(titles,
                testing::IsSupersetOf<QString>({"The roster", "Daily scores", "Battles", "Officers"}));
}

TEST_F(Manual, F1InADialogOpensItsPageAndLeavesTheDialogOpen) {
    openSample("valley-1862");
    for (const auto& [key, title] :
         std::vector<std::pair<QString, QString>>{{"Ctrl+R", "Battles"},
                                                  {"Ctrl+P", "Printing"},
                                                  {"F6", "Daily scores"},
                                                  {"Ctrl+Shift+R", "Changing the rules"}}) {
        press(key);
        QWidget* dialog = QApplication::activeWindow();
        EXPECT_EQ(titleAtF1(), title);
        ASSERT_TRUE(dialog->isVisible());
        activate(dialog);
        press("Escape");
        activate(&window());
    }
}

TEST_F(Manual, ALinkToAHeadingScrollsToItAndMarksItsPageInTheContents) {
    press("F1");
    shown<ManualWindow>()->turnTo("reference/rules.md#officers");
    settle();
    EXPECT_EQ(reader().textCursor().block().text(), "Officers");
    EXPECT_EQ(child<QListWidget>(shown<ManualWindow>())->currentItem()->text(), "The rules");
    EXPECT_THAT(reader().cursorRect().top(), testing::AllOf(testing::Ge(0), testing::Le(60)));
}

TEST_F(Manual, TheSearchCoversEveryPage) {
    press("F1");
    press("Ctrl+F");
    type("file DAMAGED\n");
    EXPECT_EQ(reader().textCursor().block().text(), "If the file is damaged");
    EXPECT_FALSE(reader().extraSelections().isEmpty());
    type(" xylophone\n");
    EXPECT_EQ(child<QListWidget>(shown<ManualWindow>())->item(0)->text(), "No page has all those words.");
}

TEST_F(Manual, ItLeavesOutThePagesForProgrammers) {
    press("F1");
    const auto* contents = child<QListWidget>(shown<ManualWindow>());
    EXPECT_EQ(contents->findItems("The rules", Qt::MatchExactly).size(), 1);
    EXPECT_TRUE(contents->findItems("Architecture|Performance", Qt::MatchRegularExpression).isEmpty());
}

TEST_F(Manual, EveryLinkPictureAndScreenLeadsSomewhere) {
    const QRegularExpression link(R"(\]\(([^):]+)\))");
    QStringList listed;
    for (const ManualPlace& place : manualContents()) {
        listed << place.address;
    }
    for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();) {
        const QString page = QDir(":/manual").relativeFilePath(pages.next());
        EXPECT_TRUE(listed.removeOne(page)) << page.toStdString();
        for (const QRegularExpressionMatch& match : link.globalMatch(manualText(page))) {
            EXPECT_TRUE(leadsSomewhere(page, QUrl(match.captured(1))))
                << page.toStdString() << ": " << match.captured(1).toStdString();
        }
    }
    EXPECT_EQ(listed, QStringList());
    for (const ScreenType& screen : screenTypes()) {
        EXPECT_TRUE(leadsSomewhere("manual/", QUrl(screen.manualPage))) << screen.manualPage;
    }
}

} // namespace
} // namespace muster::test
