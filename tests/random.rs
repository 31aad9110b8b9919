//! The programs against the references on seeded mazes, aimed at their fast paths.

mod common;
use common::mazes::{corridors, for_shortest_path, scattered, with_ends, with_openings, Random};
use common::reference::text;
use common::{assert_agrees, FIND, MIRROR, SEARCHES, SHORTEST};

fn assert_searches_agree(maze: &str) {
    for args in SEARCHES {
        assert_agrees(FIND, args, maze);
    }
}

#[test]
fn beams_among_few_and_many_mirrors() {
    let mut random = Random(1);
    for _ in 0..300 {
        let (rows, columns) = (1 + random.below(40), 1 + random.below(150));
        let percent = random.pick(&[0, 1, 3, 20, 60, 95]);
        let interior = scattered(&mut random, rows, columns, percent, &['/', '`', '\\']);
        assert_agrees(MIRROR, &[], &with_openings(&interior, random.below(1000)));
    }
}

/// Runs of 32 cells are drawn at once, eastwards and westwards, and must stop at a crossing.
#[test]
fn beams_along_rows_of_every_length() {
    for columns in 3..100 {
        let mut interior = vec![vec!['.'; columns]; 3];
        let (middle, last) = (columns / 2, columns - 1);
        for (r, c, mirror) in
            [(2, middle, '`'), (2, last, '/'), (1, last, '`'), (1, 0, '`'), (0, 0, '/')]
        {
            interior[r][c] = mirror;
        }
        assert_agrees(MIRROR, &[], &with_openings(&interior, middle));
    }
}

#[test]
fn ragged_rows_with_several_goals() {
    let mut random = Random(2);
    for _ in 0..120 {
        let (rows, columns, percent) =
            (4 + random.below(16), 1 + random.below(20), random.below(40));
        let mut grid = scattered(&mut random, rows, columns, percent, &['#', 'X', '*']);
        for row in &mut grid {
            row.truncate(columns - random.below(columns) / 2);
        }
        let ends = random.pick(&["SG", "SGG", "SGGG"]);
        assert_searches_agree(&with_ends(&mut random, grid, ends));
    }
}

/// Up to 60,000 cells, where the recursion hands over at a depth of 2,000.
#[test]
fn searches_that_pass_the_depth_of_the_recursion() {
    let mut random = Random(3);
    for round in 0..24 {
        let (rows, columns) = (100 + random.below(150), 100 + random.below(150));
        let grid = match round % 3 {
            0 => corridors(&mut random, rows, columns, round * 10),
            _ => scattered(&mut random, rows, columns, round + 12, &['#']),
        };
        assert_searches_agree(&with_ends(&mut random, grid, "SG"));
    }
}

/// Past that depth, straight stretches of a row are taken 32 cells at a time, unless a side is open.
#[test]
fn long_corridors_with_rare_side_doors() {
    let mut random = Random(4);
    for _ in 0..40 {
        let columns = 500 + random.below(400);
        let mut grid = vec![vec!['.'; columns]; 21];
        for r in (1..grid.len()).step_by(2) {
            grid[r].fill('#');
            grid[r][if r % 4 == 1 { columns - 1 } else { 0 }] = '.';
        }
        for _ in 0..random.below(12) {
            grid[8 + random.below(13)][random.below(columns)] =
                random.pick(&['.', '.', '.', '#', 'G']);
        }
        grid[0][0] = 'S';
        grid[20][random.below(columns)] = 'G';
        if random.below(2) == 0 {
            grid.reverse();
        }
        assert_agrees(FIND, &["--unmark"], &text(&grid));
    }
}

/// The same where a whole side opens, at every place in the row relative to a run.
#[test]
fn a_long_corridor_that_widens() {
    for side in [".", "G"] {
        for length in 2100..2100 + 256 {
            let (wall, floor) = ("#".repeat(length), ".".repeat(2500));
            let maze = format!("{}{}\nS{}G\n", wall, side.repeat(80), floor);
            assert_agrees(FIND, &["--unmark"], &maze);
        }
    }
}

/// The loop is entered hundreds of times, once for each tooth of the comb.
#[test]
fn many_branches_at_the_depth_of_the_recursion() {
    let mut grid = vec![vec!['.'; 2300]; 701];
    for row in &mut grid[..700] {
        row.iter_mut().skip(1).step_by(2).for_each(|cell| *cell = '#');
        row[..1000].fill('#');
    }
    grid[700][0] = 'S';
    grid[0][2298] = 'G';
    assert_agrees(FIND, &["--unmark"], &text(&grid));
}

/// Tiles are 8 x 8, so these sizes end a maze at every place in a tile.
#[test]
fn shortest_paths_at_every_size_round_a_tile() {
    let mut random = Random(5);
    for rows in 1..=25 {
        for columns in 2..=25 {
            let percent = random.pick(&[0, 10, 25, 35]);
            let grid = scattered(&mut random, rows, columns, percent, &['#']);
            assert_agrees(
                SHORTEST,
                &["--draw"],
                &for_shortest_path(&with_ends(&mut random, grid, "SG")),
            );
        }
    }
}

#[test]
fn shortest_paths_between_the_corners_of_tiles() {
    let corners: Vec<_> =
        [0, 7, 8, 15].iter().flat_map(|&r| [0, 7, 8, 15].map(|c| (r, c))).collect();
    for &start in &corners {
        for &finish in corners.iter().filter(|&&finish| finish != start) {
            let mut grid = vec![vec![' '; 16]; 16];
            grid[start.0][start.1] = 's';
            grid[finish.0][finish.1] = 'f';
            assert_agrees(SHORTEST, &[], &text(&grid));
        }
    }
}

#[test]
fn shortest_paths_through_corridors_and_crowds() {
    let mut random = Random(6);
    for round in 0..150 {
        let (rows, columns) = (2 + random.below(90), 2 + random.below(90));
        let holes = random.pick(&[0, 5, 200]);
        let grid = match round % 3 {
            0 => scattered(&mut random, rows, columns, 33, &['#']),
            _ => corridors(&mut random, rows, columns, holes),
        };
        assert_agrees(SHORTEST, &[], &for_shortest_path(&with_ends(&mut random, grid, "SG")));
    }
}
