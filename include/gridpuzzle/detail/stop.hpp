// The one way to end long work early.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

#include <cstdint>

namespace gridpuzzle::detail {

/// Asks a caller's `stop` once for every so much work, so that a costly callback does not slow the work down.
template <class Stop>
class StopPoll {
public:
    /// An empty std::function is never asked.
    StopPoll(Stop& stop, std::uint64_t first_after, std::uint64_t then_every)
        : stop_(stop), due_(first_after), interval_(then_every) {}

    bool stopped_after(std::uint64_t work) {
        if ((work_ += work) < due_) return false;
        due_ = work_ + interval_;
        if constexpr (requires { stop_.operator bool(); }) return stop_ && stop_();
        else return stop_();
    }

    std::uint64_t work() const { return work_; }

private:
    Stop& stop_;
    std::uint64_t work_ = 0;
    std::uint64_t due_;
    std::uint64_t interval_;
};

}  // namespace gridpuzzle::detail
