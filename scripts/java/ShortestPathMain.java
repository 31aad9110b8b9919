import java.io.*;
import java.lang.reflect.*;
import java.util.concurrent.*;

/**
 * Runs the static solve of hw5.Solver, or of the class given by its full name, on standard input.
 * What the method prints goes to standard error.
 */
public class ShortestPathMain {
    public static void main(String[] args) throws Throwable {
        char[][] grid = new BufferedReader(new InputStreamReader(System.in)).lines().map(String::toCharArray).toArray(char[][]::new);
        PrintStream out = System.out;
        System.setOut(System.err);
        Method solve = Class.forName(args.length > 0 ? args[0] : "hw5.Solver").getDeclaredMethod("solve", char[][].class);
        solve.setAccessible(true);
        FutureTask<Object> call = new FutureTask<>(() -> solve.invoke(null, (Object) grid));
        new Thread(null, call, "solver", 256 << 20).start(); // A stack like a judge's.
        try {
            out.println(call.get() == null ? "NO PATH" : call.get());
        } catch (ExecutionException wrapper) {
            throw wrapper.getCause();
        }
    }
}
