#include "ui/help/manual_pages.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace muster {
namespace {

QStringList manualFiles() {
    QStringList files;
    for (const char* name : {"first-campaign", "window", "roster", "scores", "losses", "columns", "players",
                             "battles", "officers", "journal", "reports", "printing", "spreadsheets",
                             "computer-game", "house-rules", "ending", "backups", "installing"}) {
        files << "manual/" + QString(name) + ".md";
    }
    for (const char* name : {"rules", "rulesets", "importing", "command-line", "file-format"}) {
        files << "reference/" + QString(name) + ".md";
    }
    return files << "changelog.md";
}

/// The page, cut before each of its headings, with the heading as each part's first line.
QStringList sectionsOfPage(const QString& page) {
    static const QRegularExpression heading("^# |\\n##+ ");
    QFile file(":/manual/" + page);
    return file.open(QIODevice::ReadOnly | QIODevice::Text)
               ? QString::fromUtf8(file.readAll()).split(heading, Qt::SkipEmptyParts)
               : QStringList{page};
}

QString headingOfSection(const QString& section) {
    return section.section('\n', 0, 0).remove('`');
}

} // namespace

QString anchorOfHeading(const QString& heading) {
    return heading.toLower().replace(' ', '-').removeIf(
        [](QChar letter) { return !letter.isLetterOrNumber() && letter != '-'; });
}

QList<ManualPlace> manualContents() {
    QList<ManualPlace> contents;
    for (const QString& page : manualFiles()) {
        contents << ManualPlace{page, headingOfSection(sectionsOfPage(page).front())};
    }
    return contents;
}

QList<ManualPlace> searchManual(const QStringList& words) {
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QList<ManualPlace> byHeading;
    QList<ManualPlace> byText;
    for (const ManualPlace& page : manualContents()) {
        for (const QString& section : sectionsOfPage(page.address)) {
            const QString heading = headingOfSection(section);
            if (holdsAll(section)) {
                (holdsAll(heading) ? byHeading : byText)
                    << ManualPlace{page.address + '#' + anchorOfHeading(heading),
                                   heading == page.title ? heading : page.title + ": " + heading};
            }
        }
    }
    return byHeading + byText;
}

} // namespace muster
