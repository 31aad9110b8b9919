import java.io.*;

/** Runs MirrorPath.path on standard input. What the method prints goes to standard error. */
public class MirrorPathMain {
    public static void main(String[] args) {
        String[] map = new BufferedReader(new InputStreamReader(System.in)).lines().toArray(String[]::new);
        PrintStream out = System.out;
        System.setOut(System.err);
        out.println(String.join("\n", new MirrorPath().path(map)));
    }
}
