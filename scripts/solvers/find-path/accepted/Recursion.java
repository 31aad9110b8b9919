// FIND-PATH as the lab states it. Needs a judge's stack, java -Xss64m.
import java.io.*;

public class Recursion {
    static char[][] maze;

    static boolean findPath(int r, int c) {
        if (r < 0 || r >= maze.length || c < 0 || c >= maze[r].length) return false;
        if (maze[r][c] == 'G') return true;
        if (maze[r][c] != '.' && maze[r][c] != 'S') return false;
        maze[r][c] = '+';
        return findPath(r - 1, c) || findPath(r, c + 1) || findPath(r + 1, c) || findPath(r, c - 1);
    }

    public static void main(String[] args) {
        maze = new BufferedReader(new InputStreamReader(System.in)).lines().map(String::toCharArray).toArray(char[][]::new);
        int r = 0;
        while (new String(maze[r]).indexOf('S') < 0) r++;
        int c = new String(maze[r]).indexOf('S');
        System.out.println(findPath(r, c) ? "FOUND" : "NO PATH");
        maze[r][c] = 'S';
        for (char[] row : maze) System.out.println(row);
    }
}
