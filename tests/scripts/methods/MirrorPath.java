public class MirrorPath {
    public String[] path(String[] map) {
        int h = map.length, w = map[0].length(), r = 0, c = 0, dr = 0, dc = 0;
        char[][] grid = new char[h][];
        for (int y = 0; y < h; y++) {
            grid[y] = map[y].toCharArray();
            for (int x = 0; x < w; x++) {
                if (grid[y][x] != '.' || (y % (h - 1) != 0 && x % (w - 1) != 0)) continue;
                r = y;
                c = x;
                dr = y == 0 ? 1 : y == h - 1 ? -1 : 0;
                dc = x == 0 ? 1 : x == w - 1 ? -1 : 0;
            }
        }
        for (; r >= 0 && c >= 0 && r < h && c < w; r += dr, c += dc) {
            int sign = grid[r][c] == '/' ? -1 : grid[r][c] == '`' ? 1 : 0, down = dr;
            if (sign == 0) {
                grid[r][c] = grid[r][c] != '.' ? '+' : dr == 0 ? '-' : '|';
            } else {
                dr = sign * dc;
                dc = sign * down;
            }
        }
        return java.util.Arrays.stream(grid).map(String::new).toArray(String[]::new);
    }
}
