#include "core/exchange/importing/named_columns.h"

#include "core/campaign/columns/counters.h"
#include "core/exchange/importing/layout_guess.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace muster {

namespace {

const QString wordsForMenGone =
    QStringLiteral("killed|dead|died|kia|wounded|wia|missing|mia|captured|prisoners?|pows?|"
                   "desert(?:ed|ers?|ions?)|straggle(?:d|rs?)|sick|drowned|surrendered|routed|fled|"
                   "absent|awol|unaccounted(?:for)?");

/// "Deserted", "Captured or missing"
bool namesOnlyMenGone(const QString& key) {
    static const QRegularExpression shape(
        formatted("^(?:men)?(?:%1)(?:(?:or|and)?(?:%1))*$", wordsForMenGone));
    return shape.match(key).hasMatch();
}

/// "Officers killed", "Guns lost", "enemyCasualties"
bool speaksOfLosses(QString heading) {
    static const QRegularExpression hump("([a-z])([A-Z])");
    static const QRegularExpression word(formatted(
        "(?<![a-z])(?:%1|loss(?:es)?|lost|casualt(?:y|ies)|cas|capt|k ?[+&] ?w)(?![a-z])", wordsForMenGone));
    return word.match(heading.replace(hump, R"(\1 \2)").toLower()).hasMatch();
}

class NamedColumnGuesser {
public:
    NamedColumnGuesser(Layout& layout, const Sheet& sheet, const LayoutHints& hints)
        : layout_(layout), rows_(std::span(sheet.rows).subspan(layout.firstRow)), hints_(hints) {}

    /// The plainest headings go first, since what the others mean depends on them.
    void guess() {
        for (const auto step : {&NamedColumnGuesser::takeByName, &NamedColumnGuesser::takeMenGone,
                                &NamedColumnGuesser::takeTotal, &NamedColumnGuesser::ask}) {
            for (int column = 0; column < layout_.headings.size(); ++column) {
                if (layout_.isFree(column)) {
                    (this->*step)(column, headingKey(layout_.headings[column]));
                }
            }
        }
    }

private:
    bool isResults() const { return layout_.kind == TableKind::Results; }

    /// Whether the user has given it a column, or said that it has none.
    bool isSettled(Field field, const QString& name = {}) const {
        return std::ranges::any_of(hints_.columns, [&](const ColumnChoice& choice) {
            return choice.field == field &&
                   (choice.which == name || (choice.which.isEmpty() && isBlank(choice.headings)));
        });
    }

    void takeByName(int column, const QString& key) {
        for (const NamedColumn& named : hints_.named) {
            if (named.keys.contains(key) && (isResults() || named.field != Field::Left)) {
                layout_.assign(column,
                               isSettled(named.field, named.name) ? std::nullopt : std::optional(named.field),
                               named.name);
            }
        }
    }

    void takeMenGone(int column, const QString& key) {
        // "Killed and wounded" beside "Killed" may be a sum.
        const bool overlaps = std::ranges::any_of(layout_.usesOf(Field::LossKind), [&](const ColumnUse* use) {
            return key.contains(headingKey(layout_.headings[use->columns.front()]));
        });
        if (namesOnlyMenGone(key) && !overlaps && !isSettled(Field::LossKind, otherLosses)) {
            layout_.assign(column, Field::LossKind, otherLosses);
        }
    }

    bool mayBeTotal(const QString& key) const {
        static const QStringList keys{"total", "totals", "tot", "grandtotal", "aggregate", "sum"};
        return keys.contains(key) && !isSettled(Field::Losses);
    }

    void takeTotal(int column, const QString& key) {
        if (mayBeTotal(key) && layout_.has(Field::LossKind) && !layout_.has(Field::Losses) &&
            !layout_.has(Field::Score)) {
            layout_.assign(column, Field::Losses);
        }
    }

