// Members that stay consistent when their owner is moved from, or into itself.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

namespace gridpuzzle::detail {

/// A move leaves `T{}` behind, and a move into itself changes nothing. Grid behaves so too.
template <class T>
struct MoveSafe : T {
    using T::T;
    MoveSafe() = default;
    MoveSafe(T value) : T(std::move(value)) {}
    MoveSafe(const MoveSafe&) = default;
    MoveSafe(MoveSafe&& other) noexcept;
    MoveSafe& operator=(const MoveSafe&) = default;
    MoveSafe& operator=(MoveSafe&& other) noexcept;
    ~MoveSafe() = default;
};

template <class T>
MoveSafe<T>::MoveSafe(MoveSafe&& other) noexcept : T() {
    *this = std::move(other);
}

template <class T>
GRIDPUZZLE_NOINLINE MoveSafe<T>& MoveSafe<T>::operator=(MoveSafe&& other) noexcept {
    T::operator=(std::exchange(static_cast<T&>(other), T()));
    return *this;
}

}  // namespace gridpuzzle::detail
