#include "core/exchange/importing/scores/score_import.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/exchange/importing/readers_copies.h"
#include "core/exchange/importing/scores/score_rows.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/names.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"

namespace muster {
namespace {

using LikeRows = std::span<const ScoreRow* const>;

/// Sorts rows by a key, and visits each run that shares one. In order of date a ledger only grows at its
/// end, so a file in any order is recorded in linear time.
template <class Key, class Visit>
void forEachAlike(TableReader& table, std::vector<const ScoreRow*> rows, Key key, Visit visit) {
    std::ranges::stable_sort(rows, {}, [&](const ScoreRow* row) { return key(*row); });
    table.beginPass();
    for (auto first = rows.begin();
         first != rows.end() && table.carryOn(first - rows.begin(), rows.size());) {
        const auto last =
            std::find_if(first, rows.end(), [&](const ScoreRow* row) { return key(*row) != key(**first); });
        visit(LikeRows(first, last));
        first = last;
    }
}

template <class Figure, class Words>
QString sumInWords(const std::vector<Figure>& figures, Words words) {
    QStringList texts;
    std::ranges::transform(figures, std::back_inserter(texts), words);
    return texts.join(", ");
}

/// A table cannot say which a battle made, so these are those of any.
std::vector<Spending> spendingsLike(const Campaign& campaign, const Spending& like) {
    std::vector<Spending> found;
    std::ranges::copy_if(
        campaign.records<Spending>().between(like.node, like.date, like.date), std::back_inserter(found),
        [&](const Spending& entry) { return entry.column == like.column && entry.action == like.action; });
    return found;
}

std::int64_t spentLike(const Campaign& campaign, const Spending& like) {
    std::int64_t sum = 0;
    for (const Spending& entry : spendingsLike(campaign, like)) {
        sum += figureOf(campaign, entry);
    }
    return sum;
}

class ScoreRecorder {
public:
    explicit ScoreRecorder(TableReader& table)
        : table_(table), campaign_(table.plan().after), before_(campaign_) {}

    void record(const std::vector<ScoreRow>& rows) {
        std::vector<const ScoreRow*> scores;
        std::vector<const ScoreRow*> men;
        std::vector<const ScoreRow*> spending;
        table_.beginPass();
        for (std::size_t i = 0; i < rows.size() && table_.carryOn(i, rows.size()); ++i) {
            if (const ScoreRow& row = rows[i]; isSound(row)) {
                account(row);
                if (row.score) {
                    scores.push_back(&row);
                }
                if (row.losses || row.reinforcements) {
                    men.push_back(&row);
                }
                if (!row.spent.empty()) {
                    spending.push_back(&row);
                }
            }
        }
        // A unit's cell in a grid is its whole day, so its detachments, whose ids are later, go in first.
        const auto identity = [&](const ScoreRow& row) {
            const Score& score = row.identity;
            return std::tuple(-static_cast<int>(score.node), score.date, score.time,
                              std::string_view(score.action));
        };
        forEachAlike(table_, scores, identity,
                     [&](LikeRows like) { like[0]->dayColumn ? recordDay(like) : recordLike(like); });
        // A unit that is merged away comes before the one that takes its men.
        const auto unit = [&](const ScoreRow& row) {
            const Node& whole = before_.roster.unitOf(row.identity.node);
            return std::tuple(!whole.leaves, whole.leaves, whole.id);
        };
        forEachAlike(table_, men, unit, [&](LikeRows like) { recordMen(like); });
        forEachAlike(table_, spending, unit, [&](LikeRows like) { recordSpending(like); });
        std::ranges::stable_sort(table_.plan().changes, {}, &ImportChange::line);
        warnOfZeros();
    }

private:
    bool passes(const ScoreRow& row, Field field, const Status& status) {
        return table_.passes(row.line, row.dayColumn ? row.dayColumn : table_.columnOf(field), status);
    }

