// Breadth-first search over every cell with every set of keys.
#include <bitset>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

constexpr int kBlocked = -1;

struct State {
  int cell, keys, minutes;
};

int keys_after(char tile, int keys) {
  if (tile == '*') return kBlocked;
  if (tile >= 'a' && tile <= 'j') return keys | 1 << (tile - 'a');
  if (tile < 'A' || tile > 'J') return keys;
  const int bit = 1 << (tile - 'A');
  const bool opens = keys & bit;
  return opens ? keys : kBlocked;
}

// The cells have a wall all round them, so no step can leave the map.
int answer(const std::string& cells, int width, int deadline) {
  std::vector<std::bitset<1024>> seen(cells.size());
  std::queue<State> queue;
  queue.push({static_cast<int>(cells.find('@')), 0, 0});
  for (; !queue.empty(); queue.pop()) {
    const State now = queue.front();
    if (cells[now.cell] == '^') return now.minutes < deadline ? now.minutes : -1;
    for (const int step : {-width, width, -1, 1}) {
      const int cell = now.cell + step, keys = keys_after(cells[cell], now.keys);
      if (keys == kBlocked || seen[cell][keys]) continue;
      seen[cell][keys] = true;
      queue.push({cell, keys, now.minutes + 1});
    }
  }
  return -1;
}

int main() {
  int rows, columns, deadline;
  while (std::cin >> rows >> columns >> deadline) {
    const std::string edge(columns + 1, '*');
    std::string cells = edge, row;
    while (rows-- > 0 && std::cin >> row) cells += row + '*';
    std::cout << answer(cells + edge, columns + 1, deadline) << '\n';
  }
}
