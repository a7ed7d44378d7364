#pragma once

#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/evening.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "tests/support/campaigns.h"
#include "tests/support/program.h"
#include "ui/paper/output.h"

#include <QRegularExpression>

// Printing, and reading the result back with Poppler as any PDF reader would.
namespace muster::test {

/// Each page's lines, with runs of spaces made one.
inline QStringList readPdf(const QString& path) {
    const Finished run = runProgram("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"});
    if (run.exitCode != 0 || !run.err.isEmpty()) {
        throw std::runtime_error("not a sound PDF: " + run.err.toStdString());
    }
    QStringList pages = QString(run.out).replace(QRegularExpression(" +"), " ").split('\f');
    pages.removeLast();
    return pages;
}

inline paper::Booklet bookletOf(const Campaign& campaign, const paper::Plan& plan = {},
                                const paper::Readers& readers = {}) {
    return must(paper::layOut(campaign, readers, plan));
}

inline QStringList printed(const Campaign& campaign, const paper::Plan& plan = {},
                           const paper::Readers& readers = {}) {
    const Folder folder;
    must(paper::writePdf(bookletOf(campaign, plan, readers), folder.path("out.pdf")));
    return readPdf(folder.path("out.pdf"));
}

/// Two units a side and their detachments, with the two scores of 17 January 1862 still open.
inline Campaign skirmish() {
    Campaign campaign = emptyCampaign();
    addFormation(campaign, "Grey", "Valley District");
    addUnit(campaign, "Valley District", "Ashby's Cavalry", {3, 290, "cavalry"});
    addDetachment(campaign, "Ashby's Cavalry", "Winfield's Detachment", 136);
    addUnit(campaign, "Valley District", "Chew's Battery", {2, 40, "artillery"});
    addFormation(campaign, "Blue", "Lander's Division");
    addUnit(campaign, "Lander's Division", "3rd Maryland", {0, 400});
    addDetachment(campaign, "3rd Maryland", "Shearer's Detachment", 246);
    addDetachment(campaign, "3rd Maryland", "Company A", 78);
    addUnit(campaign, "Lander's Division", "8th Ohio", {4, 600});
    must(runEvening(campaign, {january(16)}));
    score(campaign, "Winfield's Detachment", january(17), "1.3", "Taylor's Ford Road");
    score(campaign, "Shearer's Detachment", january(17), "-1.3", "Taylor's Ford Road");
    return campaign;
}

inline Campaign skirmishClosed() {
    Campaign campaign = skirmish();
    must(runEvening(campaign, {january(17)}));
    return campaign;
}

inline QStringList wordsOn(const paper::Drawing& page) {
    QStringList words;
    for (const paper::Drawing::Words& item : page.words) {
        words << item.text;
    }
    return words;
}

/// What is wrong with the pages' type: any that is off the printable area, or on top of other type.
inline QStringList typeFaults(const paper::Booklet& booklet) {
    const QRectF printable = QRectF(booklet.paper.rectPoints()).adjusted(35, 28, -35, -28);
    QStringList faults;
    for (const paper::Drawing& page : booklet.pages) {
        std::vector<QRectF> boxes;
        for (const auto& [anchor, text, style, align] : page.words) {
            const double width = paper::widthOf(text, style);
            const double shift = align == paper::Align::Left     ? 0
                                 : align == paper::Align::Centre ? width / 2
                                                                 : width;
            const QRectF box(anchor.x() - shift, anchor.y() - style.size * 0.75, width, style.size * 0.95);
            if (!printable.contains(box) ||
                std::ranges::any_of(boxes, [&](const QRectF& other) { return other.intersects(box); })) {
                faults << text;
            }
            boxes.push_back(box);
        }
    }
    return faults;
}

} // namespace muster::test
