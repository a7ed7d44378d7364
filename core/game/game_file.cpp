#include "core/game/game_file.h"

#include "core/campaign/roster/reorganising.h"
#include "core/campaign/scores/standings.h"
#include "core/game/raw_text.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/text/terms.h"

#include <set>

namespace muster {
namespace {

constexpr int linesSearchedForHeadings = 100;

tl::unexpected<Failure> noHeadings() {
    return fail(Text::tr("It has no row of headings."));
}

QStringList decodedRecord(const RawText& text, const RecordScanner& scanner) {
    QStringList cells;
    for (const TextCell& cell : scanner.cells()) {
        cells << text.decoded(cell);
    }
    return cells;
}

QStringList fullestRowOfWords(const RawText& text) {
    QStringList fullest;
    for (RecordScanner scanner = text.scanner();
         scanner.next() && scanner.line() <= linesSearchedForHeadings;) {
        QStringList cells = decodedRecord(text, scanner);
        cells.removeAll(QString());
        // A row of units may be the fuller by a cell or two, but it holds figures.
        if (cells.size() > fullest.size() &&
            std::ranges::none_of(cells, [](const QString& cell) { return parsePoints(cell).has_value(); })) {
            fullest = cells;
        }
    }
    return fullest;
}

Outcome<std::size_t> gameColumn(const QStringList& headings, const QString& wanted) {
    const auto matches = [&](const QString& heading) {
        return !heading.isEmpty() && folded(heading) == folded(wanted);
    };
    const auto count = std::ranges::count_if(headings, matches);
    if (count == 1) {
        return std::ranges::find_if(headings, matches) - headings.begin();
    }
    return count == 0 ? noSuchColumn(wanted, headings)
                      : fail(formatted(Text::tr("Several columns are headed “%1”."), wanted));
}

Quality gameLevel(const Standing& standing, GameField field) {
    const Skills skills = skillsOf(standing.experience.quality);
    return {field == GameField::Formation ? skills.formation
            : field == GameField::Loading ? skills.loading
            : field == GameField::Melee   ? skills.melee
                                          : standing.experience.quality.level};
}

bool asksForOfficers(const Campaign& campaign, const GameFileMapping& mapping) {
    return std::ranges::any_of(mapping.columns,
                               [&](const auto& column) { return isOfficerValue(campaign, column.second); });
}

/// Empty if the cell holds no figure of this scale.
std::optional<int> levelIn(const QString& cell, GameScale scale, int top) {
    const auto level =
        parseInt(cell).and_then([&](int figure) { return scale.levelOf(Points::whole(figure), top); });
    return level ? std::optional(*level) : std::nullopt;
}

/// On a finer scale several figures stand for one level, and the game's own is the more exact.
QString figureOn(GameScale scale, int level, int top, const QString& old) {
    return levelIn(old, scale, top) == level ? old : toQt(scale.figureOf(level, top));
}

class GameFileEditor {
public:
    GameFileEditor(const Campaign& campaign, const RawText& text, const GameFileMapping& mapping)
        : campaign_(campaign), text_(text), mapping_(mapping), scanner_(text.scanner()) {
        for (const NodeId id :
             asksForOfficers(campaign, mapping) ? campaign.roster.subtree() : campaign.roster.troops()) {
            if (const std::string& reference = campaign.roster.at(id).reference; !reference.empty()) {
                byReference_[folded(toQt(reference))].push_back(id);
                idsArePlain_ = idsArePlain_ && std::ssize(reference) == toQt(reference).size();
            }
        }
    }

    Outcome<GameFileUpdate> edit(Progress* progress) {
        MUSTER_TRY(findColumns());
        while (scanner_.next()) {
            MUSTER_TRY(Progress::step(progress, scanner_.position(), text_.text().size()));
            MUSTER_TRY(at(linePlace(scanner_.line()), editRow()));
        }
        update_.bytes = text_.bytesOf(edited_ + text_.text().sliced(copied_));

        for (const NodeId id : campaign_.roster.troops()) {
            const Node& node = campaign_.roster.at(id);
            if (!update_.found.contains(id) && (node.kind == NodeKind::Unit || !node.reference.empty())) {
                update_.missing.push_back(id);
            }
        }
        return std::move(update_);
    }

private:
    Outcome<> findColumns() {
        const auto isKey = [&](const QString& heading) { return folded(heading) == folded(mapping_.key); };
        while (std::ranges::none_of(headings_, isKey)) {
            if (!scanner_.next() || scanner_.line() > linesSearchedForHeadings) {
                headings_ = fullestRowOfWords(text_);
                break;
            }
            headings_ = decodedRecord(text_, scanner_);
        }
        if (headings_.isEmpty()) {
            return noHeadings();
        }
        MUSTER_LET(key, gameColumn(headings_, mapping_.key));
        key_ = key;
        for (const auto& [heading, field] : mapping_.columns) {
            MUSTER_LET(column, gameColumn(headings_, heading));
            if (column == key_ || !fields_.emplace(column, field).second) {
                return fail(formatted(Text::tr("The column “%1” is given two uses."), heading));
            }
        }
        return {};
    }

    QString qualityFigure(Quality quality, const QString& old) {
        const Ruleset& rules = campaign_.rules;
        const int top = rules.topQuality().level;
        const GameScale scale = mapping_.scales.quality.value_or(GameScale{0, top});
        if (const auto was = parseInt(old);
            was && *was > top && !mapping_.scales.quality && update_.warning.isEmpty()) {
            update_.warning =
                formatted(Text::tr("The game's file has a quality of %1, but this campaign's run "
                                   "from 0 to %2. If the game has a scale of its own, give that."),
                          *was, top);
        }
        // Q2 holds the game's best units down to the starting cap, which must not lower them in the game.
        const bool mayBeHeldDown =
            quality >= rules.maxStartingQuality && levelIn(old, scale, top) > quality.level;
        return mayBeHeldDown ? old : figureOn(scale, quality.level, top, old);
    }

