import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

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
        FutureTask<String> call = new FutureTask<>(() -> answer(type, grid));
        // The stack grows with the maze, so that endless recursion on a small one overflows soon.
        long cells = Arrays.stream(grid).mapToLong(row -> row.length).sum();
        new Thread(null, call, "solver", Math.min(256 << 20, (16 << 20) + 2048 * cells)).start();
        try {
            out.print(call.get());
        } catch (ExecutionException wrapper) {
            Throwable thrown = wrapper.getCause();
            throw thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
        }
    }

    private static String answer(Class<?> type, char[][] grid) throws Exception {
        Constructor<?> create = type.getDeclaredConstructor(char[][].class);
        Method findPath = type.getDeclaredMethod("findPath", int.class, int.class);
        Field maze = mazeField(type);
        AccessibleObject.setAccessible(new AccessibleObject[] {create, findPath, maze}, true);
        int row = 0;
        while (new String(grid[row]).indexOf('S') < 0) row++;
        int column = new String(grid[row]).indexOf('S');

        Object solver = create.newInstance((Object) grid);
        boolean found = (boolean) findPath.invoke(solver, row, column);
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
}
