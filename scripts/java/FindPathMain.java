import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Runs the private findPath of MazeSolver, or of the class given by its full name, on standard input.
 * The first 32 KiB that the method prints go to standard error.
 */
public class FindPathMain {
    private static final String USUAL_CLASS = "MazeSolver";

    private static String answer(String className, String[] rows) throws Exception {
        Class<?> type = Class.forName(className, true, Thread.currentThread().getContextClassLoader());
        Constructor<?> create = type.getDeclaredConstructor(char[][].class);
        Method findPath = type.getDeclaredMethod("findPath", int.class, int.class);
        Field maze = mazeField(type);
        AccessibleObject.setAccessible(new AccessibleObject[] {create, findPath, maze}, true);
        char[][] grid = new char[rows.length][];
        for (int row = 0; row < rows.length; row++) grid[row] = rows[row].toCharArray();
        int row = 0;
        while (rows[row].indexOf('S') < 0) row++;

        Object solver = create.newInstance((Object) grid);
        boolean found = (boolean) findPath.invoke(solver, row, rows[row].indexOf('S'));
        StringBuilder answer = new StringBuilder(found ? "FOUND" : "NO PATH").append(System.lineSeparator());
        for (char[] cells : (char[][]) maze.get(solver)) answer.append(cells).append(System.lineSeparator());
        return answer.toString();
    }

    /** The lab's field "maze", or else the only char[][] of the class. */
    private static Field mazeField(Class<?> type) throws NoSuchFieldException {
        List<Field> grids = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getType() != char[][].class) continue;
                if (field.getName().equals("maze")) return field;
                grids.add(field);
            }
        }
        if (grids.size() == 1) return grids.get(0);
        throw new NoSuchFieldException("keep the marks in a field char[][] maze, as the lab's class does");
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
