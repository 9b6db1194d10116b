# built_in_tables.cpp is left to the program: nothing else is compiled with the tables.
knight_library(knight_audit STATIC listed_table.cpp)
target_link_libraries(knight_audit PUBLIC knight_grade)
