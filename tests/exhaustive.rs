//! The programs against the references on every small maze.

mod common;
use common::reference::{text, Grid};
use common::{batch::Batch, mazes, FIND, MIRROR, SEARCHES, SHORTEST};

/// Every grid of up to 3 x 3 of these cells.
fn every_grid(cells: &'static [char]) -> impl Iterator<Item = Grid> {
    (1..=3).flat_map(|rows| (1..=3).map(move |columns| (rows, columns))).flat_map(
        move |(rows, columns)| {
            (0..cells.len().pow(rows * columns)).map(move |code| {
                let cell = |index| cells[code / cells.len().pow(index) % cells.len()];
                (0..rows).map(|r| (0..columns).map(|c| cell(r * columns + c)).collect()).collect()
            })
        },
    )
}

fn every_search_maze() -> Vec<String> {
    let once = |grid: &Grid, end| grid.iter().flatten().filter(|&&cell| cell == end).count() == 1;
    let grids = every_grid(&['.', '#', 'S', 'G']).filter(|grid| once(grid, 'S') && once(grid, 'G'));
    let mazes: Vec<_> = grids.map(|grid| text(&grid)).collect();
    // n cells give n (n - 1) 2^(n - 2) mazes.
    assert_eq!(mazes.len(), 2 * 2 + 2 * 12 + 48 + 2 * 480 + 9216);
    mazes
}

/// Each maze gets a size line, without which some rectangles are in doubt.
fn assert_all_agree(program: &str, options: &[&[&str]], mazes: &[String]) {
    let batch = Batch::compile(&format!("{}-batch", program), program);
    let inputs: Vec<_> = mazes.iter().map(|maze| mazes::size_line(maze) + maze).collect();
    for args in options {
        for (maze, result) in mazes.iter().zip(batch.run(args, &inputs)) {
            assert_eq!(
                result,
                Ok(common::expected(program, args, maze)),
                "{:?} on\n{}",
                args,
                maze
            );
        }
    }
}

#[test]
fn mirror_path_on_every_interior_with_every_pair_of_openings() {
    let mut mazes = Vec::new();
    for grid in every_grid(&['.', '/', '`']) {
        let entries = 2 * (grid.len() + grid[0].len());
        mazes.extend((0..entries).map(|entry| mazes::with_openings(&grid, entry)));
    }
    mazes.sort();
    mazes.dedup();
    assert!(mazes.len() > 6 * 3_usize.pow(9));
    assert_all_agree(MIRROR, &[&[]], &mazes);
}

#[test]
fn find_path_on_every_maze() {
    assert_all_agree(FIND, &SEARCHES, &every_search_maze());
}

#[test]
fn shortest_path_on_every_maze() {
    let mazes: Vec<_> =
        every_search_maze().iter().map(|maze| mazes::for_shortest_path(maze)).collect();
    assert_all_agree(SHORTEST, &[&["--draw"]], &mazes);
}
