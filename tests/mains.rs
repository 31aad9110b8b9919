//! The mains for real judges, each under the unedited search of its program.

mod common;
use assert_cmd::Command;
use common::mazes::{corridors, for_shortest_path, scattered, size_line, with_ends, Random};
use common::reference::{judges, mirror_path, text, Grid};
use common::{compile, expected, main_file, search, search_and_extras, FIND, MIRROR, SHORTEST};
use std::path::{Path, PathBuf};

fn submission(name: &str, program: &str) -> PathBuf {
    submission_under(search(program), name)
}

fn submission_under(above: String, name: &str) -> PathBuf {
    let main = main_file(name);
    assert!(main.lines().count() <= 30, "{} is too long", name);
    compile(name, &(above + &main))
}

/// A small input is also given with CRLF, and with no last line end. A large one would only be slow.
fn assert_answers(binary: &Path, input: &str, answer: &str) {
    let mut inputs = vec![input.to_owned()];
    if input.len() < 100_000 {
        inputs.extend([input.replace('\n', "\r\n"), input.trim_end().into()]);
    }
    for input in inputs {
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

fn sized(grid: &Grid) -> String {
    format!("{} {}\n{}", grid.len(), grid[0].len(), text(grid))
}

fn moves(maze: &str) -> Option<String> {
    let answer = expected(SHORTEST, &[], &for_shortest_path(maze));
    Some(answer.trim_end().into()).filter(|answer| answer != "NO PATH")
}

#[test]
fn cses_1193() {
    let (binary, mut random) = (submission("cses-1193", SHORTEST), Random(1));
    for grid in grids(&mut random, 1000) {
        let maze = with_ends(&mut random, grid, "SG");
        let answer = moves(&maze).map_or("NO\n".into(), |m| format!("YES\n{}\n{}\n", m.len(), m));
        assert_answers(
            &binary,
            &(size_line(&maze) + &maze.replace('S', "A").replace('G', "B")),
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
        let input = size_line(&maze) + &place('S') + &place('G') + &maze.replace(['S', 'G'], ".");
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
        let input = size_line(&maze) + &maze.replace(['S', 'G', '.'], "1").replace('#', "0");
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
        assert_answers(&binary, &(size_line(&maze) + &maze.to_lowercase()), answer);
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

#[test]
fn cses_1192() {
    let binary = submission("cses-1192", SHORTEST);
    let chessboard = (0..1000).map(|r| (0..1000).map(|c| ['.', '#'][(r + c) % 2]).collect());
    let unusual = [vec![vec!['#']], chessboard.collect()];
    for grid in grids(&mut Random(6), 1000).iter().chain(&unusual) {
        let rooms = judges::groups(grid, '.', false);
        assert_answers(&binary, &sized(grid), &format!("{}\n", rooms));
    }
}

/// Any way out will do, so the answer is replayed.
#[test]
fn cses_1194() {
    let (binary, mut random, mut escapes) = (submission("cses-1194", SHORTEST), Random(7), 0);
    let mut mazes = vec!["A\n".to_owned(), "###\n#A#\n#.#\n#.M\n".to_owned()];
    for grid in grids(&mut random, 1000) {
        let crowded = grid.len() * grid[0].len() > 100 && grid.len() < 1000;
        let ends = if crowded { "AMMMMMMMMMMMMMMM" } else { random.pick(&["A", "AM", "AMM"]) };
        mazes.push(with_ends(&mut random, grid, ends));
    }
    for maze in &mazes {
        let grid: Grid = maze.lines().map(|row| row.chars().collect()).collect();
        let input = sized(&grid).replace('\n', random.pick(&["\n", "\r\n"]));
        let result = Command::new(&binary).write_stdin(input).assert().code(0);
        let output = String::from_utf8(result.get_output().stdout.clone()).unwrap();
        match output.lines().collect::<Vec<_>>()[..] {
            ["YES", length, moves] => {
                assert_eq!(length, moves.len().to_string());
                assert!(judges::is_an_escape(&grid, moves), "{} in\n{}", moves, maze);
                escapes += 1;
            }
            _ => assert_eq!((&*output, judges::can_escape(&grid)), ("NO\n", false), "{}", maze),
        }
    }
    assert!((5..mazes.len() - 5).contains(&escapes), "{} escapes", escapes);
}

#[test]
fn atcoder_agc033_a() {
    let (binary, mut random) = (submission("atcoder-agc033-a", SHORTEST), Random(8));
    let mut all = grids(&mut random, 50);
    all.push(vec![vec!['.'; 1000]; 1000]);
    for mut grid in all {
        let (row, column) = (random.below(grid.len()), random.below(grid[0].len()));
        grid[row][column] = '#';
        let greatest = judges::greatest_distance_to_a_wall(&grid);
        assert_answers(&binary, &sized(&grid), &format!("{}\n", greatest));
    }
}

#[test]
fn atcoder_arc005_c() {
    let (binary, mut random) = (submission("atcoder-arc005-c", SHORTEST), Random(9));
    let mut all: Vec<_> =
        (0..60).map(|n| scattered(&mut random, 4 + n / 4, 12, 70, &['#'])).collect();
    all.push(corridors(&mut random, 500, 500, 0));
    let mut walls_needed = Vec::new();
    for grid in all {
        let maze = with_ends(&mut random, grid, "sg");
        let walls = judges::fewest_walls(&maze.lines().map(|row| row.chars().collect()).collect());
        assert_answers(
            &binary,
            &(size_line(&maze) + &maze),
            if walls <= 2 { "YES\n" } else { "NO\n" },
        );
        walls_needed.push(walls);
    }
    assert!(walls_needed.contains(&2) && walls_needed.contains(&3));
}

#[test]
fn kattis_amoebas() {
    let binary = submission("kattis-amoebas", SHORTEST);
    for grid in grids(&mut Random(10), 100) {
        assert_answers(&binary, &sized(&grid), &format!("{}\n", judges::groups(&grid, '#', true)));
    }
}

#[test]
fn aoc_2023_16() {
    let (binary, mut random) = (submission("aoc-2023-16", SHORTEST), Random(11));
    for side in (1..40).chain([110; 5]) {
        let (columns, percent) = (side + random.below(5), random.pick(&[10, 30, 80]));
        let grid = scattered(&mut random, side, columns, percent, &['/', '\\', '-', '|']);
        assert_answers(&binary, &text(&grid), &format!("{}\n", judges::lit_cells(&grid)));
    }
}

#[test]
fn codeforces_1063b() {
    let binary = submission_under(search_and_extras(), "codeforces-1063b");
    let input = |grid: &Grid, (row, column): (usize, usize), [left, right]: [usize; 2]| {
        let numbers = format!("{} {}\n{} {}\n", row + 1, column + 1, left, right);
        size_line(&text(grid)) + &numbers + &text(grid).replace('#', "*")
    };
    let mut random = Random(12);
    for mut grid in grids(&mut random, 60) {
        let start = (random.below(grid.len()), random.below(grid[0].len()));
        grid[start.0][start.1] = '.';
        for _ in 0..3 {
            let most = [random.below(20), random.below(20)];
            let count = judges::cells_in_reach(&grid, start, most);
            assert_answers(&binary, &input(&grid, start, most), &format!("{}\n", count));
        }
    }
    // In the largest room, 5 columns to the left and all to the right are in reach.
    let room = input(&vec![vec!['.'; 2000]; 2000], (7, 1900), [5, 1_000_000_000]);
    Command::new(&binary).write_stdin(room).assert().code(0).stdout(format!("{}\n", 2000 * 105));
}

#[test]
fn aoc_2019_18() {
    let (binary, mut random) = (submission_under(search_and_extras(), "aoc-2019-18"), Random(13));
    let mut lengthened_by_doors = 0;
    for _ in 0..150 {
        let (rows, columns, holes) = (3 + random.below(9), 5 + random.below(9), random.below(12));
        let grid = corridors(&mut random, rows, columns, holes);
        let letters = random.pick(&["@", "@a", "@azZ", "@abzABZ", "@abcyzABYZ"]);
        let maze = with_ends(&mut random, grid, letters);
        let steps = |maze: &str| {
            judges::steps_for_all_keys(&maze.lines().map(|row| row.chars().collect()).collect())
        };
        if let Some(fewest) = steps(&maze) {
            assert_answers(&binary, &maze, &format!("{}\n", fewest));
            let with_no_doors = steps(&maze.replace(char::is_uppercase, "."));
            lengthened_by_doors += (with_no_doors != Some(fewest)) as usize;
        }
    }
    assert!(lengthened_by_doors >= 10, "{}", lengthened_by_doors);

    // All 26 keys in a corridor, each just before its door. The last door need not be opened.
    let corridor: String = ('a'..='z').flat_map(|key| [key, key.to_ascii_uppercase()]).collect();
    assert_answers(&binary, &format!("{0}\n#@{1}#\n{0}\n", "#".repeat(55), corridor), "51\n");
}
