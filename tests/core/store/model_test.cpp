#include "core/campaign/strength/reconciliation.h"
#include "core/store/undo_history.h"
#include "tests/core/store/files.h"
#include "tests/core/store/random_edits.h"

#include <deque>
#include <random>

namespace muster::test {
namespace {

/// A unit's points, pending points and quality, by the manual, from plain lists.
Standing plainStanding(const Records& records, const Node& unit) {
    const Ruleset& rules = records.of<Ruleset>().front();
    const auto closedThrough = records.of<Settings>().front().closedThrough;
    std::set<NodeId> own{unit.id};
    for (const Node& node : records.of<Node>()) {
        own.insert(node.parent == unit.id ? node.id : unit.id);
    }
    std::map<Date, Points> days;
    for (const Score& score : records.of<Score>()) {
        if (own.contains(score.node)) {
            days[score.date + (score.time > rules.upgradeTime ? 1 : 0)] +=
                rules.flooring == Flooring::Action ? std::max(score.points, Points()) : score.points;
        }
    }
    Standing plain{.experience = {rules.level(unit.startingQuality).threshold, unit.startingQuality}};
    for (const auto& [day, sum] : days) {
        (day <= closedThrough ? plain.experience.points : plain.pending) += std::max(sum, Points());
        plain.experience.engaged = plain.experience.engaged || day <= closedThrough;
    }
    for (int level = 0; plain.experience.engaged && level < std::ssize(rules.levels); ++level) {
        if (plain.experience.points >= rules.levels[level].threshold) {
            plain.experience.quality = {level};
        }
    }
    return plain;
}

/// Two documents on one file, against a list of every state that the campaign has been in.
class Model : public testing::TestWithParam<std::uint32_t> {
protected:
    struct Window {
        std::unique_ptr<Document> document;
        Campaign followed; ///< made only from the changes that the document announced
    };

    void reopen(Window& window) const {
        window.document = must(Document::open(path));
        window.followed = window.document->campaign();
        QObject::connect(window.document.get(), &Document::changed,
                         [&window](const Change& change) { applyChange(window.followed, change); });
    }

    void push(Records records) {
        if (records != states[now]) {
            states.resize(now + 1);
            states.push_back(std::move(records));
            if (states.size() > mostUndoSteps + 1) {
                states.pop_front();
            }
            now = states.size() - 1;
            ++edits;
        }
    }

    void edit(Document& document) {
        const auto seed = static_cast<std::uint32_t>(random());
        Campaign plain;
        applyChange(plain, {.after = states[now]});
        const Campaign before = plain;
        const Status expected = randomEdit(plain, seed);
        noteStrengthCorrections(before, plain);
        const auto applied =
            document.apply("edit", [&](Campaign& campaign) { return randomEdit(campaign, seed); });
        ASSERT_EQ(messageOf(applied), messageOf(expected));
        if (expected) {
            push(recordsOf(plain));
        }
    }

    void act(Window& window) {
        Document& document = *window.document;
        const auto choice = random() % 100;
        if (choice < 70) {
            edit(document);
        } else if (choice < 85) {
            for (auto steps = 1 + random() % 2; steps > 0; --steps) {
                ASSERT_EQ(document.undo().has_value(), now > 0);
                now -= now > 0 ? 1 : 0;
            }
        } else if (choice < 96) {
            ASSERT_EQ(document.redo().has_value(), now + 1 < states.size());
            now += now + 1 < states.size() ? 1 : 0;
        } else {
            reopen(window);
        }
    }

    void compare(const Window& window) const {
        const Campaign& campaign = window.document->campaign();
        const Records& expected = states[now];
        ASSERT_TRUE(recordsOf(campaign) == expected);
        ASSERT_TRUE(window.followed == campaign);
        ASSERT_EQ(window.document->undoName().isEmpty(), now == 0);
        ASSERT_EQ(window.document->redoName().isEmpty(), now + 1 == states.size());
        for (const Node& node : expected.of<Node>()) {
            if (node.kind == NodeKind::Unit) {
                const Standing plain = plainStanding(expected, node);
                const Standing actual = standingOf(campaign, node.id);
                ASSERT_EQ(std::pair(actual.experience, actual.pending),
                          std::pair(plain.experience, plain.pending));
            }
        }
    }

    QTemporaryDir folder = folderInMemory();
    QString path = must(Document::create(folder.filePath("campaign.muster"), emptyCampaign()))->path();
    std::mt19937 random{GetParam()};
    std::deque<Records> states{recordsOf(emptyCampaign())};
    std::size_t now = 0;
    int edits = 0;
};

TEST_P(Model, RandomEditsUndosRedosAndReopeningsAgreeWithAPlainRecomputation) {
    std::array<Window, 2> windows;
    for (Window& window : windows) {
        reopen(window);
    }
    for (int step = 0; step < 1000; ++step) {
        SCOPED_TRACE(step);
        Window& window = windows[random() % 25 == 0 ? 1 : 0];
        ASSERT_NO_FATAL_FAILURE(act(window));
        ASSERT_NO_FATAL_FAILURE(compare(window));
    }
    EXPECT_GT(edits, 300);
    EXPECT_EQ(messageOf(windows[0].document->verify()), "succeeded");
}

INSTANTIATE_TEST_SUITE_P(Store, Model, testing::Values(1, 2, 3, 4));

} // namespace
} // namespace muster::test
