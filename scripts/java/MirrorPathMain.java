import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Runs path of MirrorPath, or of the class given by its full name, on standard input.
 * What the method prints goes to standard error.
 */
public class MirrorPathMain {
    public static void main(String[] args) throws Throwable {
        String[] map = new BufferedReader(new InputStreamReader(System.in)).lines().toArray(String[]::new);
        PrintStream out = System.out;
        System.setOut(System.err);
        Class<?> type = Class.forName(args.length > 0 ? args[0] : "MirrorPath");
        Constructor<?> create = type.getDeclaredConstructor();
        Method path = type.getDeclaredMethod("path", String[].class);
        AccessibleObject.setAccessible(new AccessibleObject[] {create, path}, true);
        FutureTask<Object> call = new FutureTask<>(() -> path.invoke(create.newInstance(), (Object) map));
        // The stack grows with the maze, so that endless recursion on a small one overflows soon.
        long cells = Arrays.stream(map).mapToLong(row -> row.length()).sum();
        new Thread(null, call, "solver", Math.min(256 << 20, (16 << 20) + 2048 * cells)).start();
        try {
            out.println(String.join("\n", (String[]) call.get()));
        } catch (ExecutionException wrapper) {
            Throwable thrown = wrapper.getCause();
            throw thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
        }
    }
}
