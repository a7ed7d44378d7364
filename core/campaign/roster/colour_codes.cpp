#include "core/campaign/roster/colour_codes.h"

#include "core/rules/same_name.h"

namespace muster {

std::string colourForNewSide(const Roster& roster, const std::string& name) {
    const auto& [red, blue, green, gold, black, lilac] = defaultSideColourCodes;
    const std::vector<std::pair<std::vector<const char*>, const char*>> armies{
        {{"Union", "Federal", "Federals", "North", "French", "France", "American", "Swedish", "Blue"}, blue},
        {{"Confederate", "Confederates", "Confederacy", "Rebel", "Rebels", "South", "British", "Britain",
          "Red"},
         red},
        {{"Russian", "Russia", "Green"}, green},
        {{"Austrian", "Austria", "Imperial", "Spanish", "Yellow"}, gold},
        {{"Prussian", "Prussia", "German", "Grey", "Gray", "Black"}, black}};
    const std::string_view usual = sideColourCode({}, roster.sides().size());
    std::vector<std::string_view> wanted;
    for (const auto& [names, colour] : armies) {
        if (std::ranges::any_of(names, [&](const char* known) { return isSameName(known, name); })) {
            wanted.emplace_back(colour);
        }
    }
    wanted.push_back(usual);
    wanted.insert(wanted.end(), defaultSideColourCodes.begin(), defaultSideColourCodes.end());
    for (std::size_t place = 0; place < roster.sides().size(); ++place) {
        std::erase(wanted, sideColourCode(roster.at(roster.sides()[place]).colour, place));
    }
    return wanted.empty() || wanted.front() == usual ? std::string() : std::string(wanted.front());
}

} // namespace muster
