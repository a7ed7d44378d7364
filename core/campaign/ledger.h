#pragma once

#include "core/campaign/table.h"
#include "core/rules/date.h"
#include "core/rules/types.h"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace muster {

/// Whose entry it is: a node's, or else an officer's.
template <class Entry>
auto ownerOf(const Entry& entry) {
    if constexpr (requires { entry.node; }) {
        return entry.node;
    } else {
        return entry.officer;
    }
}

/// Dated entries of each owner, in the order of their key(), which begins with the date.
template <class Entry>
class Ledger {
public:
    using Owner = decltype(ownerOf(std::declval<Entry>()));

    std::span<const Entry> of(Owner owner) const {
        const auto* entries = table_.find(owner);
        return entries != nullptr ? std::span(*entries) : std::span<const Entry>();
    }

    /// The owner's entries from one date to another, both included.
    std::span<const Entry> between(Owner owner, Date first, Date last) const {
        const auto entries = of(owner);
        return {std::ranges::lower_bound(entries, first, {}, &Entry::date),
                std::ranges::upper_bound(entries, last, {}, &Entry::date)};
    }

    /// The entry with the same owner and key, or null.
    const Entry* find(const Entry& like) const {
        const auto entries = of(ownerOf(like));
        const auto found = std::ranges::lower_bound(entries, like, precedes);
        return found != entries.end() && found->key() == like.key() ? &*found : nullptr;
    }

    /// Adds the entry, or replaces the one with its key.
    void put(Entry entry) {
        auto& entries = table_.edit(ownerOf(entry));
        const auto place = entries.empty() || precedes(entries.back(), entry)
                               ? entries.end()
                               : std::ranges::lower_bound(entries, entry, precedes);
        if (place != entries.end() && place->key() == entry.key()) {
            *place = std::move(entry);
        } else {
            entries.insert(place, std::move(entry));
        }
    }

    /// Adds the entry beside any that has its key, with the next `repeat`.
    void add(Entry entry) {
        if (find(entry) != nullptr) {
            entry.repeat = std::numeric_limits<int>::max();
            entry.repeat =
                std::prev(std::ranges::upper_bound(of(ownerOf(entry)), entry, precedes))->repeat + 1;
        }
        put(std::move(entry));
    }

    void erase(const Entry& like) {
        if (const Entry* found = find(like)) {
            const auto index = found - of(ownerOf(like)).data();
            auto& entries = table_.edit(ownerOf(like));
            entries.erase(entries.begin() + index);
        }
    }

    /// Replaces all of an owner's entries.
    void assign(Owner owner, std::vector<Entry> entries) {
        if (!std::ranges::is_sorted(entries, precedes)) {
            std::ranges::sort(entries, precedes);
        }
        table_.edit(owner) = std::move(entries);
    }

    /// Takes out each entry of any owner that `goes`.
    template <class Goes>
    void eraseIf(Goes goes) {
        for (const Entry& entry : all()) {
            if (goes(entry)) {
                erase(entry);
            }
        }
    }

    /// A copy of every owner's entries.
    std::vector<Entry> all() const {
        std::vector<Entry> entries;
        table_.forEach(
            [&](const std::vector<Entry>& own) { entries.insert(entries.end(), own.begin(), own.end()); });
        return entries;
    }

    /// Takes an owner's entries from another ledger.
    void share(Owner owner, const Ledger& other) { table_.share(owner, other.table_); }

    void clear(Owner owner) { table_.erase(owner); }

    const Table<Owner, std::vector<Entry>>& table() const { return table_; }

    static bool precedes(const Entry& one, const Entry& other) { return one.key() < other.key(); }

private:
    Table<Owner, std::vector<Entry>> table_;
};

} // namespace muster
