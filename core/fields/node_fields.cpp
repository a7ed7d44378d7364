#include "core/fields/node_fields.h"

#include <algorithm>
#include <array>

namespace muster {
namespace {

using Bearers = NodeField::Bearers;
using Words = NodeField::Words;

// clang-format off
constexpr auto fieldTable = std::to_array<NodeField>({
    {.keyword = "type", .heading = QT_TRANSLATE_NOOP("muster::Text", "Type"),
     .synonyms = "type trooptype unittype arm branch armofservice class troops",
     .member = &Node::type, .bearers = Bearers::Units, .secrecy = Secrecy::OwnSide,
     .words = Words::TroopType},
    {.keyword = "quality", .heading = QT_TRANSLATE_NOOP("muster::Text", "Quality"),
     .synonyms = "quality startingquality unitquality qual rating experience exp grade training",
     .member = &Node::startingQuality, .bearers = Bearers::Units, .secrecy = Secrecy::OwnSideWithQuality,
     .feature = Feature::Quality, .storedAs = "starting_quality",
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "Starting quality")},
    {.keyword = "strength", .heading = QT_TRANSLATE_NOOP("muster::Text", "Strength"),
     .synonyms = "strength startingstrength men headcount str effectives manpower numberofmen noofmen soldiers size figures",
     .member = &Node::strength, .bearers = Bearers::Troops, .secrecy = Secrecy::OwnSide,
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "Men at the start"),
     .whenBlank = QT_TRANSLATE_NOOP("muster::Text", "unknown")},
    {.keyword = "commander", .heading = QT_TRANSLATE_NOOP("muster::Text", "Commander"),
     .synonyms = "commander commandername commandingofficer co cdr cmdr leader officer colonel",
     .member = &Node::commander, .bearers = Bearers::All, .secrecy = Secrecy::OwnSide},
    {.keyword = "reference", .heading = QT_TRANSLATE_NOOP("muster::Text", "Reference"),
     .synonyms = "reference gamereference ref gameref gameid id idname unitid",
     .member = &Node::reference, .bearers = Bearers::All, .secrecy = Secrecy::OwnSide,
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "Id in a computer game"),
     .whenBlank = QT_TRANSLATE_NOOP("muster::Text", "only for a game's files")},
    {.keyword = "ue", .heading = QT_TRANSLATE_NOOP("muster::Text", "UE"),
     .synonyms = "ue unitefficiency efficiency startingue",
     .member = &Node::efficiency, .bearers = Bearers::Troops, .secrecy = Secrecy::OwnSideWithQuality,
     .feature = Feature::Tabletop,
     .whenBlank = QT_TRANSLATE_NOOP("muster::Text", "as the rules say")},
    {.keyword = "elite_companies", .heading = QT_TRANSLATE_NOOP("muster::Text", "Elite companies"),
     .synonyms = "elitecompanies elitecompany elitecoys flankcompanies",
     .member = &Node::eliteCompanies, .bearers = Bearers::Units, .secrecy = Secrecy::OwnSide,
     .feature = Feature::Tabletop,
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "Elite companies with it")},
    {.keyword = "points", .heading = QT_TRANSLATE_NOOP("muster::Text", "Points so far"),
     .synonyms = "pointssofar points pts totalpoints runningtotal xp",
     .member = &Node::pointsSoFar, .bearers = Bearers::Units, .secrecy = Secrecy::OwnSideWithQuality,
     .feature = Feature::Quality, .storedAs = "points_so_far",
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "Points already earned"),
     .whenBlank = QT_TRANSLATE_NOOP("muster::Text", "only if it has served before")},
    {.keyword = "engaged", .heading = QT_TRANSLATE_NOOP("muster::Text", "Engaged"),
     .synonyms = "engaged engagedsofar",
     .member = &Node::engagedSoFar, .bearers = Bearers::Units, .secrecy = Secrecy::OwnSideWithQuality,
     .feature = Feature::Quality, .storedAs = "engaged_so_far",
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "Has fought before")},
    {.keyword = "joins", .heading = QT_TRANSLATE_NOOP("muster::Text", "Joins"),
     .synonyms = "joins joined joinson joindate arrives arrival arrivaldate",
     .member = &Node::joins, .bearers = Bearers::Troops, .secrecy = Secrecy::OwnSide,
     .feature = Feature::Calendar,
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "Joins on"),
     .promptForDetachment = QT_TRANSLATE_NOOP("muster::Text", "Detached on"),
     .whenBlank = QT_TRANSLATE_NOOP("muster::Text", "from the start")},
    {.keyword = "surprise", .heading = QT_TRANSLATE_NOOP("muster::Text", "Surprise"),
     .synonyms = "surprise",
     .member = &Node::surprise, .bearers = Bearers::Units, .secrecy = Secrecy::GameMaster,
     .feature = Feature::Calendar,
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "A surprise to its side")},
    {.keyword = "leaves", .heading = QT_TRANSLATE_NOOP("muster::Text", "Leaves"),
     .synonyms = "leaves leaveson departs departure",
     .member = &Node::leaves, .bearers = Bearers::Troops, .secrecy = Secrecy::OwnSide,
     .feature = Feature::Calendar,
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "Leaves on"),
     .promptForDetachment = QT_TRANSLATE_NOOP("muster::Text", "Rejoins on"),
     .whenBlank = QT_TRANSLATE_NOOP("muster::Text", "never")},
    {.keyword = "leaving_reason", .heading = QT_TRANSLATE_NOOP("muster::Text", "Leaving reason"),
     .synonyms = "leavingreason",
     .member = &Node::leavingReason, .bearers = Bearers::Troops, .secrecy = Secrecy::OwnSide,
     .feature = Feature::Calendar,
     .prompt = QT_TRANSLATE_NOOP("muster::Text", "Why it leaves"),
     .promptForDetachment = QT_TRANSLATE_NOOP("muster::Text", "Why it rejoins"),
     .whenBlank = QT_TRANSLATE_NOOP("muster::Text", "destroyed, disbanded, withdrawn")},
    {.keyword = "notes", .heading = QT_TRANSLATE_NOOP("muster::Text", "Notes"),
     .synonyms = "notes note remarks remark comments comment",
     .member = &Node::notes, .bearers = Bearers::All, .secrecy = Secrecy::GameMaster,
     .words = Words::Paragraphs},
    {.keyword = "men_per_stand", .heading = QT_TRANSLATE_NOOP("muster::Text", "Men per stand"),
     .synonyms = "menperstand figuresperstand mentoastand figurestoastand standsize menperbase figuresperbase",
     .member = &Node::menPerStand, .bearers = Bearers::Units, .secrecy = Secrecy::OwnSide,
     .feature = Feature::Tabletop,
     .whenBlank = QT_TRANSLATE_NOOP("muster::Text", "no stands")},
});
// clang-format on

} // namespace

std::span<const NodeField> nodeFields() {
    return fieldTable;
}

const NodeField& nodeField(NodeField::Member member) {
    return fieldTable.at(std::ranges::find(fieldTable, member, &NodeField::member) - fieldTable.begin());
}

bool NodeField::appliesTo(NodeKind kind) const {
    return bearers == Bearers::All || kind == NodeKind::Unit ||
           (bearers == Bearers::Troops && kind == NodeKind::Detachment);
}

bool NodeField::differs(const Node& one, const Node& other) const {
    return std::visit([&](auto field) { return one.*field != other.*field; }, member);
}

void NodeField::copy(const Node& from, Node& to) const {
    std::visit([&](auto field) { to.*field = from.*field; }, member);
}

} // namespace muster
