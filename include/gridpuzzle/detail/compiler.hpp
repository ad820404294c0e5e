// Every header comes here first: for the standard types that all use, and for what differs between compilers and
// builds.
#pragma once

#include <gridpuzzle/detail/standard.hpp>

#ifndef GRIDPUZZLE_CPP20
// Only a missing file stops a compiler, which would otherwise bury that message under pages of others.
#include "stopped, since gridpuzzle needs C++20"
#endif

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// X11's macro would replace the name of the games' Status. As a type of the same name it serves X11 just as well.
#ifdef Status
using GridpuzzleX11Status = Status;
#undef Status
using Status = GridpuzzleX11Status;
#define Status Status
#endif

// A header declares what is costly to compile, and defines it further down, within `#ifdef GRIDPUZZLE_DEFINITIONS`.
// With GRIDPUZZLE_COMPILED, only src/gridpuzzle.cpp reads those parts.
#ifdef GRIDPUZZLE_COMPILED
#define GRIDPUZZLE_INLINE
#ifdef GRIDPUZZLE_DEFINITIONS
#define GRIDPUZZLE_INSTANCE template
#else
#define GRIDPUZZLE_INSTANCE extern template
#endif
#else
#define GRIDPUZZLE_DEFINITIONS
#define GRIDPUZZLE_INLINE inline
#endif

// Hints to the optimiser. Each is empty or plain `inline` on a compiler that lacks it.
#if defined(__GNUC__)
// For what seldom runs, or need not be fast; it compiles sooner. Code that always calls it counts as cold too, so no
// public function may.
#define GRIDPUZZLE_COLD [[gnu::cold, gnu::noinline]]
#define GRIDPUZZLE_NOINLINE [[gnu::noinline]]
#define GRIDPUZZLE_ALWAYS_INLINE [[gnu::always_inline]] inline
// Known to write nothing, so that a loop around the call keeps its values in registers.
#define GRIDPUZZLE_PURE [[gnu::pure]]
// Out of line, with all that it calls inlined into it.
#define GRIDPUZZLE_SELF_CONTAINED [[gnu::noinline, gnu::flatten]]
#define GRIDPUZZLE_UNROLL _Pragma("GCC unroll 8")
#define GRIDPUZZLE_ASSUME(condition) ((condition) ? void() : __builtin_unreachable())
#define GRIDPUZZLE_PREFETCH(address) __builtin_prefetch(address)
#else
#define GRIDPUZZLE_COLD
#define GRIDPUZZLE_NOINLINE
#define GRIDPUZZLE_ALWAYS_INLINE inline
#define GRIDPUZZLE_PURE
#define GRIDPUZZLE_SELF_CONTAINED
#define GRIDPUZZLE_UNROLL
#define GRIDPUZZLE_ASSUME(condition) void()
#define GRIDPUZZLE_PREFETCH(address) static_cast<void>(address)
#endif

// One step of a pass that takes no `stop`, but seconds at its largest. A binding may define it to throw after Ctrl-C.
#ifndef GRIDPUZZLE_CHECKPOINT
#define GRIDPUZZLE_CHECKPOINT() void()
#endif

// The little of std::ranges that the library needs. The libc++ of Clang 14 and of Emscripten 3.1 lacks it.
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
