// Has no queue, and sweeps the whole maze for the cells of each level.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  string cells;
  int side = 0;
  for (string row; getline(cin, row); side++) cells += row + '*';
  cells = string(side + 1, '*') + cells + string(side + 1, '*');
  const int step[] = {side + 1, -1, 1, -side - 1}, start = cells.find('s'), finish = cells.find('f');
  vector<int> away(cells.size(), -1);
  away[finish] = 0;
  for (int level = 0, found = 1; away[start] < 0; level++) {
    if (!found) return cout << "NO PATH\n", 0;
    found = 0;
    for (size_t at = 0; at < cells.size(); at++)
      if (away[at] == level)
        for (int by : step)
          if (cells[at + by] != '*' && away[at + by] < 0) away[at + by] = level + 1, found++;
  }
  for (int at = start, d = 0; at != finish; d = (d + 1) % 4)
    if (away[at + step[d]] == away[at] - 1) at += step[d], cout << "DLRU"[d];
  cout << '\n';
}
