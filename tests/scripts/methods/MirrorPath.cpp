// As it stands in a contestant's editor: with macros, chatter and a main for the examples.
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define row(i, n) for (int i = 0; i < (int)(n); i++)

class MirrorPath {
 public:
  vector<string> path(vector<string> map) {
    int h = map.size(), w = map[0].size(), r = 0, c = 0;
    row(y, h) row(x, w) if (map[y][x] == '.' && y % (h - 1) * (x % (w - 1)) == 0) r = y, c = x;
    cout << "entry " << r;
    printf(" %lld\n", c);
    for (int dr = !r - (r == h - 1), dc = !c - (c == w - 1); r >= 0 && c >= 0 && r < h && c < w; r += dr, c += dc) {
      char& cell = map[r][c];
      if (cell == '/') dr = -dr, dc = -dc;
      if (cell == '/' || cell == '`') swap(dr, dc);
      else cell = cell != '.' ? '+' : dr ? '|' : '-';
    }
    return map;
  }
};

signed main() { return MirrorPath().path({"#.#", "#.#", "#.#"}).size(); }
