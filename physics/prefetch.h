// Bringing memory into the processor's cache ahead of its use. It changes no result.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace phasmid {

/// A list of cache lines, to be asked for a few at a time between other work. Asking for all at once gains nothing.
class Prefetcher {
public:
    void add(const void* start, std::size_t size) {
        const auto* bytes = static_cast<const char*>(start);
        for (std::size_t at = 0; at < size; at += line - reinterpret_cast<std::uintptr_t>(bytes + at) % line)
            lines_.push_back(bytes + at);
    }

    template <class Item>
    void add(const std::vector<Item>& items) {
        const std::span<const std::byte> bytes = std::as_bytes(std::span{items});
        add(bytes.data(), bytes.size());
    }

    void fetch_some() {
        for (const std::size_t end = std::min(next_ + batch, lines_.size()); next_ < end; ++next_)
            __builtin_prefetch(lines_[next_]);
    }

    /// Reads those that are left, which the processor can wait for together, and empties the list.
    void finish() {
        for (; next_ < lines_.size(); ++next_) [[maybe_unused]]
            const char byte = *static_cast<const volatile char*>(lines_[next_]);
        lines_.clear();
        next_ = 0;
    }

private:
    static constexpr std::size_t line = 64;
    static constexpr std::size_t batch = 12;

    std::vector<const char*> lines_;
    std::size_t next_ = 0;
};

}  // namespace phasmid
