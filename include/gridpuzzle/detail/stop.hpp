// The one way to end long work early.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

#include <functional>

namespace gridpuzzle::detail {

/// Asks a caller's `stop` once for every so much work, so that a costly callback does not slow the work down.
template <class Stop = const std::function<bool()>>
class StopPoll {
public:
    /// An empty std::function is never asked.
    StopPoll(Stop& stop, std::uint64_t first_after, std::uint64_t then_every)
        : stop_(stop), due_(first_after), interval_(then_every) {}

    /// Once it has said yes, it always does.
    bool stopped_after(std::uint64_t work) {
        if ((work_ += work) < due_) return false;
        if constexpr (requires { stop_.operator bool(); }) stopped_ = stopped_ || (stop_ && stop_());
        else stopped_ = stopped_ || stop_();
        if (!stopped_) due_ = work_ + interval_;
        return stopped_;
    }

    bool stopped() const { return stopped_; }
    std::uint64_t work() const { return work_; }

private:
    Stop& stop_;
    std::uint64_t work_ = 0;
    std::uint64_t due_;
    std::uint64_t interval_;
    bool stopped_ = false;
};

}  // namespace gridpuzzle::detail
