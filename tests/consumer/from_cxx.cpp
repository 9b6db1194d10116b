#include <knight.h>

#include <iostream>
#include <knight/lookup.hpp>
#include <string>

int main() {
  constexpr knight::Answer answer = knight::lookup(4, 3);
  char text[KNIGHT_ANSWER_SIZE];
  if (knight_answer(4, 3, text, sizeof text) <= 0 || std::string(text) != answer.text) {
    return 1;
  }
  std::cout << answer.text << '\n';
  return 0;
}
