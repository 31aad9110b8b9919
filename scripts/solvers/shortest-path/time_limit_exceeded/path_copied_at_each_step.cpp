// Keeps a whole path with each cell in the queue.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
  string cells;
  int side = 0;
  for (string row; getline(cin, row); side++) cells += row + '*';
  cells = string(side + 1, '*') + cells + string(side + 1, '*');
  const int step[] = {side + 1, -1, 1, -side - 1}, start = cells.find('s'), finish = cells.find('f');
  queue<pair<int, string>> pending;
  for (pending.push({start, ""}); !pending.empty(); pending.pop()) {
    auto [at, path] = pending.front();
    if (at == finish) return cout << path << '\n', 0;
    for (int d = 0; d < 4; d++)
      if (char& cell = cells[at + step[d]]; cell == ' ' || cell == 'f')
        cell = '*', pending.push({at + step[d], path + "DLRU"[d]});
  }
  cout << "NO PATH\n";
}
