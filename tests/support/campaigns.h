#pragma once

#include "core/store/document.h"
#include "tests/support/outcomes.h"

#include <QTemporaryDir>

// Small campaigns to test with.
namespace muster::test {

/// A day of January 1862.
Date january(int day);

/// Starts on 14 January 1862, with two sides, Blue and Grey, and no units.
Campaign emptyCampaign(const QString& rules = "civil-war");

struct UnitSpec {
    int quality = 3;
    std::optional<Men> strength = 500;
    std::string type; ///< the ruleset's default, if empty
    bool eliteCompanies = false;
};

/// Each takes its parent by name.
NodeId addFormation(Campaign& campaign, const QString& parent, const QString& name);
NodeId addUnit(Campaign& campaign, const QString& parent, const QString& name, const UnitSpec& spec = {});
NodeId addDetachment(Campaign& campaign, const QString& unit, const QString& name,
                     std::optional<Men> strength);

NodeId idOf(const Campaign& campaign, const QString& name);
Standing standing(const Campaign& campaign, const QString& name);
void score(Campaign& campaign, const QString& name, Date day, const QString& figure,
           const std::string& action = {});

/// A folder that is removed with all in it.
class Folder {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    std::unique_ptr<Document> create(const Campaign& campaign, const QString& name = "campaign.muster") const;

private:
    QTemporaryDir folder_;
};

QByteArray bytesOf(const QString& path);

} // namespace muster::test
