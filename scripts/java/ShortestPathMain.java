import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Runs the static solve of hw5.Solver, or of the class given by its full name, on standard input.
 * What the method prints goes to standard error.
 */
public class ShortestPathMain {
    private static final String[] SMALL_MAZE = {"*****", "*s  *", "*** *", "*f  *", "*****"};

    public static void main(String[] args) throws Throwable {
        char[][] grid = new BufferedReader(new InputStreamReader(System.in)).lines().map(String::toCharArray).toArray(char[][]::new);
        PrintStream out = System.out;
        System.setOut(System.err);
        Method solve = Class.forName(args.length > 0 ? args[0] : "hw5.Solver").getDeclaredMethod("solve", char[][].class);
        solve.setAccessible(true);
        FutureTask<Object> call = new FutureTask<>(() -> {
            useBefore(solve);
            return solve.invoke(null, (Object) grid);
        });
        // The stack grows with the maze, so that endless recursion on a small one overflows soon.
        long cells = Arrays.stream(grid).mapToLong(row -> row.length).sum();
        new Thread(null, call, "solver", Math.min(256 << 20, (16 << 20) + 2048 * cells)).start();
        try {
            Object moves = call.get();
            if ("".equals(moves)) System.err.println("solve returned an empty string; if there is no path, return null");
            out.println(moves == null ? "NO PATH" : moves);
        } catch (ExecutionException wrapper) {
            Throwable thrown = wrapper.getCause();
            throw thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
        }
    }

    /** A course's tests call solve again and again, and a static field lasts from call to call. */
    private static void useBefore(Method solve) throws IllegalAccessException {
        PrintStream err = System.err;
        printTo(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        }));
        String first = onTheSmallMaze(solve), second = onTheSmallMaze(solve);
        printTo(err);
        if (!first.equals(second)) {
            err.println("solve was called twice on one small maze, and gave '" + first + "', then '" + second + "'");
            err.println("does a static field keep something from the call before?");
        }
    }

    /** An exception here is no fault on the maze that is being judged. */
    private static String onTheSmallMaze(Method solve) throws IllegalAccessException {
        char[][] grid = Arrays.stream(SMALL_MAZE).map(String::toCharArray).toArray(char[][]::new);
        try {
            return String.valueOf(solve.invoke(null, (Object) grid));
        } catch (InvocationTargetException wrapper) {
            return wrapper.getCause().getClass().getName();
        }
    }

    private static void printTo(PrintStream stream) {
        System.setOut(stream);
        System.setErr(stream);
    }
}
