// Where the bytes of a text come from.
#pragma once

#include <stddef.h>

namespace knight::detail::judge {

class Source {
 public:
  /// Waits until it can give some bytes, and gives none at the end. It is asked only when a byte is
  /// needed.
  virtual size_t read(char* buffer, size_t capacity) = 0;

  /// From now on the bytes are not worth a wait: it may end where they have not yet arrived.
  virtual void stop_waiting() {}

 protected:
  ~Source() = default;
};

}  // namespace knight::detail::judge
