//! What lines that an editor has saved can mean to `shortest-path`. Where the program solves once,
//! this lists the readings and solves them all.

use super::{shortest_path, Grid};

/// The answer, if every reading gives the same moves. With `has_row_count`, each line is a row.
pub fn answer(lines: &[String], has_row_count: bool, args: &[&str]) -> Option<String> {
    let readings = readings(lines, has_row_count);
    let moves = |grid: &Grid| shortest_path::answer(grid.clone(), &[]);
    let all_agree = readings.iter().all(|grid| moves(grid) == moves(&readings[0]));
    all_agree.then(|| shortest_path::answer(readings[0].clone(), args).unwrap())
}

/// The mazes that the lines may have been, the smallest first, with up to two more cells on a side.
pub fn readings(lines: &[String], has_row_count: bool) -> Vec<Grid> {
    let typed = if has_row_count { lines } else { trim(lines, str::is_empty).1 };
    let keeps_spaces = typed.iter().any(|line| line.ends_with(' '));
    if is_even(typed) && (keeps_spaces || typed.len() == longest(typed)) {
        return vec![filled_out(typed, typed.len(), longest(typed))];
    }

    let (first, sure) = trim(lines, |line| !has_row_count && line.trim().is_empty());
    let width = sure.iter().map(|line| line.trim_end().len()).max().unwrap();
    if sure == lines && sure.len() == width && longest(sure) == width {
        return vec![filled_out(sure, width, width)];
    }

    let has_blank_below = first + sure.len() < lines.len();
    let most_above = if first > 0 { 2 } else { 0 };
    let most_below = if !has_row_count && (has_blank_below || !is_even(sure)) { 2 } else { 0 };
    let mut readings = Vec::new();
    for above in 0..=most_above {
        let rows = [&vec![String::new(); above], sure].concat();
        for below in 0..=most_below {
            readings
                .extend((0..=2).map(|right| filled_out(&rows, rows.len() + below, width + right)));
        }
    }
    readings
}

/// The maze that version 0.2.0 took the lines for, and the index of its first line.
pub fn guess_of_0_2_0(lines: &[String], has_row_count: bool) -> (usize, Grid) {
    let (first, typed) = trim(lines, |line| !has_row_count && line.is_empty());
    let side = lines.len().max(longest(lines));
    if is_even(typed) || typed.len() == longest(typed) {
        (first, filled_out(typed, typed.len(), longest(typed)))
    } else if has_row_count {
        (0, filled_out(lines, lines.len(), side))
    } else {
        (0, filled_out(lines, side, side))
    }
}

/// Cuts the lines, or adds open cells, to the size.
pub fn filled_out(lines: &[String], rows: usize, columns: usize) -> Grid {
    let cell = |r: usize, c| lines.get(r).and_then(|line| line.chars().nth(c)).unwrap_or(' ');
    (0..rows).map(|r| (0..columns).map(|c| cell(r, c)).collect()).collect()
}

/// Drops spare lines at both ends. Returns the index of the first that is left, and all those left.
fn trim(lines: &[String], is_spare: impl Fn(&str) -> bool) -> (usize, &[String]) {
    let first = lines.iter().position(|line| !is_spare(line)).unwrap();
    let last = lines.iter().rposition(|line| !is_spare(line)).unwrap();
    (first, &lines[first..=last])
}

fn longest(lines: &[String]) -> usize {
    lines.iter().map(String::len).max().unwrap()
}

fn is_even(lines: &[String]) -> bool {
    lines.iter().all(|line| line.len() == lines[0].len())
}
