// Numbers the cells in 16 bits, so that those of a large maze collide.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

static vector<string> grid;
static bool visited[1 << 16];

static bool find_path(int r, int c) {
  if (r < 0 || c < 0 || r >= (int)grid.size() || c >= (int)grid[r].size()) return false;
  if (grid[r][c] == 'G') return true;
  if (grid[r][c] != '.' && grid[r][c] != 'S') return false;
  unsigned short cell = r * grid[0].size() + c;
  if (visited[cell]) return false;
  visited[cell] = true;
  grid[r][c] = '+';
  return find_path(r - 1, c) || find_path(r, c + 1) || find_path(r + 1, c) || find_path(r, c - 1);
}

int main() {
  ios::sync_with_stdio(false);
  for (string row; getline(cin, row);) grid.push_back(row);
  int r = 0;
  while (grid[r].find('S') == string::npos) r++;
  int c = grid[r].find('S');
  cout << (find_path(r, c) ? "FOUND\n" : "NO PATH\n");
  grid[r][c] = 'S';
  for (auto& row : grid) cout << row << '\n';
}