    void ask(int column, const QString& key) {
        // In a list of scores, only a total beside kinds of loss is in doubt.
        const bool isInDoubt =
            isResults() || (mayBeTotal(key) && layout_.has(Field::LossKind) && !layout_.has(Field::Losses));
        if (!isInDoubt || key.isEmpty() || std::ranges::none_of(rows_, [&](const SheetRow& row) {
                return parseCount(row.cells.value(column)).has_value();
            })) {
            return;
        }
        const auto counter = std::ranges::find(
            hints_.named, key, [](const NamedColumn& named) { return headingKey(named.counterName); });
        if (counter != hints_.named.end()) {
            const QString spent = counter->name;
            const QString left = std::next(counter)->name;
            if (!isSettled(Field::Spent, spent) && !isSettled(Field::Left, left)) {
                layout_.questions[column] =
                    formatted(Text::tr("It could be “%1” or “%2”. Say which."), spent, left);
            }
        } else if (headingRank(Field::Losses, key)
                       ? !isSettled(Field::Losses)
                       : mayBeTotal(key) || speaksOfLosses(layout_.headings[column])) {
            layout_.questions[column] = Text::tr("It may count men who were lost. Say whether it is all the "
                                                 "losses, one kind of them, or not to be read.");
        }
    }

    Layout& layout_;
    std::span<const SheetRow> rows_;
    const LayoutHints& hints_;
};

} // namespace

std::vector<NamedColumn> namedColumnsOf(const Campaign& campaign) {
    static const QHash<QString, QStringList> synonyms{{"killed", {"dead", "kia"}},
                                                      {"wounded", {"wia"}},
                                                      {"missing", {"mia"}},
                                                      {"captured", {"prisoners", "pow"}}};
    std::vector<NamedColumn> named;
    for (const LossKind& loss : campaign.rules.lossKinds) {
        const QString key = headingKey(toQt(loss.name));
        named.push_back({Field::LossKind, toQt(loss.name),
                         key.isEmpty() ? QStringList() : QStringList{key, "men" + key}});
        for (const QString& synonym : synonyms.value(key)) {
            if (campaign.rules.findLossKind(synonym.toStdString()) == nullptr) {
                named.back().keys << synonym;
            }
        }
    }
    named.push_back({Field::LossKind, otherLosses, {"otherlosses"}});
    for (const OwnColumn* counter : countersOf(campaign)) {
        const QString name = toQt(counter->name);
        named.push_back({Field::Spent,
                         spentHeading(*counter),
                         {headingKey(name + " spent"), headingKey(name + " used")},
                         counter->id,
                         name});
        named.push_back({Field::Left,
                         name + " left",
                         {headingKey(name + " left"), headingKey(name + " remaining")},
                         counter->id,
                         name});
    }
    return named;
}

QString spentHeading(const OwnColumn& counter) {
    return toQt(counter.name) + " spent";
}

Outcome<ColumnUse> parseMeaning(TableKind kind, const std::vector<NamedColumn>& named, const QString& text) {
    const std::vector<Field> fields = fieldsOf(kind);
    for (const NamedColumn& each : named) {
        const bool isBare = !each.counterName.isEmpty() && folded(each.counterName) == folded(text);
        if (isBare && kind == TableKind::Results) {
            return fail(
                formatted(Text::tr("“%1” could be “%1 spent” or “%1 left”. Say which."), each.counterName));
        }
        if ((isBare || folded(each.name) == folded(text)) && std::ranges::count(fields, each.field) > 0) {
            return ColumnUse{each.field, {}, true, each.name};
        }
    }
    return parseField(kind, text).map([](Field field) { return ColumnUse{field, {}, true}; });
}

void guessNamedColumns(Layout& layout, const Sheet& sheet, const LayoutHints& hints) {
    const bool isList = layout.kind == TableKind::Scores && !layout.has(Field::Day);
    if (!hints.named.empty() && (isList || layout.kind == TableKind::Results)) {
        NamedColumnGuesser(layout, sheet, hints).guess();
    }
}

} // namespace muster
