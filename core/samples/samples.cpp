#include "core/samples/samples.h"

#include "core/campaign/campaign_edits.h"
#include "core/campaign/evening.h"
#include "core/exchange/reading/source.h"
#include "core/parsing/dates.h"
#include "core/rulesets/rulesets.h"
#include "core/samples/sample_steps.h"
#include "core/store/fresh_seed.h"

#include <toml++/toml.h>

namespace muster {
namespace {

using HistoryEntry = toml::node_view<const toml::node>;

QString wordsOf(HistoryEntry entry) {
    return toQt(entry.value_or(std::string()));
}

std::vector<HistoryEntry> itemsOf(HistoryEntry list) {
    std::vector<HistoryEntry> items;
    while (const HistoryEntry item = list[items.size()]) {
        items.push_back(item);
    }
    return items;
}

Outcome<Campaign> beginSample(const toml::table& history) {
    MUSTER_LET(rules, loadRuleset(wordsOf(history["rules"])));
    MUSTER_LET(start, parseDate(wordsOf(history["day"][0]["date"])));
    const auto seed = history["seed"].value<std::uint64_t>();
    // Converting a whole Result to an Outcome would leak: tl::expected 1.0 builds over a blank value.
    return newCampaign({.name = wordsOf(history["title"]).toStdString(),
                        .start = start,
                        .rules = rules,
                        .singleGame = history["single_game"].value_or(false),
                        .seed = seed ? Seed{*seed} : freshSeed()})
        .map_error([](const Refusal& refusal) { return Failure(refusal); });
}

/// Runs the evenings before the day, and leaves the day itself open.
Outcome<> playSampleDay(Campaign& campaign, HistoryEntry day) {
    MUSTER_LET(date, parseDate(wordsOf(day["date"])));
    if (date > campaign.today()) {
        MUSTER_TRY(runEvening(campaign, {date - 1}));
    }
    for (const HistoryEntry step : itemsOf(day["steps"])) {
        QStringList words;
        std::ranges::transform(itemsOf(step), std::back_inserter(words), wordsOf);
        MUSTER_TRY(at(words.value(0), playSampleStep(campaign, words)));
    }
    return {};
}

} // namespace

QStringList sampleNames() {
    return {"kernstown-1862", "plancenoit-game", "valley-1862", "plancenoit-1815"};
}

Outcome<Campaign> sampleCampaign(const QString& name) {
    if (!sampleNames().contains(name.toLower())) {
        return fail(formatted(Text::tr("There is no sample “%1”. The samples are: %2."), name,
                              sampleNames().join(", ")));
    }
    MUSTER_LET(bytes, readSourceBytes(":/samples/" + name.toLower() + ".toml"));
    // It is built into the program, and the tests parse it.
    const toml::table history = toml::parse(bytes.toStdString());
    Outcome<Campaign> campaign = beginSample(history);
    MUSTER_TRY(campaign);
    for (const HistoryEntry day : itemsOf(history["day"])) {
        MUSTER_TRY(at(wordsOf(day["date"]), playSampleDay(*campaign, day)));
    }
    return campaign;
}

} // namespace muster
