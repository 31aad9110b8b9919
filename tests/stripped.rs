//! `shortest-path` on mazes as editors save them: it is right, or it refuses and gives the fix.
#![allow(clippy::incompatible_msrv)] // Only the programs need to compile on Rust 1.56.

mod common;
use common::batch::Batch;
use common::mazes::{for_shortest_path, scattered, with_ends, Random};
use common::reference::{shortest_path, stripped, Grid};
use common::{run, SHORTEST};
use std::sync::LazyLock;

const DRAW: &[&str] = &["--draw"];

static PROGRAM: LazyLock<Batch> = LazyLock::new(|| Batch::compile("stripped", SHORTEST));

/// Saved mazes, each with the program's answer or refusal.
static RUNS: LazyLock<Vec<(Saved, Result<String, String>)>> = LazyLock::new(|| {
    let mut random = Random(1);
    let saved: Vec<_> = (0..12_000).map(|_| Saved::random(&mut random)).collect();
    let results = PROGRAM.run(DRAW, &saved.iter().map(Saved::text).collect::<Vec<_>>());
    saved.into_iter().zip(results).collect()
});

#[derive(Debug)]
struct Saved {
    lines: Vec<String>,
    has_row_count: bool,
}

impl Saved {
    /// Stripped or not, and at times with a stray space, blank lines round it, or a `ROWS` line.
    fn random(random: &mut Random) -> Saved {
        let (rows, columns) = (1 + random.below(6), 2 + random.below(5));
        let mut lines = maze(random, rows, columns);
        if random.below(3) > 0 {
            lines = strip(&lines);
        }
        if random.below(4) == 0 {
            lines[random.below(rows)].push(' ');
        }
        let blanks = ["", "", " ", &" ".repeat(columns)].map(String::from);
        while random.below(3) == 0 {
            let end = random.pick(&[0, lines.len()]);
            lines.insert(end, blanks[random.below(blanks.len())].clone());
        }
        Saved { lines, has_row_count: random.below(5) == 0 }
    }

    fn text(&self) -> String {
        let heading = self.has_row_count.then(|| format!("{}\n", self.lines.len()));
        heading.unwrap_or_default() + &text(&self.lines)
    }
}

fn maze(random: &mut Random, rows: usize, columns: usize) -> Vec<String> {
    let percent = random.pick(&[20, 40, 60, 90]);
    let grid = scattered(random, rows, columns, percent, &['#']);
    for_shortest_path(&with_ends(random, grid, "SG")).lines().map(String::from).collect()
}

fn strip(lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| line.trim_end().into()).collect()
}

fn text(lines: &[String]) -> String {
    lines.join("\n") + "\n"
}

fn refusals() -> Vec<(&'static Saved, &'static String)> {
    let refusals: Vec<_> =
        RUNS.iter().filter_map(|(saved, result)| Some((saved, result.as_ref().err()?))).collect();
    assert!((500..RUNS.len() / 2).contains(&refusals.len()), "{} refusals", refusals.len());
    refusals
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Each text must be read as the grid beside it.
fn assert_read_as(cases: Vec<(String, Grid)>) {
    let (texts, grids): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    for ((result, grid), text) in PROGRAM.run(DRAW, &texts).into_iter().zip(grids).zip(&texts) {
        assert_eq!(result, Ok(shortest_path::answer(grid, DRAW).unwrap()), "{:?}", text);
    }
}

#[test]
fn a_maze_is_answered_if_all_its_readings_agree_and_refused_if_not() {
    for (saved, result) in RUNS.iter() {
        let answer = stripped::answer(&saved.lines, saved.has_row_count, DRAW);
        assert_eq!(result.as_ref().ok(), answer.as_ref(), "{:?} gives {:?}", saved, result);
    }
}

#[test]
fn only_an_open_last_column_can_be_lost_unseen() {
    let mut random = Random(2);
    let mazes: Vec<_> = (0..4000).map(|n| maze(&mut random, 1 + n % 7, 2 + n % 5)).collect();
    let texts: Vec<_> = mazes.iter().map(|maze| text(&strip(maze))).collect();
    let mut wrong = 0;
    for (maze, result) in mazes.iter().zip(PROGRAM.run(&[], &texts)) {
        if result.is_ok_and(|answer| answer != common::expected(SHORTEST, &[], &text(maze))) {
            assert!(maze.iter().all(|row| row.ends_with(' ')), "{:?}", maze);
            assert_eq!(stripped::readings(&strip(maze), false).len(), 1, "{:?}", maze);
            wrong += 1;
        }
    }
    assert!(wrong < mazes.len() / 100, "{} wrong answers", wrong);
}

#[test]
fn each_size_line_that_a_refusal_advises_gives_the_maze_of_that_size() {
    let mut mended = Vec::new();
    for (saved, message) in refusals() {
        assert!(message.contains("size line") && message.contains(" put '"), "{:?}", saved);
        for advice in message.split("; ").skip(1) {
            let (_, advice) = advice.split_once(" put ").unwrap();
            let [rows, columns, line] = numbers(advice).try_into().unwrap();
            let mut lines: Vec<_> = saved.text().lines().map(String::from).collect();
            if advice.contains("in place of line") {
                lines.remove(line - 1);
            }
            let grid = stripped::filled_out(&lines[line - 1..], rows, columns);
            lines.insert(line - 1, format!("{} {}", rows, columns));
            mended.push((text(&lines), grid));
        }
    }
    assert_read_as(mended);
}

/// The place is an open cell on the edge of the sure cells.
#[test]
fn a_refusal_says_where_the_path_leaves() {
    for (saved, message) in refusals() {
        let sure = &stripped::readings(&saved.lines, saved.has_row_count)[0];
        let blank_lines = saved.lines.iter().take_while(|line| line.trim().is_empty()).count();
        let lines_above = if saved.has_row_count { 1 } else { blank_lines };
        let (row, column) = (numbers(message)[0] - 1 - lines_above, numbers(message)[1] - 1);
        let is_on_the_edge = row == 0 || row == sure.len() - 1 || column == sure[0].len() - 1;
        assert!(is_on_the_edge && sure[row][column] != '*', "{:?} gives {}", saved, message);
    }
}

/// What `scripts/CHANGELOG.md` promises.
#[test]
fn the_size_that_0_2_0_guessed_gives_its_answer() {
    let mend = |(saved, _): (&Saved, _)| {
        let (first, grid) = stripped::guess_of_0_2_0(&saved.lines, saved.has_row_count);
        let mut lines = saved.lines.clone();
        lines.resize(lines.len().max(first + grid.len()), String::new());
        lines.insert(first, format!("{} {}", grid.len(), grid[0].len()));
        (text(&lines), grid)
    };
    assert_read_as(refusals().into_iter().map(mend).collect());
}

/// A wall parts the ends, so that the way round it is by the margin, unless it has a door.
#[test]
fn the_rule_holds_for_a_maze_large_enough_for_the_tiles() {
    for (above, wall) in [(0, 160), (1, 160), (1, 100)] {
        let mut lines = vec![String::new(); above + 150];
        lines[above] = " ".repeat(90) + "s";
        lines[above + 70] = "*".repeat(wall);
        lines[above + 149] = " ".repeat(150) + "f";
        let result = run(SHORTEST, DRAW, text(&lines));
        match stripped::answer(&lines, false, DRAW) {
            Some(answer) => drop(result.code(0).stdout(answer)),
            None => {
                let place = format!("line {}, column 160: ", above + 70);
                assert!(wall == 160 && common::refusal(SHORTEST, result).contains(&place));
            }
        }
    }
}
