#include "lessons/content/sharednetwork.h"

namespace plab {

bool haveSameSetups(const Page &a, const Page &b)
{
    return std::ranges::equal(a.variants, b.variants, {}, &Variant::setup, &Variant::setup);
}

const Setup *sharedSetup(std::span<const Page> pages, const QString &id)
{
    const auto page = std::ranges::find(pages, id, &Page::id);
    const bool hasNetwork = !id.isEmpty() && page != pages.end() && page->hasAuthoredStart()
                            && !page->variants.front().setup.network.isEmpty();
    return hasNetwork ? &page->variants.front().setup : nullptr;
}

bool canShareNetwork(const Page &page, std::span<const Page> earlier)
{
    const Setup *source = sharedSetup(earlier, page.networkFrom);
    return source && page.variants.size() == 1 && page.variants.front().title.isEmpty()
           && page.variants.front().setup.network.hasShapeOf(source->network)
           && page.variants.front().setup.network.layers() == source->network.layers();
}

void passOnNetworks(const std::vector<Page> &before, std::vector<Page> &after)
{
    for (std::size_t index = 0; index < after.size(); ++index) {
        Page &page = after[index];
        const std::span<const Page> earlier = std::span(after).first(index);
        const Setup *old = sharedSetup(before, page.networkFrom);
        if (!old || !canShareNetwork(page, earlier)) {
            page.networkFrom.clear();
            continue;
        }
        const Network &now = sharedSetup(earlier, page.networkFrom)->network;
        Network &own = page.variants.front().setup.network;
        for (const WeightId id : own.weightIds()) {
            if (old->network.contains(id) && own[id] == old->network[id])
                own[id] = now[id];
        }
    }
}

} // namespace plab
