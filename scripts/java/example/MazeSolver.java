/** The lab's class with one mistake, to try the scripts on. */
public class MazeSolver {
    private char[][] maze;

    public MazeSolver(char[][] grid) {
        maze = new char[grid.length][];
        for (int r = 0; r < grid.length; r++) maze[r] = grid[r].clone();
    }

    private boolean findPath(int r, int c) {
        if (r < 0 || r >= maze.length || c < 0 || c >= maze[r].length) return false;
        if (maze[r][c] == 'G') return true;
        if (maze[r][c] != '.' && maze[r][c] != 'S') return false;
        maze[r][c] = '+';
        if (findPath(r - 1, c)) return true;
        if (findPath(r + 1, c)) return true;
        if (findPath(r, c + 1)) return true;
        if (findPath(r, c - 1)) return true;
        return false;
    }
}
