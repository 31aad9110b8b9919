package hw5;

import java.util.ArrayDeque;
import java.util.Deque;

public class Solver {
    public static String solve(char[][] grid) {
        int n = grid.length;
        String[] pathTo = new String[n * n];
        Deque<Integer> queue = new ArrayDeque<>();
        for (int v = 0; v < n * n; v++) {
            if (grid[v / n][v % n] == 's') {
                pathTo[v] = "";
                queue.add(v);
            }
        }
        int[] down = {-1, 1, 0, 0}, right = {0, 0, -1, 1};
        while (!queue.isEmpty()) {
            int v = queue.remove();
            if (grid[v / n][v % n] == 'f') return pathTo[v];
            for (int d = 0; d < 4; d++) {
                int r = v / n + down[d], c = v % n + right[d];
                if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] == '*' || pathTo[r * n + c] != null) continue;
                pathTo[r * n + c] = pathTo[v] + "UDLR".charAt(d);
                queue.add(r * n + c);
            }
        }
        return null;
    }
}
