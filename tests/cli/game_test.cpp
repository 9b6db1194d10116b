// The game of docs/game.cpp.
#include <doctest/doctest.h>

#include "shell.hpp"

namespace knight::detail::test {

TEST_CASE("the manual's game shows the moves, gives a hint, and says which move lost and why") {
  const Outcome lost = shell(R"("$VARIANTS/game")", "?\nb2\nhello\nb3\nc1\ne2\nc3\nb1\n");
  CHECK(lost.status == 1);
  check_says(lost.out, {"On A1. Moves: B3 C2\n", "Try B3\n", "No: ", "not a knight's move",
                        "No: ", "not a name", "On B3. Moves: A5 C1 C5 D2 D4\n", "B1 loses",
                        "A2 and A5 each have only one way in", "A2 would have worked"});
}

TEST_CASE("the manual's game is won by a tour") {
  check_says(output_of(R"(knight tour 5 | cut -c3- | fold -w2 | "$VARIANTS/game")"),
             {"On A1", "You have won\n"});
}

}  // namespace knight::detail::test
