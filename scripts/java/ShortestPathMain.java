import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Runs the static solve of hw5.Solver, or of the class given by its full name, on standard input.
 * The first 32 KiB that the method prints go to standard error.
 */
public class ShortestPathMain {
    private static final String USUAL_CLASS = "hw5.Solver";
    /** It has one shortest path, and a longer way that is still in the queue when that is found. */
    private static final String[] SMALL_MAZE = {"*****", "*s  *", "* *f*", "*   *", "*****"};

    private static String answer(String className, String[] rows) throws Exception {
        Muffler muffler = (Muffler) System.out;
        PrintStream err = muffler.err;
        Class<?> type = Class.forName(className, true, Thread.currentThread().getContextClassLoader());
        Method solve = type.getDeclaredMethod("solve", char[][].class);
        solve.setAccessible(true);

        // A course's tests call solve again and again, and a static field lasts from call to call.
        muffler.printed = -2 * Muffler.KEPT; // What it prints here is hidden, unless there is no end to it.
        String first = onTheSmallMaze(solve), second = onTheSmallMaze(solve);
        muffler.printed = 0;
        if (!first.equals(second)) {
            err.println("solve was called twice on one small maze, and gave " + quoted(first) + ", then " + quoted(second));
            err.println("does a static field keep something from the call before?");
        }

        char[][] grid = gridOf(rows);
        String moves = (String) solve.invoke(null, (Object) grid);
        if (isChanged(grid, rows)) {
            err.println("driver: warning: solve changes the grid that it is given, which some courses' tests reject");
        }
        if (moves != null && !areMoves(moves)) {
            err.println("driver: breach: solve returned " + quoted(moves) + ", which is neither moves (U, D, L, R) nor null");
            return "";
        }
        return (moves == null ? "NO PATH" : moves) + System.lineSeparator();
    }

    /** An exception here is no fault on the maze that is being judged. */
    private static String onTheSmallMaze(Method solve) throws IllegalAccessException {
        try {
            return String.valueOf(solve.invoke(null, (Object) gridOf(SMALL_MAZE)));
        } catch (InvocationTargetException wrapper) {
            return wrapper.getCause().getClass().getName();
        }
    }

    private static char[][] gridOf(String[] rows) {
        char[][] grid = new char[rows.length][];
        for (int row = 0; row < rows.length; row++) grid[row] = rows[row].toCharArray();
        return grid;
    }

    private static boolean isChanged(char[][] grid, String[] rows) {
        for (int row = 0; row < rows.length; row++) {
            if (!Arrays.equals(grid[row], rows[row].toCharArray())) return true;
        }
        return false;
    }

    private static boolean areMoves(String text) {
        for (int at = 0; at < text.length(); at++) {
            if ("UDLR".indexOf(text.charAt(at)) < 0) return false;
        }
        return !text.isEmpty();
    }

    private static String quoted(String text) {
        String shown = text.length() <= 40 ? text : text.substring(0, 20) + "..." + text.substring(text.length() - 20);
        return '"' + shown.replace("\n", "\\n").replace("\r", "\\r") + '"';
    }

    // ---- The rest is the same in all three drivers, so that each compiles alone. ----

    public static void main(String[] args) throws Exception {
        Thread hook = new ExitNamer();
        Runtime.getRuntime().addShutdownHook(hook);
        int status = run(args);
        Runtime.getRuntime().removeShutdownHook(hook);
        System.exit(status); // A thread that the method left behind must not keep Java running.
    }

    /** Returns the exit status. There are no lambdas, since the first one makes Java start slowly. */
    public static int run(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        List<String> rows = new ArrayList<>();
        long cells = 0;
        for (String row; (row = in.readLine()) != null; cells += row.length()) rows.add(row);
        PrintStream out = System.out, err = System.err;
        System.setOut(new Muffler(err));
        System.setErr(System.out);
        FutureTask<String> call = new FutureTask<>(new Callable<String>() {
            @Override
            public String call() throws Exception {
                return answer(args.length > 0 ? args[0] : USUAL_CLASS, rows.toArray(new String[0]));
            }
        });
        // The stack grows with the maze, so that endless recursion on a small one overflows soon.
        new Thread(null, call, "solver", Math.min(256 << 20, (16 << 20) + 2048 * cells)).start();
        try {
            out.print(call.get());
            out.flush();
            return 0;
        } catch (ExecutionException wrapper) {
            Throwable thrown = wrapper.getCause();
            err.print("Exception in thread \"main\" ");
            (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown).printStackTrace(err);
            return 1;
        }
    }

    /** Runs if Java ends before the method returns, and looks for the line that ended it. */
    private static class ExitNamer extends Thread {
        private final PrintStream err = System.err;

        @Override
        public void run() {
            for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
                boolean isExiting = false;
                for (StackTraceElement frame : frames) {
                    if (frame.getClassName().startsWith("java.")) {
                        isExiting |= frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit");
                    } else if (isExiting) {
                        String line = frame.getFileName() + ":" + frame.getLineNumber();
                        err.println("driver: breach: " + line + " calls System.exit, but the method must return its answer");
                        return;
                    }
                }
            }
        }
    }

    /**
     * Passes the start of the method's debugging output on, and makes the rest cost next to nothing.
     * It is never replaced, since a class may keep the stream that it saw first.
     */
    private static class Muffler extends PrintStream {
        static final int KEPT = 1 << 15;
        final PrintStream err;
        /** How many bytes have been printed. Those before 0 are dropped too. */
        int printed;

        Muffler(PrintStream err) {
            super(err);
            this.err = err;
        }

        @Override
        public void write(byte[] bytes, int from, int count) {
            if (printed >= KEPT) return;
            printed += count;
            if (printed > 0) err.write(bytes, from, count);
            if (printed >= KEPT) err.println("... the rest of what it printed is left out");
        }

        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void print(char one) {
            if (printed < KEPT) super.print(one);
        }

        @Override
        public void print(int number) {
            if (printed < KEPT) super.print(number);
        }

        @Override
        public void print(String text) {
            if (printed < KEPT) super.print(text);
        }

        @Override
        public PrintStream format(String format, Object... values) {
            return printed < KEPT ? super.format(format, values) : this;
        }

        @Override
        public void close() {}
    }
}
