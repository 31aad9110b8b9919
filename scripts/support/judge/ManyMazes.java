package mazescripts;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * Runs a solver on maze after maze in one JVM. Its classes are loaded afresh for each maze, so no
 * static field lasts. The arguments are a driver and the class for it, or else one class with a main.
 *
 * A maze comes as a length of four bytes, and then its text. The reply is the solver's standard output
 * and the end of its standard error, each in the same form. After an exception the output is empty.
 */
public class ManyMazes {
    private static final int ERRORS_KEPT = 1 << 16;

    public static void main(String[] args) throws Exception {
        String[] places = System.getProperty("java.class.path").split(File.pathSeparator);
        URL[] urls = new URL[places.length];
        for (int i = 0; i < urls.length; i++) urls[i] = new File(places[i]).toURI().toURL();
        ClassLoader javaItself = ClassLoader.getSystemClassLoader().getParent();
        DataInputStream requests = new DataInputStream(System.in);
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(System.out));

        while (true) {
            byte[] maze = new byte[requests.readInt()];
            requests.readFully(maze);
            ByteArrayOutputStream out = new ByteArrayOutputStream(), err = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(maze));
            // Buffered as the real one is, so what a solver forgets to flush is lost here too.
            System.setOut(new PrintStream(new BufferedOutputStream(out), true));
            System.setErr(new PrintStream(err, true));
            try (URLClassLoader loader = new URLClassLoader(urls, javaItself)) {
                // A driver keeps nothing, so it is loaded once. It finds the solver by this loader.
                Thread.currentThread().setContextClassLoader(loader);
                Class<?> type = args.length > 1 ? Class.forName(args[0]) : loader.loadClass(args[0]);
                if (!endsWell(type, Arrays.copyOfRange(args, 1, args.length))) out.reset();
            } catch (Throwable thrown) {
                out.reset();
            }
            send(replies, out.toByteArray(), Integer.MAX_VALUE);
            send(replies, err.toByteArray(), ERRORS_KEPT);
            replies.flush();
        }
    }

    private static boolean endsWell(Class<?> type, String[] args) throws Exception {
        boolean isDriver = args.length > 0;
        if (isDriver) return type.getMethod("run", String[].class).invoke(null, (Object) args).equals(0);

        Set<Thread> ended = new HashSet<>(Thread.getAllStackTraces().keySet());
        Method main = type.getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) args);
        // A program is over when its last thread is, and each may start another.
        for (boolean hasWaited = true; hasWaited; ) {
            hasWaited = false;
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread.isDaemon() || !ended.add(thread)) continue;
                thread.join();
                hasWaited = true;
            }
        }
        return true;
    }

    private static void send(DataOutputStream replies, byte[] text, int most) throws Exception {
        int length = Math.min(text.length, most);
        replies.writeInt(length);
        replies.write(text, text.length - length, length);
    }
}
