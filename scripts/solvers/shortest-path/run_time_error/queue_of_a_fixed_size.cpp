// Takes it that the queue never holds more than 10,000 cells.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  vector<string> grid;
  for (string row; getline(cin, row);) grid.push_back(row);
  int rows = grid.size(), columns = grid[0].size(), r = 0, c = 0;
  const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
  vector<vector<int>> distance(rows, vector<int>(columns, -1));
  queue<pair<int, int>> pending;
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++) {
      if (grid[y][x] == 's') r = y, c = x;
      if (grid[y][x] == 'f') distance[y][x] = 0, pending.push({y, x});
    }
  auto open = [&](int y, int x) { return y >= 0 && x >= 0 && y < rows && x < columns && grid[y][x] != '*'; };
  for (; !pending.empty() && distance[r][c] < 0; pending.pop()) {
    if (pending.size() > 10000) abort();
    auto [y, x] = pending.front();
    for (int d = 0; d < 4; d++)
      if (open(y + DR[d], x + DC[d]) && distance[y + DR[d]][x + DC[d]] < 0)
        distance[y + DR[d]][x + DC[d]] = distance[y][x] + 1, pending.push({y + DR[d], x + DC[d]});
  }
  if (distance[r][c] < 0) return cout << "NO PATH\n", 0;
  string moves;
  while (distance[r][c] > 0)
    for (int d = 0; d < 4; d++)
      if (open(r + DR[d], c + DC[d]) && distance[r + DR[d]][c + DC[d]] == distance[r][c] - 1) {
        moves += "DLRU"[d], r += DR[d], c += DC[d];
        break;
      }
  cout << moves << '\n';
}
