#include "core/exchange/importing/officer_import.h"

#include "core/campaign/checks.h"
#include "core/campaign/officers/officer_checks.h"
#include "core/campaign/officers/posts.h"
#include "core/exchange/importing/table_dates.h"
#include "core/parsing/officer_text.h"
#include "core/wording/officer_words.h"

namespace muster {
namespace {

struct OfficerRow {
    const SheetRow* row = nullptr;
    std::string name;
    NodeId side{};
    std::vector<NodeId> posts;
    Date date;
    bool isDated = false;
    GivenRatings ratings;
    std::optional<int> style;
    std::optional<std::size_t> fate;
    OfficerId known = noOfficer;
};

class OfficerImporter {
public:
    explicit OfficerImporter(TableReader& table)
        : table_(table), campaign_(table.plan().after), rules_(campaign_.rules.officers),
          finder_(campaign_.roster) {}

    void run() {
        placeRatingColumns();
        if (table_.isBad(table_.layout().headerLine)) {
            return;
        }
        std::vector<OfficerRow> rows = readRows();
        matchKnownOfficers(rows);
        table_.beginPass();
        for (std::size_t i = 0; i < rows.size() && table_.carryOn(i, rows.size()); ++i) {
            if (rows[i].known != noOfficer && !rows[i].isDated) {
                dropWhatIsPast(rows[i]);
            }
            store(rows[i]);
        }
    }

private:
    /// By their headings, or else in order if there is one for each attribute. One alone may hold them all.
    void placeRatingColumns() {
        const auto uses = table_.layout().usesOf(Field::Rating);
        for (std::size_t i = 0; i < uses.size(); ++i) {
            const int column = uses[i]->columns.front();
            const auto named = parseAttribute(rules_, table_.layout().headings[column]);
            if (!named && uses.size() == 1 && rules_.attributes.size() > 1) {
                listOfRatings_ = uses[i];
            } else if (!named && uses.size() != rules_.attributes.size()) {
                table_.complain({table_.layout().headerLine, column, named.error().message});
            } else if (!ratingColumns_.emplace(named.value_or(i), uses[i]).second) {
                table_.complain({table_.layout().headerLine, column,
                                 formatted(Text::tr("Another column gives %1 too."),
                                           rules_.attributes[named.value_or(i)])});
            }
        }
    }

    Outcome<int> ratingOf(std::size_t attribute, int figure) const {
        if (const auto& scale = table_.options().scales.ratings) {
            return scale->levelOf(Points::whole(figure), rules_.faces);
        }
        MUSTER_TRY(checkRating(rules_, attribute, figure));
        return figure;
    }

    Outcome<int> styleOf(const QString& text) const {
        const auto& scale = table_.options().scales.styles;
        const auto figure = parseInt(text);
        return scale && figure
                   ? scale->levelOf(Points::whole(*figure), static_cast<int>(rules_.styles.size()) - 1)
                   : parseStyle(rules_, text);
    }

    GivenRatings readRatings(const SheetRow& row) {
        GivenRatings ratings(rules_.attributes.size());
        const auto take = [&](std::size_t attribute, int column, std::optional<int> figure) {
            if (figure) {
                ratings[attribute] =
                    table_.checked(row.line, column, ratingOf(attribute, *figure), Remedy::Scale);
            }
        };
        for (const auto& [attribute, use] : ratingColumns_) {
            if (const QString text = TableReader::cell(row, *use); !text.isEmpty()) {
                take(attribute, use->columns.front(),
                     table_.checked(row.line, use->columns.front(), parseInt(text)));
            }
        }
        if (const QString text =
                listOfRatings_ != nullptr ? TableReader::cell(row, *listOfRatings_) : QString();
            !text.isEmpty()) {
            const int column = listOfRatings_->columns.front();
            const auto all = table_.checked(row.line, column, parseFigures(rules_, text));
            if (all && table_.passes(row.line, column, checkRatingCount(rules_, all->size()))) {
                for (std::size_t i = 0; i < all->size(); ++i) {
                    take(i, column, (*all)[i]);
                }
            }
        }
        return ratings;
    }

    Outcome<NodeId> findPost(const QString& text, std::optional<NodeId> side) const {
        // One that only another side has is refused later, and for that reason.
        return finder_.find(text, side).or_else([&](const Failure& failure) {
            return finder_.find(text).map_error([&](const Failure&) { return failure; });
        });
    }

    Outcome<std::vector<NodeId>> findPosts(const QString& text, std::optional<NodeId> side) const {
        std::vector<NodeId> posts;
        for (const QString& part : text.contains(';') && !finder_.find(text, side)
                                       ? text.split(';', Qt::SkipEmptyParts)
                                       : QStringList{text}) {
            MUSTER_TRY(findPost(part, side).map([&](NodeId post) { posts.push_back(post); }));
        }
        return posts;
    }

