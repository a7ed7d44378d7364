#include "tests/support/campaigns.h"

#include "core/campaign/campaign_edits.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "core/parsing/names.h"
#include "core/rulesets/rulesets.h"

namespace muster::test {

Date january(int day) {
    return Date::from({1862, 1, day}).value();
}

Campaign emptyCampaign(const QString& rules) {
    return must(newCampaign({"Test", january(14), must(loadRuleset(rules)), {"Blue", "Grey"}}));
}

NodeId idOf(const Campaign& campaign, const QString& name) {
    return must(NodeFinder(campaign.roster).find(name));
}

NodeId addFormation(Campaign& campaign, const QString& parent, const QString& name) {
    return must(addNode(
        campaign, blankNode(campaign, NodeKind::Formation, idOf(campaign, parent), name.toStdString())));
}

NodeId addUnit(Campaign& campaign, const QString& parent, const QString& name, const UnitSpec& spec) {
    Node unit = blankNode(campaign, NodeKind::Unit, idOf(campaign, parent), name.toStdString());
    unit.startingQuality = {spec.quality};
    unit.strength = spec.strength;
    unit.type = spec.type.empty() ? unit.type : spec.type;
    unit.eliteCompanies = spec.eliteCompanies;
    return must(addNode(campaign, unit));
}

NodeId addDetachment(Campaign& campaign, const QString& unit, const QString& name,
                     std::optional<Men> strength) {
    Node detachment = blankNode(campaign, NodeKind::Detachment, idOf(campaign, unit), name.toStdString());
    detachment.strength = strength;
    return must(addNode(campaign, detachment));
}

Standing standing(const Campaign& campaign, const QString& name) {
    return standingOf(campaign, idOf(campaign, name));
}

void score(Campaign& campaign, const QString& name, Date day, const QString& figure,
           const std::string& action) {
    must(recordScore(
        campaign, {.node = idOf(campaign, name), .date = day, .points = points(figure), .action = action}));
}

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("cannot write " + name.toStdString());
    }
    return path(name);
}

std::unique_ptr<Document> Folder::create(const Campaign& campaign, const QString& name) const {
    return must(Document::create(path(name), campaign));
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + path.toStdString());
    }
    return file.readAll();
}

} // namespace muster::test
