#include "core/campaign/campaign_edits.h"
#include "tests/ui/paper/printed.h"
#include "ui/paper/page_types.h"

namespace muster::test {
namespace {

QStringList linesOfEveryPageWith(const Campaign& campaign, const char* pattern) {
    QStringList words;
    for (const paper::PageType& type : paper::pageTypes()) {
        if (type.suits(campaign)) {
            const paper::Booklet booklet = bookletOf(campaign, {type.kind});
            EXPECT_EQ(typeFaults(booklet), QStringList());
            for (const paper::Drawing& page : booklet.pages) {
                words << wordsOn(page);
            }
        }
    }
    return words.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

TEST(PagesOfAGame, NoneSpeaksOfWhatIsTurnedOff) {
    for (const auto& [feature, pattern] :
         {std::pair{Feature::Tabletop, R"(\b(UE|efficiency|battle|roll|die|rally|odds|elites)\b)"},
          std::pair{Feature::Quality, R"(\b(quality|points?|scores?|upgrade|promot\w+|regular)\b)"}}) {
        Campaign campaign = skirmishClosed();
        EXPECT_GT(linesOfEveryPageWith(campaign, pattern).size(), 10);
        must(setFeature(campaign, feature, false));
        EXPECT_EQ(linesOfEveryPageWith(campaign, pattern).join('\n'), "");
    }
}

TEST(PagesOfAGame, WithNoRulesInUseThereIsNoReferenceButStillAPack) {
    Campaign campaign = skirmishClosed();
    must(setFeature(campaign, Feature::Tabletop, false));
    must(setFeature(campaign, Feature::Quality, false));
    EXPECT_EQ(linesOfEveryPageWith(campaign, "Rules reference"), QStringList());
    EXPECT_THAT(printed(campaign, {paper::PageKind::Pack}).join(""), says("Grey labels"));
    EXPECT_EQ(messageOf(paper::layOut(paper::viewsFor(campaign, {}), {paper::PageKind::Reference})),
              "There are no rules to put on a reference page.");
}

} // namespace
} // namespace muster::test