    QString officerFigure(NodeId post, const QString& keyword, const QString& old) const {
        const auto figure = commandersFigure(campaign_, post, keyword);
        if (!figure) {
            return {};
        }
        const auto& scale = figure->isStyle ? mapping_.scales.styles : mapping_.scales.ratings;
        return scale ? figureOn(*scale, figure->level, figure->top, old) : toQt(figure->level);
    }

    Outcome<> editRow() {
        const std::vector<TextCell>& cells = scanner_.cells();
        if (key_ >= cells.size()) {
            return {};
        }
        MUSTER_LET(reference, idsArePlain_ ? text_.decoded(cells[key_]) : text_.read(cells[key_]));
        const auto bearers = byReference_.find(folded(reference));
        if (bearers == byReference_.end()) {
            return {};
        }
        const std::vector<NodeId> meant = bearersOn(campaign_, bearers->second, campaign_.today() + 1);
        const NodeId troops = meant.front();
        if (meant.size() > 1) {
            return fail(formatted(Text::tr("Both %1 and %2 have the reference “%3”."),
                                  numberedName(campaign_.roster, troops),
                                  numberedName(campaign_.roster, meant[1]), reference));
        }
        if (cells.size() <= fields_.rbegin()->first) {
            return fail(formatted(Text::tr("The row ends before the column “%1”."),
                                  headings_[static_cast<qsizetype>(fields_.rbegin()->first)]));
        }
        update_.found.insert(bearers->second.begin(), bearers->second.end());
        ++update_.rowsMatched;
        const Standing standing =
            campaign_.roster.at(troops).isTroops() ? standingOf(campaign_, troops) : Standing();
        for (const auto& [column, field] : fields_) {
            const QString& heading = headings_[static_cast<qsizetype>(column)];
            const QString was = text_.decoded(cells[column]);
            MUSTER_LET(now, textFor(troops, standing, field, was));
            if (!now.isEmpty() && now != was) {
                MUSTER_TRY(at(formatted("%1, %2", campaign_.roster.at(troops).name, heading),
                              overwrite(cells[column], now)));
                update_.changed.push_back({scanner_.line(), troops, heading, was, now});
            }
        }
        return {};
    }

    /// Empty leaves the game's own.
    Outcome<QString> textFor(NodeId troops, const Standing& standing, const GameValue& value,
                             const QString& old) {
        if (isOfficerValue(campaign_, value)) {
            return officerFigure(troops, std::get<QString>(value), old);
        }
        if (!campaign_.roster.at(troops).isTroops()) {
            return QString();
        }
        if (const auto* keyword = std::get_if<QString>(&value)) {
            return gameText(campaign_, campaign_.roster.at(troops), standing, *keyword);
        }
        if (const GameField field = std::get<GameField>(value); field != GameField::Strength) {
            return qualityFigure(gameLevel(standing, field), old);
        }
        if (standing.presence == Presence::Gone) {
            return toQt(0);
        }
        return standing.strength ? toQt(*standing.strength) : QString();
    }

    Outcome<> overwrite(const TextCell& cell, QString now) {
        const bool needsQuotes = !cell.quoted && (now.contains(scanner_.separator()) || now.contains('"'));
        if (cell.quoted || needsQuotes) {
            now.replace('"', "\"\"");
        }
        MUSTER_LET(held, text_.encoded(needsQuotes ? '"' + now + '"' : now));
        const QStringView old = needsQuotes ? cell.content : cell.content.trimmed();
        const qsizetype start = old.begin() - text_.text().constData();
        edited_ += text_.text().sliced(copied_, start - copied_) + held;
        copied_ = start + old.size();
        return {};
    }

    const Campaign& campaign_;
    const RawText& text_;
    const GameFileMapping& mapping_;
    RecordScanner scanner_;
    std::map<QString, std::vector<NodeId>> byReference_;
    bool idsArePlain_ = true; ///< so that no encoding is needed to find them
    QStringList headings_;
    std::size_t key_ = 0;
    std::map<std::size_t, GameValue> fields_;

    QString edited_;
    qsizetype copied_ = 0;
    GameFileUpdate update_;
};

} // namespace

QString GameFileUpdate::summary() const {
    return formatted(
        Text::tr("%1 changed, in %2."),
        Text::tr("%n cell|%n cells", nullptr, static_cast<int>(std::size(changed))),
        Text::tr("the %n row that matched a unit|the %n rows that matched a unit", nullptr, rowsMatched));
}

Outcome<QStringList> gameFileHeadings(const QByteArray& bytes, const QString& encoding) {
    MUSTER_LET(text, RawText::of(bytes, encoding));
    const QStringList fullest = fullestRowOfWords(text);
    return fullest.isEmpty() ? noHeadings() : Outcome<QStringList>(fullest);
}

Outcome<GameFileUpdate> updateGameFile(const View& view, const QByteArray& bytes,
                                       const GameFileMapping& mapping, Progress* progress) {
    if (mapping.columns.empty()) {
        return fail(Text::tr("Choose at least one column to fill."));
    }
    if (asksForOfficers(view.campaign(), mapping) && !view.showsRatings()) {
        return fail(
            Text::tr("Officers' ratings are the game master's secret, and cannot go into one side's file."));
    }
    MUSTER_LET(text, RawText::of(bytes, mapping.encoding));
    return GameFileEditor(view.campaign(), text, mapping).edit(progress);
}

} // namespace muster
