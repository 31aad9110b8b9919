//! The programs against the references on seeded mazes.

mod common;
use common::mazes::{
    corridors, for_shortest_path, scattered, size_line, with_ends, with_openings, Random,
};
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

/// The tiles take over at 16,384 cells, so these sizes lie on both sides of that.
#[test]
fn shortest_paths_through_corridors_and_crowds() {
    let mut random = Random(6);
    for round in 0..90 {
        let (rows, columns) = (2 + random.below(300), 2 + random.below(300));
        let holes = random.pick(&[0, 5, 200]);
        let grid = match round % 3 {
            0 => scattered(&mut random, rows, columns, 33, &['#']),
            _ => corridors(&mut random, rows, columns, holes),
        };
        let maze = for_shortest_path(&with_ends(&mut random, grid, "SG"));
        let answer = common::expected(SHORTEST, &["--draw"], &maze);
        common::run(SHORTEST, &["--draw"], size_line(&maze) + &maze).code(0).stdout(answer);
    }
}
