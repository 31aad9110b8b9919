//! The search above each cut line: alone, and through its public names.

mod common;
use assert_cmd::Command;
use common::{compile, search, source, FIND, MIRROR, PROGRAMS, SHORTEST};
use predicates::str::contains;

/// The search of `shortest-path`, and `mod tiles` under it. A main need not use all of the module.
fn search_and_tiles() -> String {
    let source = source(SHORTEST);
    let tiles = &source[source.find("mod tiles").unwrap()..source.find("// The rest of").unwrap()];
    format!("{}#[allow(dead_code)]\n{}", search(SHORTEST), tiles)
}

/// Each slip is an expression in a main, with words that its panic must have.
fn assert_panics(name: &str, above: String, slips: &[(&str, &str)]) {
    let mut main = String::from("fn main() { let slip = std::env::args().nth(1).unwrap();\n");
    for (code, _) in slips {
        main += &format!("if slip == {:?} {{ {}; }}\n", code, code);
    }
    let binary = compile(name, &(above + &main + "}"));
    for (code, words) in slips {
        Command::new(&binary).arg(code).assert().code(101).stderr(contains(*words));
    }
}

#[test]
fn a_slip_in_a_main_is_a_panic_that_says_what_to_change() {
    let outside = "give (row, column), counted from 0";
    let slips = [
        (r#"Grid::new(&["...", "..."], 2, |_| false)"#, "row 0 has 3 cells, but `columns` is 2"),
        (r#"Grid::new(&["..", "."], 2, |_| false)"#, "row 1 has 1 cells, but `columns` is 2"),
        (r#"Grid::new(&["..\r", ".."], 2, |_| false)"#, "without their line ends"),
        (r#"solve(&Grid::new(&[".."], 2, |_| false), (0, 0), (1, 0))"#, outside),
        ("BreadthFirstPaths::new((2, 3)).search([(0, 0), (2, 1)], |_| None)", "outside `size`"),
        (r#"tiles::Tiles::new(&[b"...", b"..."], 2, |_| false)"#, "is not `columns`"),
        (r#"tiles::Tiles::new(&[b"..", b"."], 2, |_| false)"#, "is not `columns`"),
        (r#"tiles::Tiles::new(&[b".."], 2, |_| false).solve((0, 0), (1, 0))"#, outside),
        (r#"tiles::Tiles::new(&[b".."], 2, |_| false).solve((0, 2), (0, 0))"#, outside),
    ];
    assert_panics("shortest-slips", search_and_tiles(), &slips);
    let slips = [
        (r#"Grid::new(&["..", "."], |_| false).add_goal((1, 1))"#, outside),
        (r#"solve(&mut Grid::new(&[".."], |_| false), (1, 0), Search::Stack)"#, outside),
    ];
    assert_panics("find-slips", search(FIND), &slips);
    let slips = [
        (r#"Grid::new(&["..\r", ".."], |_| false)"#, "without their line ends"),
        (r#"trace(&mut Grid::new(&["..", ".."], |_| false), (2, 0), (-1, 0))"#, outside),
        (r#"trace(&mut Grid::new(&["..", ".."], |_| false), (0, 2), (-1, 0))"#, outside),
    ];
    assert_panics("mirror-slips", search(MIRROR), &slips);
}

#[test]
fn each_search_neither_reads_nor_prints() {
    for program in PROGRAMS {
        let search = search(program);
        let code: String = search.lines().map(|line| line.split("//").next().unwrap()).collect();
        for word in ["io::", "fs::", "env::", "process::", "print", "dbg!", "allow("] {
            assert!(!code.contains(word), "{} has {} above the cut", program, word);
        }
    }
}

#[test]
fn each_module_uses_only_those_under_it() {
    for program in PROGRAMS {
        let source = source(program);
        let modules = source.split("\nmod ").skip(1).map(|rest| rest.split_once(" {").unwrap());
        let mut above = Vec::new();
        for (name, body) in modules {
            let imports = body.split("use crate::").skip(1).map(|s| s.split(';').next().unwrap());
            for word in imports.flat_map(|import| import.split(|c: char| !c.is_alphabetic())) {
                assert!(!above.contains(&word), "{}: {} uses {}", program, name, word);
            }
            above.push(name);
        }
        assert!(above.len() > 3);
    }
}

#[test]
fn a_beam_may_start_anywhere_and_says_where_it_ended() {
    let main = r#"fn main() {
        let grid = |rows: &[&str]| Grid::new(rows, |cell| cell == b'W');
        let mut room = grid(&["/_\\", "_#_", "\\_/", "__W"]);
        assert_eq!(trace(&mut room, (1, 1), (1, 0)), Some((3, 1)));
        assert_eq!(trace(&mut room, (1, 1), (-1, 0)), Some((0, 1)));
        assert_eq!(trace(&mut room, (1, 1), (0, -1)), Some((1, 0)));
        assert_eq!(trace(&mut room, (3, 0), (0, 1)), Some((3, 2)));
        assert_eq!((room.cell((3, 2)), room.cell((1, 1))), (WALL, CROSSING));
        assert_eq!(trace(&mut room, (0, 1), (0, 1)), None);
        assert_eq!(trace(&mut room, (0, 0), (0, 1)), Some((0, 0)));
        assert_eq!(trace(&mut grid(&["/\\", "\\/"]), (0, 0), (-1, 0)), None);
        assert_eq!(trace(&mut grid(&["."]), (0, 0), (0, 1)), Some((0, 0)));
    }"#;
    Command::new(compile("beam-entry", &(search(MIRROR) + main))).assert().code(0);
}

#[test]
fn the_ends_of_a_search_may_be_one_cell_or_walls() {
    let main = r#"fn main() {
        let grid = Grid::new(&["..#", "..."], 3, |cell| cell == b'#');
        assert_eq!(solve(&grid, (0, 1), (0, 1)), Some("".into()));
        assert_eq!(solve(&grid, (0, 1), (1, 2)), Some("DR".into()));
        assert_eq!((solve(&grid, (0, 2), (0, 0)), solve(&grid, (0, 0), (0, 2))), (None, None));
    }"#;
    Command::new(compile("shortest-entry", &(search(SHORTEST) + main))).assert().code(0);

    let main = r#"fn main() {
        for search in [Search::Recursive, Search::Unmark, Search::Stack] {
            let found = |start| {
                let mut grid = Grid::new(&["G.W.", "W"], |cell| cell == b'W');
                grid.add_goal((0, 1));
                (solve(&mut grid, start, search), grid.cell((1, 1)))
            };
            let answers = [(0, 0), (0, 1), (0, 2), (0, 3)].map(found);
            assert_eq!(answers, [(true, None), (true, None), (false, None), (false, None)]);
        }
    }"#;
    Command::new(compile("find-entry", &(search(FIND) + main))).assert().code(0);
}

#[test]
fn find_path_leaves_a_wall_as_it_is_and_keeps_its_marks() {
    let main = r#"fn main() {
        for search in [Search::Recursive, Search::Unmark, Search::Stack] {
            let mut grid = Grid::new(&["..#.."], |cell| cell == b'#');
            grid.add_goal((0, 2));
            grid.add_goal((0, 4));
            assert!(!solve(&mut grid, (0, 2), search));
            assert_eq!(grid.cell((0, 2)), Some(WALLS[0]));
            assert!(!solve(&mut grid, (0, 0), search) && solve(&mut grid, (0, 3), search));
            assert_eq!(grid.cell((0, 0)), Some(START));
            assert_ne!(grid.cell((0, 1)), Some(OPEN));
        }
    }"#;
    Command::new(compile("find-again", &(search(FIND) + main))).assert().code(0);
}

#[test]
fn breadth_first_paths_take_any_graph() {
    let main = r#"fn main() {
        // One-way steps, two sources, and a step past the size.
        let mut line = BreadthFirstPaths::new(9);
        assert_eq!(line.search([6, 2, 2], |number| [number + 1]), 7);
        assert_eq!([1, 5, 8, 9].map(|n| line.distance_to(n)), [None, Some(3), Some(2), None]);
        assert_eq!((line.path_to(8), line.path_to(1)), (Some(vec![6, 7, 8]), None));
        // Another search enters only what is new.
        assert_eq!(line.search([0], |number| [number + 1]), 2);
        assert_eq!((line.search([4], |_| None), line.distance_to(2)), (0, Some(0)));

        // Three dimensions, and a stop at the nearest finish.
        let mut tower = BreadthFirstPaths::new((5, (2, 3)));
        let onwards = |(floor, at): (usize, Place)| [(floor + 1, at), (floor, (1, at.1 + 1))];
        let found = tower.search_until([(0, (0, 0))], onwards, |(floor, at)| floor > 0 && at.1 > 0);
        assert_eq!(tower.path_to(found.unwrap()).unwrap(), [(0, (0, 0)), (1, (0, 0)), (1, (1, 1))]);
        assert_eq!(tower.distance_to((4, (0, 0))), None);
    }"#;
    Command::new(compile("any-graph", &(search(SHORTEST) + main))).assert().code(0);
}

#[test]
fn the_tiles_can_be_copied_out_too() {
    let main = r#"fn main() {
        let tiles = || tiles::Tiles::new(&[b".#.", b"..."], 3, |cell| cell == b'#');
        assert_eq!(tiles().solve((0, 0), (0, 2)).unwrap(), "DRRU");
        for (start, finish) in [((0, 0), (0, 1)), ((0, 1), (0, 0)), ((0, 1), (0, 1))] {
            assert_eq!(tiles().solve(start, finish), None);
        }
    }"#;
    Command::new(compile("tiles-alone", &(search_and_tiles() + main))).assert().code(0);
}

/// People's mains share the top level with the search, so a new name there can break one.
#[test]
fn a_main_may_bring_the_usual_imports_and_names() {
    let main = r#"
        use std::collections::{HashMap, VecDeque};
        use std::io::{self, Read};
        pub type Queue = VecDeque<HashMap<Vertex, Graph>>;
        pub struct Vertex;
        pub struct Graph;
        pub const DIRECTIONS: () = ();
        pub fn reflect() {}
        pub fn search() {}
        fn main() { io::stdin().read_to_string(&mut String::new()).unwrap(); }"#;
    for program in PROGRAMS {
        compile(&format!("{}-names", program), &(search(program) + main));
    }
}
