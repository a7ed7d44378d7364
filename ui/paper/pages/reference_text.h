#pragma once

#include "core/views/view.h"
#include "ui/paper/layout/table.h"

// What the reference page says, apart from how it is fitted to the paper.
namespace muster::paper {

struct Topic {
    QString title;
    QStringList paragraphs;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
};

/// The rules in words and tables. Without quality, it leaves out whatever would give a unit's UE away.
std::vector<Topic> ruleTopics(const View& view, const Ruleset& rules);

/// The chances of a check and of a fight, with a fresh die or a full deck.
Topic oddsTopic(const Ruleset& rules);

} // namespace muster::paper
