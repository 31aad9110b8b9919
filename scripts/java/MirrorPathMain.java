import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Runs path of MirrorPath, or of the class given by its full name, on standard input.
 * What the method prints goes to standard error.
 */
public class MirrorPathMain {
    private static final String USUAL_CLASS = "MirrorPath";

    private static String answer(String className, String[] rows) throws Exception {
        Class<?> type = Class.forName(className);
        Constructor<?> create = type.getDeclaredConstructor();
        Method path = type.getDeclaredMethod("path", String[].class);
        AccessibleObject.setAccessible(new AccessibleObject[] {create, path}, true);
        String[] drawn = (String[]) path.invoke(create.newInstance(), (Object) rows);
        return String.join("\n", drawn) + System.lineSeparator();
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
        System.setOut(err);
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
}
