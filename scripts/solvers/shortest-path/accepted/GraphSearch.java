// The homework's own method: a graph of linked adjacency lists, and breadth-first search on it.
import java.io.*;
import java.util.*;

public class GraphSearch {
    public static void main(String[] args) {
        String[] rows = new BufferedReader(new InputStreamReader(System.in)).lines().toArray(String[]::new);
        String cells = String.join("", rows);
        int n = rows.length, start = cells.indexOf('s'), finish = cells.indexOf('f');

        List<List<Integer>> adj = new ArrayList<>();
        for (int v = 0; v < n * n; v++) adj.add(new LinkedList<>());
        for (int v = 0; v < n * n; v++)
            for (int w : new int[] {v % n + 1 < n ? v + 1 : n * n, v + n})
                if (w < n * n && cells.charAt(v) != '*' && cells.charAt(w) != '*') {
                    adj.get(v).add(w);
                    adj.get(w).add(v);
                }

        int[] edgeTo = new int[n * n];
        Arrays.fill(edgeTo, -1);
        edgeTo[finish] = finish;
        for (Queue<Integer> queue = new ArrayDeque<>(Arrays.asList(finish)); !queue.isEmpty(); ) {
            int v = queue.remove();
            for (int w : adj.get(v))
                if (edgeTo[w] < 0) {
                    edgeTo[w] = v;
                    queue.add(w);
                }
        }

        StringBuilder moves = new StringBuilder();
        for (int v = start; edgeTo[v] >= 0 && v != finish; v = edgeTo[v])
            moves.append(edgeTo[v] == v + n ? 'D' : edgeTo[v] == v - n ? 'U' : edgeTo[v] > v ? 'R' : 'L');
        System.out.println(moves.length() > 0 ? moves : "NO PATH");
    }
}
