package mazescripts;

import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Paths;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * Runs FindPathMain on standard input under the JDK's debugger interface. The arguments are the class
 * and the most events to wait for. It prints a line for each event:
 *
 * <pre>
 * code LINE                                 findPath has code on this line
 * call ROW COLUMN DEPTH LINE [ROW COLUMN]   the last two are the caller's own parameters, by now
 * line LINE                                 findPath reaches this line
 * helper NAME ROW COLUMN VALUE LINE         another boolean method of two ints returns
 * return VALUE LINE
 * overload                                  another method called findPath runs
 * end
 * </pre>
 */
public class Calls {
    private static final String SIGNATURE = "(II)Z", LOOPBACK = "127.0.0.1";
    private static final Deque<String> helpersPlaces = new ArrayDeque<>();
    private static Process solver;

    public static void main(String[] args) throws Exception {
        VirtualMachine vm = launch(args[0]);
        try {
            ClassPrepareRequest loading = vm.eventRequestManager().createClassPrepareRequest();
            loading.addClassFilter(args[0]);
            loading.enable();
            for (int left = Integer.parseInt(args[1]); left > 0; left--) {
                EventSet events = vm.eventQueue().remove();
                for (Event event : events) print(event);
                events.resume();
            }
        } catch (VMDisconnectedException finished) {
            System.out.println("end");
        } finally {
            solver.destroyForcibly();
        }
    }

    /** The JDK can launch it for us, but JDK 8 then listens on every address. */
    private static VirtualMachine launch(String className) throws Exception {
        ListeningConnector listener = null;
        for (ListeningConnector one : Bootstrap.virtualMachineManager().listeningConnectors()) {
            if (one.transport().name().equals("dt_socket")) listener = one;
        }
        Map<String, Connector.Argument> options = listener.defaultArguments();
        options.get("localAddress").setValue(LOOPBACK);
        options.get("port").setValue("0");
        String address = listener.startListening(options);
        String agent = "-agentlib:jdwp=transport=dt_socket,address=" + LOOPBACK + address.substring(address.lastIndexOf(':'));
        String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
        solver = new ProcessBuilder(java, agent, "-XX:-UsePerfData", "-cp", System.getProperty("java.class.path"), "FindPathMain", className)
                .redirectInput(ProcessBuilder.Redirect.INHERIT)
                .redirectErrorStream(true)
                .start();
        drain(solver.getInputStream());
        VirtualMachine vm = listener.accept(options);
        listener.stopListening(options);
        return vm;
    }

    /** A full pipe would stop a class that prints its debugging. */
    private static void drain(InputStream pipe) {
        Thread reader = new Thread(() -> {
            try {
                while (pipe.read(new byte[8192]) >= 0) {}
            } catch (IOException closed) {
                // There is nothing more to drain.
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    private static void print(Event event) throws Exception {
        if (event instanceof ClassPrepareEvent) watch(((ClassPrepareEvent) event).referenceType());
        if (event instanceof BreakpointEvent) System.out.println("line " + ((BreakpointEvent) event).location().lineNumber());
        if (event instanceof MethodEntryEvent) printEntry((MethodEntryEvent) event);
        if (event instanceof MethodExitEvent) printExit((MethodExitEvent) event);
    }

    private static void watch(ReferenceType type) throws Exception {
        EventRequestManager requests = type.virtualMachine().eventRequestManager();
        MethodEntryRequest entries = requests.createMethodEntryRequest();
        entries.addClassFilter(type.name());
        entries.enable();
        MethodExitRequest exits = requests.createMethodExitRequest();
        exits.addClassFilter(type.name());
        exits.enable();
        for (Location line : type.methodsByName("findPath", SIGNATURE).get(0).allLineLocations()) {
            System.out.println("code " + line.lineNumber());
            requests.createBreakpointRequest(line).enable();
        }
    }

    private static void printEntry(MethodEntryEvent entry) throws Exception {
        Method method = entry.method();
        boolean isFindPath = method.name().equals("findPath"), fits = method.signature().equals(SIGNATURE);
        if (isFindPath && !fits) System.out.println("overload");
        if (!fits) return;
        List<StackFrame> frames = entry.thread().frames();
        if (!isFindPath) {
            helpersPlaces.push(placeIn(frames.get(0)));
            return;
        }
        int depth = 0;
        for (StackFrame frame : frames) depth += frame.location().method().equals(method) ? 1 : 0;
        Location caller = frames.get(1).location();
        int line = caller.declaringType().equals(method.declaringType()) ? caller.lineNumber() : 0;
        String callersPlace = caller.method().equals(method) ? " " + placeIn(frames.get(1)) : "";
        System.out.println("call " + placeIn(frames.get(0)) + " " + depth + " " + line + callersPlace);
    }

    private static void printExit(MethodExitEvent exit) {
        if (!exit.method().signature().equals(SIGNATURE)) return;
        String name = exit.method().name(), ending = exit.returnValue() + " " + exit.location().lineNumber();
        System.out.println(name.equals("findPath") ? "return " + ending : "helper " + name + " " + helpersPlaces.pop() + " " + ending);
    }

    private static String placeIn(StackFrame frame) {
        List<Value> parameters = frame.getArgumentValues();
        return parameters.get(0) + " " + parameters.get(1);
    }
}
