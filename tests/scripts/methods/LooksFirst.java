/** The lab's search in the other style: it checks a neighbour before it calls. */
public class LooksFirst {
    private static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};
    private char[][] maze;

    public LooksFirst(char[][] grid) {
        maze = grid;
    }

    private boolean findPath(int r, int c) {
        if (maze[r][c] == 'G') {
            return true;
        }
        maze[r][c] = '+';
        for (int way = 0; way < 4; way++) {
            int row = r + DOWN[way], column = c + RIGHT[way];
            if (row < 0 || row >= maze.length) continue;
            if (!isOpen(row, column)) continue;
            if (findPath(row, column)) return true;
        }
        return false;
    }

    private boolean isOpen(int r, int c) {
        if (c < 0 || c >= maze[r].length) return false;
        return maze[r][c] == '.' || maze[r][c] == 'G';
    }
}
