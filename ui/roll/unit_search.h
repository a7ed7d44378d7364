#pragma once

#include "core/campaign/campaign.h"

#include <QStringList>

namespace muster {

/// Finds troops by their number, or by the first letters of any words of their name.
class UnitSearch {
public:
    explicit UnitSearch(const Roster& roster);

    struct Match {
        NodeId unit{};
        /// 0 for its very number or name; higher for a looser likeness.
        int looseness = 0;
    };

    /// In roster order. Blank text matches everything.
    std::vector<Match> find(const QString& typed) const;

private:
    struct Entry {
        NodeId unit{};
        QString number;
        QString name;
        QStringList ownWords;
        QStringList allWords; ///< with its formation's and its commander's
    };

    std::vector<Entry> entries_;
};

} // namespace muster
