//! The search above each cut line: alone, through its entry, and under the mains of real judges.

mod common;
use assert_cmd::Command;
use common::mazes::{corridors, for_shortest_path, scattered, with_ends, Random};
use common::reference::{mirror_path, text, Grid};
use common::{compile, expected, source, FIND, MIRROR, PROGRAMS, SHORTEST};
use std::path::{Path, PathBuf};

/// What `sed '/^.. ---- cut here/q'` leaves of a source.
fn search(program: &str) -> String {
    let source = source(program);
    let parts: Vec<_> = source.split("\n// ---- cut here").collect();
    assert_eq!(parts.len(), 2, "{} must have one cut line", program);
    format!("{}\n", parts[0])
}

fn submission(name: &str, program: &str) -> PathBuf {
    let path = format!("{}/scripts/mains/{}.rs", env!("CARGO_MANIFEST_DIR"), name);
    let main = std::fs::read_to_string(path).unwrap();
    assert!(main.lines().count() <= 30, "{} is too long", name);
    compile(name, &(search(program) + &main))
}

fn assert_answers(binary: &Path, input: &str, answer: &str) {
    for input in [input.to_owned(), input.replace('\n', "\r\n"), input.trim_end().into()] {
        Command::new(binary).write_stdin(input).assert().code(0).stdout(answer.to_owned());
    }
}

/// Many small grids, and last a winding one of `largest` x `largest`.
fn grids(random: &mut Random, largest: usize) -> Vec<Grid> {
    let mut small = |_| {
        let (rows, columns) = (2 + random.below(30), 2 + random.below(30));
        let percent = random.pick(&[0, 20, 35]);
        scattered(random, rows, columns, percent, &['#'])
    };
    let mut grids: Vec<_> = (0..40).map(&mut small).collect();
    grids.push(corridors(random, largest, largest, 20));
    grids
}

fn size(maze: &str) -> String {
    format!("{} {}\n", maze.lines().count(), maze.find('\n').unwrap())
}

fn moves(maze: &str) -> Option<String> {
    let answer = expected(SHORTEST, &[], &for_shortest_path(maze));
    Some(answer.trim_end().into()).filter(|answer| answer != "NO PATH")
}

#[test]
fn each_search_compiles_alone_and_neither_reads_nor_prints() {
    for program in PROGRAMS {
        let search = search(program);
        compile(&format!("{}-search", program), &(search.clone() + "fn main() {}\n"));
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
        let grid = Grid::new(&["..#.", "."], 3, |cell| cell == b'#');
        assert_eq!(solve(&grid, (0, 1), (0, 1)), Some("".into()));
        assert_eq!(solve(&grid, (0, 1), (1, 2)), Some("DR".into()));
        assert_eq!((solve(&grid, (0, 2), (0, 0)), solve(&grid, (0, 0), (0, 2))), (None, None));
        solve(&grid, (0, 0), (0, 3));
    }"#;
    let mut command = Command::new(compile("shortest-entry", &(search(SHORTEST) + main)));
    command.assert().code(101).stderr(predicates::str::contains("outside the grid"));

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
fn cses_1193() {
    let (binary, mut random) = (submission("cses-1193", SHORTEST), Random(1));
    for grid in grids(&mut random, 1000) {
        let maze = with_ends(&mut random, grid, "SG");
        let answer = moves(&maze).map_or("NO\n".into(), |m| format!("YES\n{}\n{}\n", m.len(), m));
        assert_answers(
            &binary,
            &(size(&maze) + &maze.replace('S', "A").replace('G', "B")),
            &answer,
        );
    }
}

#[test]
fn atcoder_abc007_c() {
    let (binary, mut random) = (submission("atcoder-abc007-c", SHORTEST), Random(2));
    for grid in grids(&mut random, 50) {
        let stride = grid[0].len() + 1;
        let maze = with_ends(&mut random, grid, "SG");
        let at = |end| maze.find(end).unwrap();
        let place = |end| format!("{} {}\n", at(end) / stride + 1, at(end) % stride + 1);
        let input = size(&maze) + &place('S') + &place('G') + &maze.replace(['S', 'G'], ".");
        if let Some(moves) = moves(&maze) {
            assert_answers(&binary, &input, &format!("{}\n", moves.len()));
        }
    }
}

#[test]
fn boj_2178() {
    let binary = submission("boj-2178", SHORTEST);
    for mut grid in grids(&mut Random(3), 99) {
        grid[0][0] = 'S';
        *grid.last_mut().unwrap().last_mut().unwrap() = 'G';
        let maze = text(&grid);
        let input = size(&maze) + &maze.replace(['S', 'G', '.'], "1").replace('#', "0");
        if let Some(moves) = moves(&maze) {
            assert_answers(&binary, &input, &format!("{}\n", moves.len() + 1));
        }
    }
}

#[test]
fn atcoder_atc001_a() {
    let (binary, mut random) = (submission("atcoder-atc001-a", FIND), Random(4));
    for grid in grids(&mut random, 500) {
        let maze = with_ends(&mut random, grid, "SG");
        let answer = if expected(FIND, &[], &maze).starts_with("FOUND") { "Yes\n" } else { "No\n" };
        assert_answers(&binary, &(size(&maze) + &maze.to_lowercase()), answer);
    }
}

#[test]
fn kattis_funhouse() {
    let (mut input, mut answer, mut random) = (String::new(), String::new(), Random(5));
    for house in 1..=200 {
        let (rows, columns) = (3 + random.below(18), 3 + random.below(18));
        let mut grid = scattered(&mut random, rows, columns, 30, &['/', '\\', '/', '\\', '#']);
        for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
            if r % (rows - 1) == 0 || c % (columns - 1) == 0 {
                grid[r][c] = '#';
            }
        }
        let (r, c, heading) = random.pick(&mirror_path::boundary(rows, columns));
        grid[r][c] = '.';
        let exit = mirror_path::shine(&mut grid.clone(), r, c, heading).unwrap();
        grid[r][c] = '*';
        input += &format!("{} {}\n{}", columns, rows, text(&grid).replace('#', "x"));
        grid[exit.0][exit.1] = '&';
        answer += &format!("HOUSE {}\n{}", house, text(&grid).replace('#', "x"));
    }
    assert_answers(&submission("kattis-funhouse", MIRROR), &(input + "0 0\n"), &answer);
}
