#include <knight.h>
#include <stdio.h>

int main(void) {
  char text[KNIGHT_ANSWER_SIZE];
  if (knight_answer(4, 3, text, sizeof text) <= 0) {
    return 1;
  }
  puts(text);
  return 0;
}
