// How a search at any depth obeys its caller's Control.
#pragma once

#include <cstddef>
#include <knight/tours.hpp>

namespace knight::detail {

/// The library's calls catch this, and answer `stopped`.
struct Stopped {};

inline void ask_to_go_on(const Control& control, std::size_t settled) {
  if (control.keep_going && !control.keep_going(settled)) {
    throw Stopped{};
  }
}

}  // namespace knight::detail
