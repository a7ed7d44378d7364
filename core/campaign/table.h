#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>

namespace muster {

/// A map from a non-negative id to a value, whose copies share everything that neither has changed.
///
/// It is what lets a campaign be a plain value: copying one, editing the copy and comparing the two all
/// cost in proportion to the edit, not to the campaign.
template <class Id, class T>
class Table {
public:
    const T* find(Id id) const {
        const auto page = pages().find(pageOf(id));
        return page == pages().end() ? nullptr : (*page->second)[slotOf(id)].get();
    }

    /// The value to change, made if it is absent. Use it before the table is next copied.
    T& edit(Id id) { return unshared(slotToChange(id)); }

    /// Takes another table's value for the id, without copying it.
    void share(Id id, const Table& other) {
        if (other.find(id) != nullptr) {
            slotToChange(id) = (*other.pages().at(pageOf(id)))[slotOf(id)];
        }
    }

    void erase(Id id) {
        if (find(id) != nullptr) {
            slotToChange(id).reset();
        }
    }

    bool isEmpty() const {
        return std::ranges::all_of(pages(), [](const auto& page) { return *page.second == Page(); });
    }

    /// Visits each value, in order of id.
    template <class Visit>
    void forEach(Visit visit) const {
        forEachDifference({}, *this, [&](const T*, const T* value) { visit(*value); });
    }

    /// Calls visit(before, after), either of which may be null, for each id whose value is not shared.
    template <class Visit>
    static void forEachDifference(const Table& before, const Table& after, Visit visit) {
        if (before.pages_ == after.pages_) {
            return;
        }
        static const Page blank;
        auto old = before.pages().begin();
        auto now = after.pages().begin();
        while (old != before.pages().end() || now != after.pages().end()) {
            const bool takeOld =
                old != before.pages().end() && (now == after.pages().end() || old->first <= now->first);
            const bool takeNow = now != after.pages().end() && (!takeOld || now->first == old->first);
            const Page& oldPage = takeOld ? *(old++)->second : blank;
            const Page& nowPage = takeNow ? *(now++)->second : blank;
            for (std::size_t slot = 0; &oldPage != &nowPage && slot < pageSize; ++slot) {
                if (oldPage[slot] != nowPage[slot]) {
                    visit(static_cast<const T*>(oldPage[slot].get()),
                          static_cast<const T*>(nowPage[slot].get()));
                }
            }
        }
    }

private:
    static constexpr std::size_t pageSize = 64;
    using Page = std::array<std::shared_ptr<T>, pageSize>;
    using Pages = std::map<std::size_t, std::shared_ptr<Page>>;

    static std::size_t pageOf(Id id) { return static_cast<std::uint32_t>(id) / pageSize; }
    static std::size_t slotOf(Id id) { return static_cast<std::uint32_t>(id) % pageSize; }

    template <class U>
    static U& unshared(std::shared_ptr<U>& pointer) {
        if (!pointer) {
            pointer = std::make_shared<U>();
        } else if (pointer.use_count() > 1) {
            pointer = std::make_shared<U>(*pointer);
        }
        return *pointer;
    }

    const Pages& pages() const {
        static const Pages none;
        return pages_ ? *pages_ : none;
    }

    std::shared_ptr<T>& slotToChange(Id id) { return unshared(unshared(pages_)[pageOf(id)])[slotOf(id)]; }

    std::shared_ptr<Pages> pages_;
};

} // namespace muster
