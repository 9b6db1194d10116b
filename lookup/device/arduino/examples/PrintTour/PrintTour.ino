// Prints the first tour of a board with 4 rows and 3 columns: as text, then square by square.
#include <Arduino.h>

#include "knight.h"

void setup() {
  Serial.begin(9600);

  char text[KNIGHT_ANSWER_SIZE];
  Serial.println(knight_answer(4, 3, text, sizeof text) > 0 ? text : "no tour");

  // The cursor needs no buffer: light an LED or move a motor here instead.
  knight_cursor cursor;
  knight_begin(&cursor, 4, 3);
  while (knight_next(&cursor) != 0) {
    Serial.print("row ");
    Serial.print(cursor.row);
    Serial.print(", column ");
    Serial.println(cursor.column);
  }
}

void loop() {}
