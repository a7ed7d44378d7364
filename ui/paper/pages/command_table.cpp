#include "ui/paper/pages/command_table.h"

#include "core/text/text.h"

namespace muster::paper {
namespace {

double commandIndent(std::size_t depth) {
    return 8 * static_cast<double>(std::min<std::size_t>(depth, 6));
}

} // namespace

CommandTable::CommandTable(Flow& flow, const Roster& roster, const Columns& columns, Aside aside)
    : flow_(flow), roster_(roster), columns_(columns), aside_(std::move(aside)) {
    flow_.add(columns_.heads());
    flow_.repeat(columns_.heads());
}

void CommandTable::add(const Member& member, const Drawing& row) {
    std::vector<NodeId> command;
    if (member.node != nullptr) {
        command = roster_.path(member.node->id);
        std::erase_if(command, [&](NodeId id) { return roster_.at(id).kind != NodeKind::Formation; });
    }
    if (command != command_) {
        enter(command);
    }
    flow_.add(row, continuation_);
}

void CommandTable::enter(const std::vector<NodeId>& command) {
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(command, command_).in1 - command.begin());
    for (std::size_t depth = shared; depth < command.size(); ++depth) {
        const Node& formation = roster_.at(command[depth]);
        flow_.addHeading(columns_.band(toQt(formation.name), aside_ ? aside_(formation) : QString(),
                                       commandIndent(depth)));
    }
    command_ = command;
    if (command.empty()) {
        continuation_ = {};
        flow_.addHeading(columns_.band(Text::tr("In no formation")));
        return;
    }
    const QString name = toQt(roster_.at(command.back()).name);
    const double indent = commandIndent(command.size() - 1);
    continuation_ = columns_.band(formatted(Text::tr("%1, continued"), name), {}, indent);
    if (shared == command.size()) {
        // Without this, a division's own troops would seem to belong to its last brigade.
        flow_.addHeading(columns_.band(formatted(Text::tr("Also under %1"), name), {}, indent));
    }
}

Column numberColumn(const Contingent& side) {
    double widest = widthOf("C00", strongStyle);
    for (const Member& member : side.members) {
        widest = std::max(widest, widthOf(member.number, strongStyle));
    }
    return {Text::tr("No."), widest + 8};
}

Cell numberCell(const Member& member) {
    return {member.number, strongStyle};
}

Cell nameCell(const Member& member, const QString& note) {
    return {member.name, member.underItsUnit ? bodyStyle.in(Face::Italic) : strongStyle, note,
            member.underItsUnit ? 8.0 : 0.0};
}

} // namespace muster::paper