    OfficerRow readRow(const SheetRow& row) {
        const auto side = table_.parsed(
            row, Field::Side, [&](const QString& text) { return findSide(campaign_.roster, text); });
        OfficerRow read{
            .row = &row,
            .name = table_.text(row, Field::Officer).toStdString(),
            .posts =
                table_.parsed(row, Field::Post, [&](const QString& text) { return findPosts(text, side); })
                    .value_or(std::vector<NodeId>()),
            .ratings = readRatings(row),
            .style = table_.parsed(row, Field::Style, [&](const QString& text) { return styleOf(text); }),
            .fate = table_.parsed(row, Field::Fate,
                                  [&](const QString& text) { return parseFate(rules_, text); })};
        read.side = side                 ? *side
                    : read.posts.empty() ? rosterRoot
                                         : campaign_.roster.sideOf(read.posts.front()).id;
        table_.passes(row.line, table_.columnOf(Field::Officer), checkName(read.name));
        for (const NodeId post : read.posts) {
            if (const auto [first, isNew] = lineOfPost_.emplace(post, row.line);
                !isNew && first->second != row.line) {
                table_.complain(
                    {row.line, table_.columnOf(Field::Post),
                     formatted(Text::tr("%1 already has its commander on %2: a post has one at a time."),
                               campaign_.roster.at(post).name, linePlace(first->second))});
            }
        }
        return read;
    }

    /// A computer game's order of battle has its units among its officers, with no style and no ratings.
    bool isUnitsRow(const SheetRow& row) const {
        const Field witness = table_.layout().has(Field::Style) ? Field::Style : Field::Rating;
        return countsHeads_ && table_.layout().has(witness) && table_.cell(row, witness).isEmpty();
    }

    std::vector<OfficerRow> readRows() {
        std::vector<DateCell> cells;
        for (const SheetRow* row : table_.rows()) {
            cells.push_back({row->line, table_.columnOf(Field::Date), table_.text(*row, Field::Date)});
        }
        const auto dates = readDates(table_, cells, false);
        std::vector<OfficerRow> rows;
        table_.beginPass();
        for (std::size_t i = 0; i < dates.size() && table_.carryOn(i, dates.size()); ++i) {
            if (isUnitsRow(*table_.rows()[i])) {
                table_.accountOf(*table_.rows()[i]).fate = RowFate::NoRatings;
                continue;
            }
            OfficerRow read = readRow(*table_.rows()[i]);
            read.isDated = dates[i].has_value();
            read.date = dates[i] ? dates[i]->date : campaign_.today();
            if (!table_.isBad(read.row->line)) {
                rows.push_back(std::move(read));
            }
        }
        return rows;
    }

    /// First by name and post, and then by name alone, so that namesakes are not taken for each other.
    void matchKnownOfficers(std::vector<OfficerRow>& rows) {
        std::multimap<QString, OfficerId> unclaimed;
        campaign_.records<Officer>().forEach(
            [&](const Officer& officer) { unclaimed.emplace(folded(toQt(officer.name)), officer.id); });
        for (const bool byPost : {true, false}) {
            for (OfficerRow& read : rows) {
                const auto [first, last] = unclaimed.equal_range(folded(toQt(read.name)));
                const auto found = std::find_if(first, last, [&](const auto& named) {
                    return byPost ? std::ranges::any_of(read.posts,
                                                        [&](NodeId post) {
                                                            return holderOn(campaign_, post, read.date) ==
                                                                   named.second;
                                                        })
                                  : read.side == rosterRoot ||
                                        read.side == officerOf(campaign_, named.second).side;
                });
                if (read.known == noOfficer && found != last) {
                    read.known = found->second;
                    read.side = officerOf(campaign_, read.known).side;
                    unclaimed.erase(found);
                }
            }
        }
    }

    /// An earlier export must not take back what has happened to him since.
    void dropWhatIsPast(OfficerRow& read) {
        const OfficerStanding now = officerOn(campaign_, read.known, read.date);
        const auto agrees = [&](const OfficerFigures& figures) {
            return std::ranges::equal(read.ratings, figures, [](std::optional<int> given, int had) {
                return given.value_or(had) == had;
            });
        };
        const bool hadRatings =
            !agrees(now.unwounded) &&
            std::ranges::any_of(eveningsOf(campaign_, read.known, campaign_.settings.start, read.date),
                                agrees, &OfficerEvening::before);
        if (hadRatings) {
            read.ratings.clear();
        }
        const std::string fate = read.fate ? rules_.fates[*read.fate].name : std::string();
        const bool hadFate =
            read.fate && (now.fall == nullptr || now.fall->fate != fate) &&
            std::ranges::count(campaign_.records<FateEntry>().of(read.known), fate, &FateEntry::fate) > 0;
        if (hadFate) {
            read.fate.reset();
        }
        const auto wasHis = [&](NodeId post) {
            return holderOn(campaign_, post, read.date) != read.known &&
                   std::ranges::count(campaign_.records<FieldChange>().of(post), read.known,
                                      &FieldChange::officer) > 0;
        };
        if (std::erase_if(read.posts, wasHis) > 0 || hadRatings || hadFate) {
            table_.warnOf(Text::tr("A post, a fate or ratings that these had earlier are not given to them "
                                   "again, unless the row has a date: %1."),
                          toQt(read.name));
        }
    }

