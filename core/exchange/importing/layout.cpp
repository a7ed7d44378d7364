#include "core/exchange/importing/layout.h"

namespace muster {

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

std::optional<Field> Layout::fieldOf(int column) const {
    for (const ColumnUse& use : uses) {
        if (std::ranges::find(use.columns, column) != use.columns.end()) {
            return use.field;
        }
    }
    return std::nullopt;
}

QString Layout::columnName(int column) const {
    return headings.value(column).isEmpty() ? columnLetters(column) : headings[column].left(60);
}

void Layout::assign(int column, std::optional<Field> field) {
    for (ColumnUse& use : uses) {
        std::erase(use.columns, column);
    }
    std::erase_if(uses, [](const ColumnUse& use) { return use.columns.empty(); });
    if (!field) {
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
        uses.insert(place, {*field, {column}});
    } else if (isFreeText(*field)) {
        place->columns.push_back(column);
    } else {
        place->columns = {column};
    }
}

} // namespace muster
