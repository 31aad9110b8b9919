//! Each call of `scripts/mains/extras.rs`, under the search of `shortest-path`.

mod common;
use assert_cmd::Command;
use common::{compile, main_file, search_and_extras};
use predicates::str::contains;

fn under_the_extras(name: &str, main: &str) -> Command {
    Command::new(compile(&format!("extras-{}", name), &(search_and_extras() + main)))
}

#[test]
fn the_input_gives_words_numbers_and_rows_in_turn() {
    let main = r##"fn main() {
        let mut input = Input::read();
        let [count, columns] = input.numbers();
        assert_eq!((count, columns, input.number(), input.word()), (2, 3, -7, "north"));
        assert_eq!(places_of(&input.rows(count), b'a'), [(0, 0), (0, 2), (1, 1)]);
        assert_eq!(input.rest(), [b"#.", b".#"]);
        assert_eq!(places_of(&["", "..a", "b"], b'a'), [(1, 2)]);
    }"##;
    let mut command = under_the_extras("input", main);
    command.write_stdin(" 2\t3\r\n-7 north\n\na.a\n.a.\n#.\n.#").assert().code(0);
    command.write_stdin("2 -3").assert().code(101).stderr(contains("\"-3\" is no usize"));
    command.write_stdin("2 3 -7 north a.a").assert().code(101).stderr(contains("ended early"));
}

#[test]
fn a_breadth_first_search_tells_where_each_vertex_was_reached_from() {
    let main = r#"fn main() {
        let mut paths = BreadthFirstPaths::new((2, 4));
        paths.search([(1, 1)], |(row, column)| [(row, column + 1)]);
        let previous = [0, 1, 2, 3, 4].map(|column| paths.previous((1, column)));
        assert_eq!(previous, [None, None, Some((1, 1)), Some((1, 2)), None]);
    }"#;
    under_the_extras("previous", main).assert().code(0);
}

/// The graphs have loops, repeated edges and sources, steps of cost 0, and costs past 32 bits.
#[test]
fn both_searches_agree_with_bellman_and_ford() {
    let main = r#"fn main() {
        let mut seed = 1_u64;
        let mut below = |bound: usize| {
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1);
            (seed >> 33) as usize % bound
        };
        for _ in 0..2000 {
            let (size, scale) = (1 + below(12), [1, usize::MAX / 1000][below(2)]);
            let edges: Vec<_> =
                (0..below(40)).map(|_| (below(size), below(size), below(6) * scale)).collect();
            let sources: Vec<_> = (0..below(4)).map(|_| below(size)).collect();

            let mut best: Vec<_> = (0..size).map(|v| sources.contains(&v).then(|| 0)).collect();
            for &(from, to, step) in edges.iter().cycle().take(size * edges.len()) {
                best[to] = best[from].map(|cost| cost + step).into_iter().chain(best[to]).min();
            }
            let adjacent = |v| edges.iter().filter(move |e| e.0 == v).map(|e| (e.1, e.2));
            let cost_of = |path: &[usize], end: usize| -> usize {
                assert!(sources.contains(&path[0]) && path.last() == Some(&end));
                let step = |a, b| adjacent(a).filter(|e| e.0 == b).map(|e| e.1).min().unwrap();
                path.windows(2).map(|pair| step(pair[0], pair[1])).sum()
            };

            let mut calls = 0;
            let paths = CheapestPaths::search(size, sources.clone(), |v| {
                calls += 1;
                adjacent(v)
            });
            let reached = best.iter().flatten().count();
            assert!(calls <= reached + sources.len());
            for end in 0..size {
                let path = paths.path_to(end);
                assert_eq!(paths.cost_to(end), best[end]);
                assert_eq!(path.as_ref().map(|path| cost_of(path, end)), best[end]);
                assert_eq!(paths.previous(end), path.and_then(|p| p.into_iter().rev().nth(1)));
                let found = hashed_search(sources.clone(), adjacent, |v, _| v == end);
                let costs = found.map(|(cost, path)| [cost, cost_of(&path, end)]);
                assert_eq!(costs, best[end].map(|cost| [cost; 2]));
            }

            let mut asked = Vec::new();
            hashed_search(sources.clone(), adjacent, |v, cost| {
                assert_eq!(Some(cost), best[v]);
                asked.push(cost);
                false
            });
            assert!(asked.len() == reached && asked.windows(2).all(|pair| pair[0] <= pair[1]));
        }
    }"#;
    under_the_extras("costs", main).assert().code(0);
}

#[test]
fn a_vertex_past_the_size_is_never_reached() {
    let main = r#"fn main() {
        let paths = CheapestPaths::search((2, 3), [(0, 1)], |(r, c)| [((r, c + 1), 5)]);
        assert_eq!([(0, 2), (0, 3), (1, 0)].map(|v| paths.cost_to(v)), [Some(5), None, None]);
        assert_eq!((paths.path_to((2, 0)), paths.previous((0, 3))), (None, None));
    }"#;
    under_the_extras("size", main).assert().code(0);
}

#[test]
fn a_source_past_the_size_is_a_panic() {
    let main = "fn main() { CheapestPaths::search((2, 3), [(0, 1), (2, 0)], |_| None); }";
    under_the_extras("source", main)
        .assert()
        .code(101)
        .stderr(contains("source is outside `size`"));
}

#[test]
fn a_hashed_vertex_may_be_of_any_type_in_an_endless_graph() {
    let main = r#"fn main() {
        let flip = |(x, y, is_lit): (i64, i64, bool)| [((x - 1, y, !is_lit), 1), ((x, y + 1, is_lit), 2)];
        let found = hashed_search([(0, 0, false)], flip, |vertex, _| vertex == (-3, 2, true));
        assert_eq!(found.map(|(cost, path)| (cost, path.len())), Some((7, 6)));

        let grow = |word: String| [(word.clone() + "a", 1), (word + "b", 1)];
        let (_, path) = hashed_search([String::new()], grow, |word, _| word == "ba").unwrap();
        assert_eq!(path, ["", "b", "ba"]);
    }"#;
    under_the_extras("hashed", main).assert().code(0);
}

#[test]
fn a_cost_never_wraps_round() {
    for (name, search) in [
        ("sized-overflow", "CheapestPaths::search(9, [0], adjacent)"),
        ("hashed-overflow", "hashed_search([0], adjacent, |_, _| false)"),
    ] {
        let adjacent = "let adjacent = |v: usize| [(v + 1, usize::MAX / 2)]";
        let main = format!("fn main() {{ {}; {}; }}", adjacent, search);
        under_the_extras(name, &main).assert().code(101).stderr(contains("a cost is too great"));
    }
}

/// A main may import the same name, and two imports of one name do not compile.
#[test]
fn the_extras_import_nothing() {
    assert!(!main_file("extras").lines().any(|line| line.starts_with("use ")));
}
