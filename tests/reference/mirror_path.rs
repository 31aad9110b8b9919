//! A beam stepped cell by cell.

use super::{text, Grid};

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}
use Heading::*;

pub fn answer(mut grid: Grid) -> Option<String> {
    // The last opening, because the program takes the first: both must give one picture.
    let mut openings = boundary(grid.len(), grid.first()?.len()).into_iter();
    let (r, c, heading) = openings.rfind(|&(r, c, _)| grid[r][c] == '.')?;
    shine(&mut grid, r, c, heading).is_none().then(|| text(&grid))
}

/// Each boundary cell but the corners, with the heading that leads in from it.
pub fn boundary(rows: usize, columns: usize) -> Vec<(usize, usize, Heading)> {
    let top = (1..columns - 1).map(|c| (0, c, Down));
    let sides = (1..rows - 1).flat_map(|r| [(r, 0, Right), (r, columns - 1, Left)]);
    let bottom = (1..columns - 1).map(|c| (rows - 1, c, Up));
    top.chain(sides).chain(bottom).collect()
}

/// Draws the beam. Returns the wall that stops it, if one does.
pub fn shine(
    grid: &mut Grid,
    mut r: usize,
    mut c: usize,
    mut heading: Heading,
) -> Option<(usize, usize)> {
    while r < grid.len() && c < grid[r].len() {
        match (grid[r][c], heading) {
            ('#', _) => return Some((r, c)),
            ('.', Up | Down) => grid[r][c] = '|',
            ('.', Left | Right) => grid[r][c] = '-',
            ('|' | '-', _) => grid[r][c] = '+',
            ('/', Up) | ('`' | '\\', Down) => heading = Right,
            ('/', Down) | ('`' | '\\', Up) => heading = Left,
            ('/', Left) | ('`' | '\\', Right) => heading = Down,
            ('/', Right) | ('`' | '\\', Left) => heading = Up,
            (cell, _) => panic!("the beam met {:?}", cell),
        }
        match heading {
            Up => r = r.wrapping_sub(1),
            Down => r += 1,
            Left => c = c.wrapping_sub(1),
            Right => c += 1,
        }
    }
    None
}
