import java.io.*;

/** Runs hw5.Solver.solve on standard input. What the method prints goes to standard error. */
public class ShortestPathMain {
    public static void main(String[] args) {
        char[][] grid = new BufferedReader(new InputStreamReader(System.in)).lines().map(String::toCharArray).toArray(char[][]::new);
        PrintStream out = System.out;
        System.setOut(System.err);
        String moves = hw5.Solver.solve(grid);
        out.println(moves == null ? "NO PATH" : moves);
    }
}