    /// Checked in the order of the file, so that the first bad rows are the ones listed.
    bool isSound(const ScoreRow& row) {
        return passes(row, Field::Date, checkInService(campaign_, row.identity.node, row.identity.date)) &&
               passes(row, Field::Action, checkLine(row.identity.action)) &&
               passes(row, Field::Score, checkPoints(row.score.value_or(Points())));
    }

    void account(const ScoreRow& row) {
        RowAccount& account = table_.plan().account.ofLine(row.line);
        account.fate = RowFate::Figures;
        account.node = row.identity.node;
        account.date = row.dayColumn && account.scores > 0 ? std::nullopt : std::optional(row.identity.date);
        account.scores += row.score ? 1 : 0;
        account.points += row.score.value_or(Points());
        account.losses += row.losses.value_or(0);
        account.reinforcements += row.reinforcements.value_or(0);
    }

    /// `was` and `now` are the figures in words; `was` is empty if there were none.
    void note(const ScoreRow& row, const QString& was, const QString& now, const QString& pattern = {}) {
        if (was == now) {
            ++table_.plan().unchanged;
            return;
        }
        const QString figures =
            was.isEmpty() ? now : formatted("%1 → %2", was, now.isEmpty() ? toQt(0) : now);
        table_.plan().changes.push_back({row.line, row.identity.node, was.isEmpty(), row.identity.date,
                                         pattern.isEmpty() ? figures : formatted(pattern, figures)});
    }

    void noteZero(const ScoreRow& row) {
        if (row.score == Points()) {
            zeroed_.insert(before_.roster.unitOf(row.identity.node).id);
        }
    }

    void recordLike(LikeRows like) {
        const ScoreRow& first = *like.front();
        const Score& identity = first.identity;
        // A table cannot say which score a battle posted, so its rows stand for those too.
        std::vector<Score> earlier;
        std::ranges::copy_if(before_.records<Score>().between(identity.node, identity.date, identity.date),
                             std::back_inserter(earlier), [&](const Score& score) {
                                 return score.time == identity.time && score.action == identity.action;
                             });
        std::vector<Points> was;
        std::ranges::transform(earlier, std::back_inserter(was), &Score::points);
        std::vector<Points> now;
        std::ranges::transform(like, std::back_inserter(now),
                               [](const ScoreRow* row) { return *row->score; });
        if (!passes(first, Field::Score, replaceLikeScores(campaign_, earlier, identity, now))) {
            return;
        }
        const Node& unit = before_.roster.unitOf(identity.node);
        if (was.empty() && dayScoreOf(before_, unit.id, dayOf(before_, identity))) {
            table_.warnOf(Text::tr("These add to a day that already has a score under another time, action "
                                   "or detachment: %1."),
                          formatted("%1 (%2)", unit.name, linePlace(first.line)));
        }
        std::ranges::sort(was);
        std::ranges::sort(now);
        note(first, sumInWords(was, formatPoints), sumInWords(now, formatPoints));
        noteZero(first);
    }

    void recordDay(LikeRows like) {
        const ScoreRow& first = *like.front();
        Points total;
        for (const ScoreRow* row : like) {
            total += *row->score;
        }
        const auto was = dayScoreOf(campaign_, first.identity.node, first.identity.date);
        if (passes(first, Field::Day,
                   setDayScore(campaign_, first.identity.node, first.identity.date, total))) {
            note(first, was ? formatPoints(was->raw) : QString(), formatPoints(total));
            noteZero(first);
        }
    }

    /// "10, 30 wounded". Where the table gives no kinds, only the total of a loss that has them is compared.
    static QString menInWords(std::vector<StrengthChange> entries, bool asTotal) {
        if (asTotal) {
            return entries.empty() ? QString() : formatCount(totalOf(byKind(entries)));
        }
        std::ranges::sort(entries, {}, [](const StrengthChange& entry) {
            return std::pair(entry.kind, std::abs(entry.men));
        });
        return sumInWords(entries, [](const StrengthChange& entry) {
            return formatted("%1 %2", formatCount(std::abs(entry.men)), entry.kind).trimmed();
        });
    }

