#include "core/text/terms.h"
#include "ui/paper/pages/pages.h"
#include "ui/paper/pages/reference_text.h"

namespace muster::paper {
namespace {

/// A topic's title, words and column heads. Its rows follow.
Drawing topicOpening(const Topic& topic, double width) {
    Drawing block;
    block.height = block.write({0, 9}, topic.title, {Face::Title, 11}) + 1;
    for (const QString& paragraph : topic.paragraphs) {
        block.height = block.paragraph({0, block.height}, width, paragraph, bodyStyle) + 3;
    }
    if (!topic.rows.empty()) {
        block.height += 2;
        block.append(Columns(topic.columns, width).heads());
    }
    return block;
}

/// The topic in blocks of at most `mostRows`, each with its own title and heads.
std::vector<Drawing> topicBlocks(Topic topic, double width, std::size_t mostRows) {
    std::vector<Drawing> blocks{topicOpening(topic, width)};
    const Columns columns(topic.columns, width, 1.6);
    topic.title = formatted(Text::tr("%1, continued"), topic.title);
    topic.paragraphs.clear();
    for (std::size_t i = 0; i < topic.rows.size(); ++i) {
        if (i > 0 && i % mostRows == 0) {
            blocks.push_back(topicOpening(topic, width));
        }
        blocks.back().append(columns.row(topic.rows[i]));
    }
    return blocks;
}

/// The topics in newspaper columns, as short as they can be made.
Drawing inColumns(const std::vector<Topic>& topics, double width, int count) {
    constexpr double gap = 20;
    const double columnWidth = (width - gap * (count - 1)) / count;
    std::vector<Drawing> blocks;
    double total = 0;
    for (const Topic& topic : topics) {
        for (Drawing& block : topicBlocks(topic, columnWidth, 25)) {
            total += block.height;
            blocks.push_back(std::move(block));
        }
    }
    for (int limit = static_cast<int>(total) / count;; limit += 6) {
        std::vector<Drawing> columns(1);
        for (const Drawing& block : blocks) {
            if (columns.back().height > 0 && columns.back().height + block.height > limit) {
                columns.emplace_back();
            }
            columns.back().append(block);
        }
        if (std::ssize(columns) <= count) {
            Drawing all;
            for (int i = 0; i < std::ssize(columns); ++i) {
                all.place(columns[i], {i * (columnWidth + gap), 0});
            }
            return all;
        }
    }
}

std::vector<Drawing> atFullWidth(const std::vector<Topic>& topics, double width) {
    std::vector<Drawing> blocks;
    for (const Topic& topic : topics) {
        std::ranges::move(topicBlocks(topic, width, 12), std::back_inserter(blocks));
    }
    return blocks;
}

} // namespace

ReferencePage::ReferencePage(const View& view, const Flow& flow, std::optional<BattleId> battle) {
    const auto fought = view.battles().find(battle.value_or(noBattle));
    const Ruleset& rules = fought != view.battles().end() ? fought->second.rules : view.campaign().rules;
    std::vector<Topic> topics = ruleTopics(view, rules);
    if (!view.campaign().uses(Feature::Tabletop)) {
        blocks_ = {flow.title(Text::tr("Rules reference"), formatted(Text::tr("The %1 rules."), rules.name))};
        std::ranges::move(atFullWidth(topics, flow.width()), std::back_inserter(blocks_));
        return;
    }
    const Topic odds = oddsTopic(rules);
    blocks_ = {flow.title(Text::tr("Rules reference"),
                          formatted(Text::tr("The %1 rules, played with %2. UE is Unit Efficiency."),
                                    rules.name, describeDice(rules.dice)))};
    blocks_.front().height -= 6;
    // Longer rules are set smaller, to keep to one page for as long as they can be read.
    constexpr std::size_t mostOddsEnlarged = 8;
    for (int percent = odds.rows.size() > mostOddsEnlarged ? 100 : 110; percent >= 55 && !flow.hasLargeType();
         percent -= 5) {
        const double zoom = percent / 100.0;
        const double width = flow.width() / zoom;
        Drawing whole = inColumns(topics, width, percent > 75 ? 2 : percent > 60 ? 3 : 4);
        whole.append(topicBlocks(odds, width, odds.rows.size()).front());
        if (blocks_.front().height + whole.height * zoom <= flow.height()) {
            blocks_.emplace_back().place(whole, {}, zoom);
            return;
        }
    }
    topics.push_back(odds);
    std::ranges::move(atFullWidth(topics, flow.width()), std::back_inserter(blocks_));
}

void ReferencePage::addTo(Flow& flow) const {
    flow.startPart({.name = Text::tr("Rules reference"), .secret = false});
    for (const Drawing& block : blocks_) {
        flow.add(block);
    }
}

} // namespace muster::paper