    Status correctRatings(Campaign& draft, const OfficerRow& read) const {
        for (std::size_t i = 0; i < read.ratings.size(); ++i) {
            if (read.ratings[i]) {
                MUSTER_TRY(
                    setPresentRating(draft, read.known, i, *read.ratings[i], &OfficerStanding::unwounded));
            }
        }
        return read.style ? setStyle(draft, read.known, *read.style) : Status();
    }

    Result<OfficerId> enter(Campaign& draft, const OfficerRow& read) const {
        auto id = read.known != noOfficer
                      ? correctRatings(draft, read).map([&] { return read.known; })
                      : addOfficer(draft, {read.name, read.side, read.date, read.ratings, read.style, false});
        MUSTER_TRY(id);
        const FateEntry* fall = fateOn(draft, *id, std::max(read.date, draft.today())).fall;
        const bool hasThatFate = read.fate && fall != nullptr && fall->fate == rules_.fates[*read.fate].name;
        // A table may name the post that a man held when he fell.
        for (const NodeId post :
             hasThatFate && fall->leaves != Whereabouts::OnDuty ? std::vector<NodeId>() : read.posts) {
            if (holderOn(draft, post, read.date) != *id) {
                MUSTER_TRY(appoint(draft, *id, post, read.date));
            }
        }
        if (read.fate && !hasThatFate) {
            MUSTER_TRY(recordFall(draft, {.officer = *id, .date = read.date, .fate = read.fate}));
        }
        return id;
    }

    void store(const OfficerRow& read) {
        const int line = read.row->line;
        if (read.side == rosterRoot) {
            table_.complain({line, std::nullopt, formatted(Text::tr("%1 needs a post or a side."), read.name),
                             Remedy::Default});
            return;
        }
        Campaign draft = campaign_;
        const auto id = table_.checked(line, std::nullopt, Outcome<OfficerId>(enter(draft, read)));
        if (!id) {
            return;
        }
        const bool isNew = read.known == noOfficer;
        const bool changed = isNew || draft != campaign_;
        for (const NodeId post : read.posts) {
            if (const OfficerId holder = holderOn(campaign_, post, read.date);
                holder != noOfficer && holder != holderOn(draft, post, read.date)) {
                table_.warnOf(
                    Text::tr("These lose a post to another officer of the table: %1."),
                    formatted("%1 (%2)", officerOf(campaign_, holder).name, campaign_.roster.at(post).name));
            }
        }
        campaign_ = std::move(draft);
        const QString detail = formatted(
            "%1, %2, %3", read.name, formatFigures(officerOn(campaign_, *id, campaign_.today()).unwounded),
            styleName(campaign_, *id));
        if (changed) {
            table_.plan().changes.push_back(
                {line, read.posts.empty() ? read.side : read.posts.front(), isNew, read.date, detail});
        } else {
            ++table_.plan().unchanged;
        }
        RowAccount& account = table_.accountOf(*read.row);
        account.fate = RowFate::Officer;
        account.addNote(isNew ? Text::tr("added") : changed ? Text::tr("updated") : Text::tr("unchanged"));
        account.addNote(detail);
        if (isNew && !std::ranges::all_of(read.ratings, &std::optional<int>::has_value)) {
            table_.warnOf(Text::tr("Ratings that the table does not give are drawn, for: %1."),
                          toQt(read.name));
        }
        if (!names_.emplace(read.side, folded(toQt(read.name))).second && isNew) {
            table_.warnOf(Text::tr("A name that comes again is taken for another man: %1. Give one man's "
                                   "posts in one cell, with “;” between."),
                          toQt(read.name));
        }
    }

    TableReader& table_;
    Campaign& campaign_;
    const OfficerRules rules_;
    NodeFinder finder_;
    const bool countsHeads_ = table_.layout().countsHeads();
    std::map<std::size_t, const ColumnUse*> ratingColumns_;
    const ColumnUse* listOfRatings_ = nullptr;
    std::map<NodeId, int> lineOfPost_;
    std::set<std::pair<NodeId, QString>> names_;
};

} // namespace

void importOfficers(TableReader& table) {
    OfficerImporter(table).run();
}

} // namespace muster
