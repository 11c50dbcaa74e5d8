// Exits with 42 if the input is just as the statement says, byte for byte, and otherwise with 43.
#include <cstdio>
#include <cstdlib>
#include <string>

constexpr int kMostLevels = 100;

void require(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "expected %s\n", rule);
  std::exit(43);
}

long long number(long long least, long long most, char after) {
  long long value = 0;
  int symbol = std::getchar();
  require(symbol >= '1' && symbol <= '9', "a number with no sign or leading zero");
  for (; symbol >= '0' && symbol <= '9' && value <= most; symbol = std::getchar()) {
    value = 10 * value + (symbol - '0');
  }
  require(least <= value && value <= most, "a number within its limits");
  require(symbol == after, "one blank between numbers, and a line end after t");
  return value;
}

void level() {
  const std::string tiles = ".*@^abcdefghijABCDEFGHIJ";
  const long long rows = number(2, 20, ' '), columns = number(2, 20, ' ');
  number(1, 2147483647, '\n');
  int starts = 0, exits = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const int tile = std::getchar();
      require(tiles.find(static_cast<char>(tile)) != std::string::npos, "a tile");
      starts += tile == '@';
      exits += tile == '^';
    }
    require(std::getchar() == '\n', "a line end after the row");
  }
  require(starts == 1 && exits == 1, "one start and one exit");
}

int main() {
  for (int levels = 1; levels <= kMostLevels; ++levels) {
    level();
    const int next = std::getchar();
    if (next == EOF) return 42;
    require(next == '\n', "a blank line between levels");
  }
  require(false, "fewer levels");
}
