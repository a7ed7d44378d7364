#pragma once

#include "core/campaign/campaign.h"
#include "core/text/failure.h"

// The Officers sheet: its lines, its columns, and what typing in a cell does.
namespace muster {

/// A post, whoever holds it today, or else an officer who has none.
struct OfficerLine {
    NodeId post = rosterRoot;
    OfficerId unposted = noOfficer;
    bool operator==(const OfficerLine&) const = default;

    bool isPost() const { return unposted == noOfficer; }
    bool isIn(const Campaign& campaign) const;
    OfficerId officerIn(const Campaign& campaign) const;
};

/// By side: those of `posts` that still exist, then the officers with no post whose names hold `sought`.
std::vector<OfficerLine> officerLines(const Campaign& campaign, const std::vector<NodeId>& posts,
                                      const QString& sought);

struct OfficerColumn {
    enum class Kind { Post, Name, Rating, Style, Fate, Gains };
    Kind kind = Kind::Post;
    QString heading;
    std::size_t attribute = 0;
    bool operator==(const OfficerColumn&) const = default;
};

std::vector<OfficerColumn> officerColumnsOf(const Campaign& campaign);

QString officerCellText(const Campaign& campaign, OfficerLine line, const OfficerColumn& column);

/// Why nothing can be typed in the cell. Empty if something can.
QString whyOfficerCellIsFixed(const Campaign& campaign, OfficerLine line, const OfficerColumn& column);

/// For a post whose commander that day has only a part of a rated officer's name, and so is another man.
/// Otherwise empty.
QString cautionOnPartOfName(const Campaign& campaign, NodeId post, Date day);

/// A name in a vacant post, or a rating or a style beside a mere name, rates the man and draws the rest.
/// `notices` says what a name has done, where the GM may have meant something else.
Outcome<> enterOfficerCell(Campaign& campaign, OfficerLine line, const OfficerColumn& column,
                           const QString& typed, QStringList& notices);

} // namespace muster
