/** The lab's search as the lab writes it: each call checks its own cell. */
public class CallsFirst {
    private char[][] maze;

    public CallsFirst(char[][] grid) {
        maze = grid;
    }

    private boolean findPath(int r, int c) {
        if (r < 0 || r >= maze.length || c < 0 || c >= maze[r].length) return false;
        if (maze[r][c] == 'G') return true;
        if (maze[r][c] == '#' || maze[r][c] == '+') return false;
        maze[r][c] = '+';
        if (findPath(r - 1, c)) return true;
        if (findPath(r, c + 1)) return true;
        if (findPath(r + 1, c)) return true;
        if (findPath(r, c - 1)) return true;
        return false;
    }
}