    /// One unit's rows go in together: a loss may be possible only after a reinforcement on another row.
    void recordMen(LikeRows rows) {
        struct Figures {
            const ScoreRow* row = nullptr;
            std::vector<StrengthChange> entries;
            bool givesKinds = false;
        };
        std::map<std::tuple<NodeId, Date, std::string, int>, Figures> alike;
        for (const ScoreRow* row : rows) {
            const StrengthChange like{.node = row->identity.node,
                                      .date = row->identity.date,
                                      .men = row->reinforcements.value_or(0),
                                      .note = row->identity.action};
            const auto figuresOf = [&](int sign) -> Figures& {
                return alike.try_emplace({like.node, like.date, like.note, sign}, Figures{row}).first->second;
            };
            if (row->losses) {
                Figures& figures = figuresOf(-1);
                std::ranges::move(lossEntries(campaign_.rules, like, row->kinds),
                                  std::back_inserter(figures.entries));
                figures.givesKinds = figures.givesKinds || !kindsIn(row->kinds).empty();
            }
            if (row->reinforcements) {
                std::fill_n(std::back_inserter(figuresOf(1).entries), like.men > 0 ? 1 : 0, like);
            }
        }
        std::vector<StrengthChange> gone;
        std::vector<StrengthChange> added;
        for (const auto& [key, figures] : alike) {
            const auto likeIn = [&key = key](const Campaign& campaign) {
                const auto& [node, date, action, sign] = key;
                const auto day = campaign.records<StrengthChange>().between(node, date, date);
                std::vector<StrengthChange> like(day.begin(), day.end());
                std::erase_if(like, [&action = action, sign = sign](const StrengthChange& change) {
                    return change.note != action || change.men * sign <= 0;
                });
                return like;
            };
            const std::vector<StrengthChange> earlier = likeIn(before_);
            const bool hadKinds = std::ranges::any_of(
                earlier, [](const StrengthChange& change) { return !change.kind.empty(); });
            const bool isGain = std::get<int>(key) > 0;
            if (isGain && earlier.empty() && copies_.any(std::get<NodeId>(key), [&](const Campaign& copy) {
                    return !likeIn(copy).empty();
                })) {
                ++table_.plan().unchanged;
                continue;
            }
            const bool asTotal = !figures.givesKinds &&
                                 (hadKinds || std::ranges::any_of(figures.entries, &StrengthChange::divided));
            const QString was = menInWords(earlier, asTotal);
            const QString now = menInWords(figures.entries, asTotal);
            if (was != now) {
                gone.insert(gone.end(), earlier.begin(), earlier.end());
                added.insert(added.end(), figures.entries.begin(), figures.entries.end());
            }
            if (!was.isEmpty() || !now.isEmpty()) {
                note(*figures.row, was, now, isGain ? Text::tr("reinforcements %1") : Text::tr("losses %1"));
            }
        }
        if (const Status done = replaceStrengthChanges(campaign_, gone, added); !done) {
            const auto onItsDate = std::ranges::find_if(rows, [&](const ScoreRow* row) {
                return row->losses &&
                       std::ranges::count(done.error().details, Refusal::Detail(row->identity.date)) > 0;
            });
            passes(onItsDate != rows.end() ? **onItsDate : *rows.front(), Field::Losses, done);
        }
    }

