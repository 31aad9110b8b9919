import java.util.Stack;

public class MazeSolverWithStack {
    private char[][] maze;

    public MazeSolverWithStack(char[][] grid) {
        maze = java.util.Arrays.stream(grid).map(char[]::clone).toArray(char[][]::new);
    }

    private boolean findPath(int startRow, int startCol) {
        Stack<int[]> stack = new Stack<>();
        stack.push(new int[] {startRow, startCol});
        while (!stack.isEmpty()) {
            int r = stack.peek()[0], c = stack.pop()[1];
            if (maze[r][c] == 'G') return true;
            maze[r][c] = '+';
            for (int[] next : new int[][] {{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}}) {
                if (isOpen(next[0], next[1])) stack.push(next);
            }
        }
        return false;
    }

    private boolean isOpen(int r, int c) {
        return r >= 0 && r < maze.length && c >= 0 && c < maze[r].length && ".SG".indexOf(maze[r][c]) >= 0;
    }
}
