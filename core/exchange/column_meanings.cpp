#include "core/exchange/column_meanings.h"

#include "core/parsing/names.h"

#include <QRegularExpression>

#include <array>

namespace muster {
namespace {

struct FieldWords {
    const char* keyword;
    const char* label;
    const char* headings; ///< keys, the best first
};

// clang-format off
/// In the order of Field.
constexpr auto fieldWords = std::to_array<FieldWords>({
    {"side", QT_TRANSLATE_NOOP("muster::Text", "Side"), "side sides sidename faction allegiance belligerent team camp nation nationality country army force player path"},
    {"formation", QT_TRANSLATE_NOOP("muster::Text", "Formation"), "formation formations formationname formationpath parent parentformation higherformation path group"},
    {"unit", QT_TRANSLATE_NOOP("muster::Text", "Unit"), "unit units unitname unitordetachment name1 battalion btn bn regiment regt rgt regiments regimentname regimentorbattery regimentbattery name battery squadron batteries bty squadrons sqn designation orderofbattle oob"},
    {"detachment", QT_TRANSLATE_NOOP("muster::Text", "Detachment"), "detachment detachments detachmentname det subunit company coy"},
    {"number", QT_TRANSLATE_NOOP("muster::Text", "Number"), "number no unitnumber unitno"},
    {"level", QT_TRANSLATE_NOOP("muster::Text", "Numbered level"), ""},
    {"formation_name", QT_TRANSLATE_NOOP("muster::Text", "Formation's name"), ""},
    {"own", QT_TRANSLATE_NOOP("muster::Text", "Own column"), ""},
    {"date", QT_TRANSLATE_NOOP("muster::Text", "Date"), "date dates datetime dateandtime gamedate day when"},
    {"time", QT_TRANSLATE_NOOP("muster::Text", "Time"), "time timeofday hour"},
    {"action", QT_TRANSLATE_NOOP("muster::Text", "Action"), "action actions engagement battle event skirmish"},
    {"score", QT_TRANSLATE_NOOP("muster::Text", "Score"), "score scores dailyscore rawscore points pts pointsearned grade result"},
    {"losses", QT_TRANSLATE_NOOP("muster::Text", "Losses"), "losses loss totallosses totalloss totallost aggregateloss casualties totalcasualties menlost lost"},
    {"reinforcements", QT_TRANSLATE_NOOP("muster::Text", "Reinforcements"), "reinforcements replacements"},
    {"loss_kind", QT_TRANSLATE_NOOP("muster::Text", "A kind of loss"), ""},
    {"spent", QT_TRANSLATE_NOOP("muster::Text", "A counter, spent"), ""},
    {"left", QT_TRANSLATE_NOOP("muster::Text", "A counter, left"), ""},
    {"dated_changes", QT_TRANSLATE_NOOP("muster::Text", "Dated changes"), "datedchanges"},
    {"officer", QT_TRANSLATE_NOOP("muster::Text", "Officer"), "officer officers officername commander commandername leader name1 name"},
    {"post", QT_TRANSLATE_NOOP("muster::Text", "Post"), "post posts command commands unit formation"},
    {"rating", QT_TRANSLATE_NOOP("muster::Text", "Rating"), ""},
    {"style", QT_TRANSLATE_NOOP("muster::Text", "Style"), "style"},
    {"fate", QT_TRANSLATE_NOOP("muster::Text", "Fate"), "fate"},
    {"day", QT_TRANSLATE_NOOP("muster::Text", "A day's scores"), ""},
});
// clang-format on
static_assert(fieldWords.size() == static_cast<std::size_t>(Field::Day) + 1);

FieldWords wordsOf(Field field) {
    const NodeField* own = nodeFieldOf(field);
    return own != nullptr ? FieldWords{own->keyword, own->heading, own->synonyms}
                          : fieldWords.at(static_cast<std::size_t>(field));
}

} // namespace

Field fieldFor(NodeField::Member member) {
    return static_cast<Field>(std::ssize(fieldWords) + (&nodeField(member) - nodeFields().data()));
}

const NodeField* nodeFieldOf(Field field) {
    const auto index = static_cast<std::size_t>(field);
    return index < fieldWords.size() ? nullptr : &nodeFields()[index - fieldWords.size()];
}

std::size_t fieldCount() {
    return fieldWords.size() + nodeFields().size();
}

bool isUsedIn(Field field, const Campaign& campaign) {
    const NodeField* own = nodeFieldOf(field);
    return own == nullptr || own->isUsedIn(campaign);
}

std::vector<Field> fieldsOf(TableKind kind) {
    if (kind == TableKind::Officers) {
        return {Field::Officer, Field::Post, Field::Side, Field::Rating,
                Field::Style,   Field::Fate, Field::Date};
    }
    if (kind == TableKind::Scores) {
        return {Field::Date,       Field::Unit,     Field::Score,          Field::Time, Field::Action,
                Field::Side,       Field::Losses,   Field::Reinforcements, Field::Day,  Field::Formation,
                Field::Detachment, Field::LossKind, Field::Spent};
    }
    if (kind == TableKind::Results) {
        return {Field::Unit,     Field::Number,    fieldFor(&Node::reference),
                Field::Score,    Field::Losses,    fieldFor(&Node::strength),
                Field::LossKind, Field::Spent,     Field::Left,
                Field::Side,     Field::Formation, Field::Detachment};
    }
    std::vector<Field> fields{Field::Side, Field::Formation, Field::Unit, Field::Detachment};
    for (const NodeField& field : nodeFields()) {
        fields.push_back(fieldFor(field.member));
    }
    fields.insert(fields.end(),
                  {Field::Number, Field::Level, Field::FormationName, Field::DatedChanges, Field::Own});
    return fields;
}

Field fieldNaming(NodeKind kind) {
    static constexpr std::array inOrder{Field::Side, Field::Formation, Field::Unit, Field::Detachment};
    return inOrder.at(static_cast<std::size_t>(kind));
}

QString fieldKeyword(Field field) {
    return wordsOf(field).keyword;
}

Outcome<Field> parseField(TableKind kind, const QString& keyword) {
    QStringList known;
    for (const Field field : fieldsOf(kind)) {
        known << fieldKeyword(field);
        if (headingKey(known.last()) == headingKey(keyword)) {
            return field;
        }
    }
    return fail(
        formatted(Text::tr("There is no field “%1”. The fields are: %2."), keyword, known.join(", ")));
}

QString fieldLabel(Field field) {
    return Text::tr(wordsOf(field).label);
}

QString fieldHeading(Field field) {
    return wordsOf(field).label;
}

bool isRepeatable(Field field) {
    return field == Field::Formation || field == Field::Level || field == Field::Day ||
           field == Field::LossKind || field == Field::Spent || field == Field::Left || field == Field::Own ||
           field == Field::Rating;
}

bool isFreeText(Field field) {
    const NodeField* own = nodeFieldOf(field);
    return own != nullptr ? own->holds<std::string>() && own->words != NodeField::Words::TroopType
                          : field == Field::Action || field == Field::Own || isName(field);
}

bool isName(Field field) {
    return field <= Field::Detachment || field == Field::Officer || field == Field::Post ||
           field == Field::FormationName ||
           (nodeFieldOf(field) != nullptr && field == fieldFor(&Node::reference));
}

bool isPoints(Field field) {
    const NodeField* own = nodeFieldOf(field);
    return own != nullptr ? own->holds<std::optional<Points>>()
                          : field == Field::Score || field == Field::Day;
}

bool isAmount(Field field) {
    const NodeField* own = nodeFieldOf(field);
    return isPoints(field) || (own != nullptr ? own->holds<std::optional<Men>>()
                                              : field >= Field::Losses && field <= Field::Left);
}

QString headingKey(const QString& heading) {
    static const QRegularExpression remark(R"((?<=.)[(\[].*[)\]])");
    return searchable(heading.left(100)).remove(remark).removeIf([](QChar letter) {
        return !letter.isLetterOrNumber();
    });
}

std::optional<int> headingRank(Field field, const QString& key) {
    static const auto lists = [] {
        std::vector<QStringList> all;
        all.reserve(fieldCount());
        for (std::size_t each = 0; each < fieldCount(); ++each) {
            // An export's own heading is always known, whether or not it is among the synonyms.
            const FieldWords words = wordsOf(static_cast<Field>(each));
            all.push_back(QString(words.headings).split(' ', Qt::SkipEmptyParts));
            if (each >= fieldWords.size()) {
                all.back() << headingKey(words.label);
            }
        }
        return all;
    }();
    const QStringList& list = lists.at(static_cast<std::size_t>(field));
    if (const qsizetype rank = list.indexOf(key); rank >= 0) {
        return static_cast<int>(rank);
    }
    return key.endsWith("commander") && field == fieldFor(&Node::commander)
               ? std::optional(static_cast<int>(list.size()))
               : std::nullopt;
}

std::optional<int> echelonOf(const QString& key) {
    static const QHash<QString, int> echelons{{"side", 0},     {"army", 1},  {"wing", 2},      {"corps", 3},
                                              {"division", 4}, {"div", 4},   {"brigade", 5},   {"bde", 5},
                                              {"bgde", 5},     {"brig", 5},  {"regiment", 6},  {"regt", 6},
                                              {"rgt", 6},      {"reg", 6},   {"battalion", 7}, {"btn", 7},
                                              {"bn", 7},       {"level", 8}, {"formation", 8}};
    const auto found = echelons.find(QString(key).removeIf([](QChar letter) { return letter.isDigit(); }));
    return found != echelons.end() ? std::optional(*found) : std::nullopt;
}

bool isKnownHeading(const QString& key) {
    for (std::size_t field = 0; field < fieldCount(); ++field) {
        // These are asked of an officers' table alone, and would make a heading of a unit called "Post".
        const auto each = static_cast<Field>(field);
        if ((each < Field::Officer || each > Field::Fate) && headingRank(each, key)) {
            return true;
        }
    }
    return echelonOf(key) && !key.front().isDigit();
}

bool isLooseHeading(const QString& key) {
    static const QStringList loose{"size",   "figures", "str",  "troops",  "class",   "efficiency", "xp",
                                   "result", "grade",   "lost", "arrival", "arrives", "departure"};
    return loose.contains(key);
}

} // namespace muster
