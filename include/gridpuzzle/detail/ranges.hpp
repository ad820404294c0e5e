// The little of std::ranges that the library needs. The libc++ of Clang 14 and of Emscripten 3.1 lacks it.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

namespace gridpuzzle::detail {

template <class R>
concept AnyRange = requires(R& range) {
    std::begin(range) != std::end(range);
};

template <class R>
concept SizedRange = AnyRange<R> && requires(R& range) {
    std::size(range);
};

template <AnyRange R>
using ValueOf = std::iter_value_t<decltype(std::begin(std::declval<R&>()))>;

}  // namespace gridpuzzle::detail
