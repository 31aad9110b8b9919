import java.io.*;
import java.lang.reflect.*;
import java.util.concurrent.*;

/**
 * Runs the private findPath of MazeSolver, or of the class given by its full name, on standard input.
 * What the method prints goes to standard error.
 */
public class FindPathMain {
    public static void main(String[] args) throws Throwable {
        char[][] grid = new BufferedReader(new InputStreamReader(System.in)).lines().map(String::toCharArray).toArray(char[][]::new);
        PrintStream out = System.out;
        System.setOut(System.err);
        Class<?> type = Class.forName(args.length > 0 ? args[0] : "MazeSolver");
        Constructor<?> create = type.getDeclaredConstructor(char[][].class);
        Method findPath = type.getDeclaredMethod("findPath", int.class, int.class);
        Field maze = type.getDeclaredField("maze");
        AccessibleObject.setAccessible(new AccessibleObject[] {create, findPath, maze}, true);
        int row = 0;
        while (new String(grid[row]).indexOf('S') < 0) row++;
        Object[] start = {row, new String(grid[row]).indexOf('S')};
        Object solver = create.newInstance((Object) grid);
        FutureTask<Object> call = new FutureTask<>(() -> findPath.invoke(solver, start));
        new Thread(null, call, "solver", 256 << 20).start(); // A stack like a judge's.
        try {
            out.println((boolean) call.get() ? "FOUND" : "NO PATH");
        } catch (ExecutionException wrapper) {
            throw wrapper.getCause();
        }
        for (char[] cells : (char[][]) maze.get(solver)) out.println(cells);
    }
}
