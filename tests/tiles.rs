//! The two searches of `shortest-path` and the reference on the same mazes, small and large.
#![allow(clippy::incompatible_msrv)] // Only the programs need to compile on Rust 1.56.

mod common;
use common::mazes::{corridors, for_shortest_path, scattered, with_ends, Random};
use common::reference::{text, Grid};
use common::{cases, compile, expected, source, SHORTEST};
use std::{path::PathBuf, sync::LazyLock};

/// Takes mazes with a `;` between them, and prints for each the plain answer and the tiles'.
const BOTH_MAIN: &str = r#"
fn main() {
    let (mut mazes, _keep) = (String::new(), solver_main);
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut mazes).unwrap();
    for maze in mazes.split(';') {
        let rows: Vec<_> = maze.lines().map(str::as_bytes).collect();
        let (columns, is_wall) = (rows[0].len(), |cell| cell == b'*');
        let find = |end| maze.find(end).map(|at| (at / (columns + 1), at % (columns + 1))).unwrap();
        let plain = solve(&Grid::new(&rows, columns, is_wall), find('s'), find('f'));
        let tiled = tiles::Tiles::new(&rows, columns, is_wall).solve(find('s'), find('f'));
        for answer in [plain, tiled] {
            println!("{}", answer.unwrap_or("NO PATH".into()));
        }
    }
}
"#;

static BOTH: LazyLock<PathBuf> = LazyLock::new(|| {
    compile("tiles", &(source(SHORTEST).replace("fn main()", "fn solver_main()") + BOTH_MAIN))
});

/// The mazes are in the cells of `find-path`.
fn assert_both_agree(mazes: &[String]) {
    let mut command = assert_cmd::Command::new(&*BOTH);
    let mazes: Vec<_> = mazes.iter().map(|maze| for_shortest_path(maze)).collect();
    let result = command.write_stdin(mazes.join(";")).assert().code(0);
    let mut answers = std::str::from_utf8(&result.get_output().stdout).unwrap().lines();
    for maze in &mazes {
        let right = expected(SHORTEST, &[], maze);
        for search in ["the plain search", "the tiles"] {
            assert_eq!(answers.next(), Some(right.trim_end()), "{} on\n{}", search, maze);
        }
    }
}

fn between(mut grid: Grid, start: (usize, usize), finish: (usize, usize)) -> String {
    grid[start.0][start.1] = 'S';
    grid[finish.0][finish.1] = 'G';
    text(&grid)
}

/// Tiles are 8 x 8, so these sizes end a maze at every place in a tile.
#[test]
fn every_size_round_a_tile() {
    let (mut random, mut mazes) = (Random(1), Vec::new());
    for (rows, columns) in (1..=25).flat_map(|rows| (2..=25).map(move |columns| (rows, columns))) {
        for percent in [0, 10, 25, 35, 45] {
            let grid = scattered(&mut random, rows, columns, percent, &['#']);
            mazes.push(with_ends(&mut random, grid, "SG"));
        }
    }
    assert_both_agree(&mazes);
}

#[test]
fn between_the_corners_of_tiles() {
    let corners: Vec<_> =
        [0, 7, 8, 15].iter().flat_map(|&r| [0, 7, 8, 15].map(|c| (r, c))).collect();
    let mut mazes = Vec::new();
    for &start in &corners {
        for &finish in corners.iter().filter(|&&finish| finish != start) {
            mazes.push(between(vec![vec!['.'; 16]; 16], start, finish));
        }
    }
    assert_both_agree(&mazes);
}

/// Dead ends to fill, forced moves, and forks where they stop.
#[test]
fn corridors_with_no_loop_and_with_many() {
    let (mut random, mut mazes) = (Random(2), Vec::new());
    for round in 0..1500 {
        let (rows, columns) = (2 + random.below(45), 2 + random.below(45));
        let grid = corridors(&mut random, rows, columns, [0, 1, 5, 30, 200][round % 5]);
        mazes.push(with_ends(&mut random, grid, "SG"));
    }
    assert_both_agree(&mazes);
}

/// Close ends get no filling. These gaps lie on both sides of that rule, and the way may be long.
#[test]
fn close_ends_in_large_corridors() {
    let (mut random, mut mazes) = (Random(4), Vec::new());
    for holes in [0, 300] {
        let grid = corridors(&mut random, 201, 201, holes);
        for gap in (2..=70).step_by(2) {
            let (row, column) = (2 + 2 * random.below(60), 2 + 2 * random.below(60));
            let down = 2 * random.below(gap / 2 + 1);
            let (one, other) = ((row, column), (row + down, column + gap - down));
            let mut walled_in = grid.clone();
            for (r, c) in
                [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
            {
                walled_in[r][c] = '#';
            }
            for grid in [&grid, &walled_in] {
                mazes.push(between(grid.clone(), one, other));
                mazes.push(between(grid.clone(), other, one));
            }
        }
    }
    assert_both_agree(&mazes);
}

#[test]
fn golden_files_reach_the_tiles_with_and_without_a_path() {
    let source = source(SHORTEST);
    let (_, rest) = source.split_once("const MOST_PLAIN_CELLS: usize = 1 << ").unwrap();
    let most_plain_cells = 1 << rest.split(';').next().unwrap().parse::<u32>().unwrap();
    let mut large = cases::in_folder("extended/shortest-path");
    large.retain(|case| case.text().lines().map(str::len).sum::<usize>() > most_plain_cells);
    let with_no_path = large.iter().filter(|case| case.required("out") == "NO PATH\n").count();
    assert!(0 < with_no_path && with_no_path < large.len());
}

/// Each is a rule for where the walls are, in a square of `SIDE`.
#[test]
fn large_mazes_of_many_shapes() {
    const SIDE: usize = 301;
    let shapes: [fn(usize, usize) -> bool; 6] = [
        |_, _| false,
        |r, c| r > 0 && c % 2 == 1,                         // A comb.
        |r, c| r % 3 == 2 && c != [SIDE - 1, 0][r / 3 % 2], // A wide corridor, to and fro.
        |r, c| (r + c) % 8 == 7 && [r, c][(r + c) / 8 % 2] % (SIDE - 1) != 0, // Stairs.
        |r, c| r + c == SIDE - 1,                           // No way through.
        |r, c| {
            // Rings, with their doors on opposite sides in turn.
            let ring = r.min(c).min(SIDE - 1 - r).min(SIDE - 1 - c);
            ring % 3 == 2 && (r, c < SIDE / 2) != (SIDE / 2, ring % 2 == 0)
        },
    ];
    let (mut random, mut mazes) = (Random(3), Vec::new());
    for is_wall in shapes {
        let cell = |r, c| if is_wall(r, c) { '#' } else { '.' };
        let grid: Grid = (0..SIDE).map(|r| (0..SIDE).map(|c| cell(r, c)).collect()).collect();
        mazes.push(between(grid.clone(), (0, 0), (SIDE - 1, SIDE - 1)));
        mazes.push(between(grid.clone(), (SIDE / 2, SIDE / 2), (0, SIDE - 1)));
        mazes.push(with_ends(&mut random, grid, "SG"));
    }
    for holes in [0, 3000] {
        let grid = corridors(&mut random, 500, 600, holes);
        mazes.push(with_ends(&mut random, grid, "SG"));
    }
    assert_both_agree(&mazes);
}
