import java.io.*;
import java.lang.reflect.*;
import java.util.concurrent.*;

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
        new Thread(null, call, "solver", 256 << 20).start(); // A stack like a judge's.
        try {
            out.println(String.join("\n", (String[]) call.get()));
        } catch (ExecutionException wrapper) {
            throw wrapper.getCause();
        }
    }
}
