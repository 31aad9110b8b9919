// Follows the beam cell by cell.
import java.io.*;

public class FollowTheBeam {
    public static void main(String[] args) {
        char[][] grid = new BufferedReader(new InputStreamReader(System.in)).lines().map(String::toCharArray).toArray(char[][]::new);
        int bottom = grid.length - 1, last = grid[0].length - 1, r = 0, c = 0;
        for (int y = 0; y <= bottom; y++)
            for (int x = 0; x <= last; x++)
                if (grid[y][x] == '.' && (y % bottom == 0 || x % last == 0)) { r = y; c = x; }
        int[] down = {0, 1, 0, -1}, right = {1, 0, -1, 0};
        int heading = c == 0 ? 0 : r == 0 ? 1 : c == last ? 2 : 3;
        for (; r >= 0 && c >= 0 && r <= bottom && c <= last; r += down[heading], c += right[heading]) {
            if (grid[r][c] == '/') heading ^= 3;
            else if (grid[r][c] == '`') heading ^= 1;
            else grid[r][c] = grid[r][c] != '.' ? '+' : heading % 2 == 0 ? '-' : '|';
        }
        for (char[] row : grid) System.out.println(row);
    }
}
