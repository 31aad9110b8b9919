//! The memory table in `testdata/input.md`, as a limit on the address space.
#![cfg(target_os = "linux")]

mod common;
use common::{FIND, MIRROR, SHORTEST};

/// What every program may take for an input of this many rows and blank lines.
fn for_text(text: &str, rows: usize) -> usize {
    6_000_000 + text.len() + text.len() / 8 + 100 * rows
}

/// The same, with a row on each line.
fn for_reading(maze: &str) -> usize {
    for_text(maze, maze.matches('\n').count())
}

fn for_tiles(rows: usize, columns: usize) -> usize {
    (rows + 24) * (columns + 16) / 2
}

fn for_drawing(rows: usize, columns: usize) -> usize {
    for_tiles(rows, columns) / 4
}

fn assert_solves(bytes: usize, program: &str, args: &[&str], maze: &str, answer: &str) {
    let mut command = assert_cmd::Command::new("sh");
    command.args(["-c", &format!("ulimit -v {} && exec \"$@\"", bytes / 1024), "sh"]);
    let output =
        command.arg(common::binary(program)).args(args).write_stdin(maze).output().unwrap();
    assert!(output.status.success(), "{}: {}", program, String::from_utf8_lossy(&output.stderr));
    assert!(output.stdout.starts_with(answer.as_bytes()), "{} gave another answer", program);
}

/// An open room, from corner to corner.
fn room(rows: usize, columns: usize, [start, open, finish]: [&str; 3]) -> String {
    let mut maze = (open.repeat(columns) + "\n").repeat(rows);
    maze.replace_range(..1, start);
    maze.replace_range(maze.len() - 2..maze.len() - 1, finish);
    maze
}

/// The first is just past 32 MiB, where a buffer that doubles would take 64.
const SIZES: [(usize, usize); 5] =
    [(6000, 6000), (1, 4_000_000), (3, 4_000_000), (600_000, 1), (600_000, 3)];

#[test]
fn shortest_path() {
    for (rows, columns) in SIZES {
        let maze = room(rows, columns, ["s", " ", "f"]);
        let moves = "D".repeat(rows - 1) + &"R".repeat(columns - 1) + "\n";
        let plain = for_reading(&maze) + for_tiles(rows, columns) + moves.len();
        assert_solves(plain, SHORTEST, &[], &maze, &moves);
        assert_solves(plain + for_drawing(rows, columns), SHORTEST, &["--draw"], &maze, &moves);
        let sized = format!("{} {}\n{}", rows, columns, maze);
        assert_solves(plain, SHORTEST, &[], &sized, &moves);
    }
}

#[test]
fn shortest_path_in_a_stripped_square() {
    let maze = format!("11000 11000\ns{}f\n", "\n".repeat(10_999));
    let bytes = for_reading(&maze) + for_tiles(11_000, 11_000);
    assert_solves(bytes, SHORTEST, &["--length"], &maze, "10999\n");
}

/// The margin takes a row and a column of tiles more, and the text is kept for a refusal.
#[test]
fn shortest_path_when_the_size_is_in_doubt() {
    for (rows, columns) in [(5000, 6000), (7, 4_000_000), (600_000, 8)] {
        let between = ("*".repeat(columns) + "\n").repeat(rows - 2);
        let maze = format!("\nsf\n{}*\n", between);
        let bytes = for_reading(&maze) + for_tiles(rows, columns) + for_drawing(rows, columns);
        assert_solves(bytes, SHORTEST, &["--draw"], &maze, "R\nsf ");
    }
}

/// Each square has just over a power of two of tiles, where a queue that doubles is at its worst.
#[test]
fn shortest_path_when_a_round_takes_every_tile() {
    for side in [5800, 8200, 11_585] {
        let last_row = " ".repeat(side - 1) + "s";
        let maze = format!("{0} {0}\nf\n*{1}{2}\n", side, "\n".repeat(side - 2), last_row);
        let moves = "L".repeat(side - 2) + &"U".repeat(side - 1) + "L\n";
        let plain = for_reading(&maze) + for_tiles(side, side) + moves.len();
        assert_solves(plain, SHORTEST, &[], &maze, &moves);
        assert_solves(plain + for_drawing(side, side), SHORTEST, &["--draw"], &maze, &moves);
    }
}

/// The search's memory may stay with the process, so a picture made whole would come on top of it.
#[test]
fn a_typed_maze_is_drawn_in_the_memory_that_reads_it() {
    for side in [4000, 5790] {
        let maze = room(side, side, ["s", " ", "f"]);
        let moves = "D".repeat(side - 1) + &"R".repeat(side - 1);
        assert_solves(for_reading(&maze), SHORTEST, &["--draw"], &maze, &(moves + "\ns "));
    }
}

#[test]
fn find_path() {
    for (rows, columns) in SIZES {
        let maze = room(rows, columns, ["S", ".", "G"]);
        assert_solves(for_reading(&maze), FIND, &["--unmark"], &maze, "FOUND\n");
        assert_solves(for_reading(&maze), FIND, &[], maze.trim_end(), "FOUND\n");
    }
    let ragged = format!("SG{}\n{}", "#".repeat(5998), "#\n".repeat(5999));
    assert_solves(for_reading(&ragged) + 6000 * 6000, FIND, &[], &ragged, "FOUND\n");
}

#[test]
fn mirror_path() {
    for (rows, columns) in [(6000, 6000), (3, 4_000_000), (600_000, 3)] {
        let maze = format!("#.{}\n", "#".repeat(columns - 2)).repeat(rows);
        assert_solves(for_reading(&maze), MIRROR, &[], &maze, "#|#");
        let counted = format!("{} {}", rows, maze);
        assert_solves(for_reading(&counted), MIRROR, &[], &counted, &format!("{} #|#", rows));
    }
}

/// One row past a power of two, where a list that doubles is at its worst.
#[test]
fn mirror_path_on_a_long_list() {
    let rows = (1 << 21) + 1;
    let counted = format!("{} {}", rows, "#.#\n".repeat(rows));
    let answer = format!("{}{}\n", rows, " #|#".repeat(rows));
    assert_solves(for_reading(&counted), MIRROR, &[], &counted, &answer);
    for (rows, between) in [(rows, ",\n"), (rows, ","), ((1 << 20) + 1, "\n,\n")] {
        let braces = format!("{{{}}}", vec!["\"#.#\""; rows].join(between));
        assert_solves(for_text(&braces, rows), MIRROR, &[], &braces, "{\"#|#\", \"#|#\"");
    }
}

/// A copy of one row would be a third of the input.
#[test]
fn mirror_path_on_a_list_of_the_longest_rows() {
    let counted = format!("3 {0} {1} {0}", "#".repeat(4_000_000), ".".repeat(4_000_000));
    let answer = counted.replace('.', "-") + "\n";
    assert_solves(for_reading(&counted), MIRROR, &[], &counted, &answer);
}
