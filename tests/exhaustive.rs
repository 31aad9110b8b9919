//! The programs against the references on every small maze.

mod common;
use common::reference::{text, Grid};
use common::{mazes, FIND, MIRROR, SEARCHES, SHORTEST};

/// Starting a process for each maze would take minutes, so this takes the place of the solver's
/// `main`, and answers any number of mazes with a `;` after each.
const BATCH_MAIN: &str = r#"
fn main() {
    use std::io::{Read, Write};
    let (mut mazes, mut answers, _keep) = (String::new(), Vec::new(), solver_main);
    std::io::stdin().read_to_string(&mut mazes).unwrap();
    let _arguments: Vec<_> = std::env::args_os().skip(1).collect();
    for maze in mazes.split(';') {
        answers.extend(cli::answer(maze.into(), OPTIONS).unwrap().flatten());
        answers.push(b';');
    }
    std::io::stdout().write_all(&answers).unwrap();
}
"#;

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

fn assert_all_agree(program: &str, options: &[&[&str]], mazes: &[String]) {
    let parsed = if program == MIRROR { "" } else { "cli::options(&_arguments).unwrap()" };
    let source = common::source(program).replace("fn main()", "fn solver_main()");
    let main = BATCH_MAIN.replace("OPTIONS", parsed);
    let batch = common::compile(&format!("{}-batch", program), &(source + &main));
    for args in options {
        let mut command = assert_cmd::Command::new(&batch);
        let result = command.args(*args).write_stdin(mazes.join(";")).assert().code(0);
        let mut answers = std::str::from_utf8(&result.get_output().stdout).unwrap().split(';');
        for maze in mazes {
            let expected = common::expected(program, args, maze);
            assert_eq!(answers.next(), Some(&*expected), "{:?} on\n{}", args, maze);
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