    void recordSpending(LikeRows rows) {
        const NodeId unit = before_.roster.unitOf(rows.front()->identity.node).id;
        std::map<std::tuple<Date, ColumnId, std::string>, std::pair<const ScoreRow*, std::int64_t>> alike;
        for (const ScoreRow* row : rows) {
            for (const auto& [counter, spent] : row->spent) {
                alike.try_emplace({row->identity.date, counter, row->identity.action}, row, 0)
                    .first->second.second += spent;
            }
        }
        std::vector<Spending> gone;
        std::vector<Spending> added;
        for (const auto& [key, figure] : alike) {
            const auto& [date, counter, action] = key;
            const Spending like{.node = unit, .date = date, .column = counter, .action = action};
            const std::int64_t was = spentLike(before_, like);
            const std::vector<Spending> earlier = spendingsLike(before_, like);
            const auto isShownSo = [&, spent = figure.second](const Campaign& copy) {
                return spent != 0 && spentLike(copy, like) == spent;
            };
            // What a refill restores is worked out, so an earlier export may have another figure for it.
            if (was != figure.second &&
                ((figure.second < 0 && std::ranges::any_of(earlier, &Spending::refills)) ||
                 copies_.any(unit, isShownSo))) {
                ++table_.plan().unchanged;
                continue;
            }
            if (was != figure.second) {
                gone.insert(gone.end(), earlier.begin(), earlier.end());
                added.emplace_back(like).spent = figure.second;
            }
            const auto inWords = [&, id = counter](std::int64_t spent) {
                return spent == 0 ? QString()
                                  : formatted(Text::tr("%1 %2"), formatCount(spent),
                                              before_.records<OwnColumn>().find(id)->name);
            };
            note(*figure.first, inWords(was), inWords(figure.second), Text::tr("spent %1"));
        }
        if (const Status done = replaceSpendings(campaign_, gone, added); !done) {
            const auto onItsDate = std::ranges::find_if(rows, [&](const ScoreRow* row) {
                return std::ranges::count(done.error().details, Refusal::Detail(row->identity.date)) > 0;
            });
            passes(onItsDate != rows.end() ? **onItsDate : *rows.front(), Field::Spent, done);
        }
    }

    /// Q7 makes a zero an engagement, but some sheets write one for a quiet day.
    void warnOfZeros() {
        QStringList promoted;
        for (const NodeId unit : zeroed_) {
            const Experience start = startingExperienceOf(campaign_, unit);
            const auto onlyZeros = [&](NodeId id) {
                return std::ranges::all_of(campaign_.records<Score>().of(id),
                                           [](const Score& score) { return score.points == Points(); });
            };
            if (!start.engaged && risesByEngagement(campaign_.rules, start.quality) &&
                std::ranges::all_of(campaign_.roster.subtree(unit), onlyZeros)) {
                promoted << toQt(campaign_.roster.at(unit).name);
            }
        }
        if (!promoted.isEmpty() && !table_.options().zeros && isGridWithNoGap()) {
            table_.complain({0, std::nullopt,
                             formatted(Text::tr("The grid has no blank cell, so a zero could be a quiet day. "
                                                "If it is an engagement, it promotes %1. Say which."),
                                       listed(promoted.mid(0, 10))),
                             Remedy::Zeros});
            return;
        }
        for (const QString& name : promoted) {
            table_.warnOf(Text::tr("Engaged only by a score of zero, and so promoted: %1. If a zero means a "
                                   "quiet day, read zeros as blank."),
                          name);
        }
    }

    bool isGridWithNoGap() const {
        const auto days = table_.layout().usesOf(Field::Day);
        const NodeFinder finder(campaign_.roster);
        // A formation's heading among the units has no figures at all.
        return !days.empty() && std::ranges::all_of(table_.rows(), [&](const SheetRow* row) {
            const auto blanks = std::ranges::count_if(
                days, [&](const ColumnUse* day) { return TableReader::cell(*row, *day).isEmpty(); });
            return blanks == 0 ||
                   (blanks == std::ssize(days) && !finder.findTroops(table_.text(*row, Field::Unit)));
        });
    }

    TableReader& table_;
    Campaign& campaign_;
    const Campaign before_;
    const ReadersCopies copies_{before_};
    std::set<NodeId> zeroed_;
};

} // namespace

void importScores(TableReader& table) {
    if (!table.plan().after.uses(Feature::Calendar)) {
        table.passes(0, std::nullopt, refuse(Cause::SingleGame));
        return;
    }
    ScoreRecorder(table).record(readScoreRows(table));
}

} // namespace muster
