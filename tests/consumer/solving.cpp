#include <knight/lookup.hpp>
#include <knight/tours.hpp>
#include <string>

/// The first tour, if the solver and the table agree on it.
std::string solved(int rows, int columns) {
  std::string text;
  for (const knight::Square square : knight::solve({.board = {rows, columns}}).tour) {
    text += static_cast<char>('A' + square.column);
    text += std::to_string(square.row + 1);
  }
  return text == knight::lookup(rows, columns).text ? text : "they differ";
}
