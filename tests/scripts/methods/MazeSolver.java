public class MazeSolver {
    private char[][] maze;

    public MazeSolver(char[][] grid) {
        maze = java.util.Arrays.stream(grid).map(char[]::clone).toArray(char[][]::new);
    }

    private boolean findPath(int r, int c) {
        if (r < 0 || r >= maze.length || c < 0 || c >= maze[r].length) return false;
        if (maze[r][c] == 'G') return true;
        if (maze[r][c] != '.' && maze[r][c] != 'S') return false;
        System.out.println("at " + r + "," + c); // Not part of the answer.
        maze[r][c] = '+';
        return findPath(r - 1, c) || findPath(r, c + 1) || findPath(r + 1, c) || findPath(r, c - 1);
    }
}
