#include <cstdio>
#include <string>

std::string solved(int rows, int columns);

int main() { std::puts(solved(4, 3).c_str()); }
