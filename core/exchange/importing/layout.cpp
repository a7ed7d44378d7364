#include "core/exchange/importing/layout.h"

namespace muster {

QString ColumnUse::label() const {
    return which.isEmpty()        ? fieldLabel(field)
           : which == otherLosses ? Text::tr("Other losses")
                                  : capitalised(which);
}

bool Layout::has(Field field) const {
    return std::ranges::find(uses, field, &ColumnUse::field) != uses.end();
}

std::vector<const ColumnUse*> Layout::usesOf(Field field) const {
    std::vector<const ColumnUse*> found;
    for (const ColumnUse& use : uses) {
        if (use.field == field) {
            found.push_back(&use);
        }
    }
    return found;
}

const ColumnUse* Layout::useOf(int column) const {
    const auto found = std::ranges::find_if(
        uses, [&](const ColumnUse& use) { return std::ranges::count(use.columns, column) > 0; });
    return found != uses.end() ? &*found : nullptr;
}

std::optional<Field> Layout::fieldOf(int column) const {
    const ColumnUse* use = useOf(column);
    return use != nullptr ? std::optional(use->field) : std::nullopt;
}

bool Layout::countsHeads() const {
    return std::ranges::count(headings, "headcount", headingKey) > 0;
}

QString Layout::columnName(int column) const {
    return headings.value(column).isEmpty() ? columnLetters(column) : headings[column].left(60);
}

void Layout::assign(int column, std::optional<Field> field, const QString& which) {
    questions.erase(column);
    declined.erase(column);
    for (ColumnUse& use : uses) {
        std::erase(use.columns, column);
    }
    std::erase_if(uses, [](const ColumnUse& use) { return use.columns.empty(); });
    if (!field) {
        declined.insert(column);
        return;
    }
    const auto echelon = [&](int of) {
        return field == Field::Formation ? echelonOf(headingKey(headings.value(of))).value_or(8) : 0;
    };
    const auto place = std::ranges::find_if(uses, [&](const ColumnUse& use) {
        const int other = use.columns.front();
        return use.field == field && (!isRepeatable(*field) ||
                                      std::pair(echelon(other), other) > std::pair(echelon(column), column));
    });
    if (place == uses.end() || isRepeatable(*field)) {
        uses.insert(place, {*field, {column}, false, which});
    } else if (isFreeText(*field)) {
        place->columns.push_back(column);
    } else {
        place->columns = {column};
    }
}

} // namespace muster
