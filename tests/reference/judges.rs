//! Other judges' problems, solved with no breadth-first search.

use super::Grid;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

type Place = (usize, usize);
const FAR: usize = usize::MAX;

fn places(grid: &Grid) -> impl Iterator<Item = Place> + '_ {
    (0..grid.len()).flat_map(move |r| (0..grid[0].len()).map(move |c| (r, c)))
}

fn all_of(grid: &Grid, cell: char) -> Vec<Place> {
    places(grid).filter(|&(r, c)| grid[r][c] == cell).collect()
}

fn touching(grid: &Grid, (r, c): Place, diagonals: bool) -> Vec<Place> {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    let mut all = vec![(up, c), (r + 1, c), (r, left), (r, c + 1)];
    if diagonals {
        all.extend([(up, left), (up, c + 1), (r + 1, left), (r + 1, c + 1)]);
    }
    all.retain(|&(r, c)| r < grid.len() && c < grid[0].len());
    all
}

/// How many connected groups the `cell`s form. Each is rubbed out depth-first.
pub fn groups(grid: &Grid, cell: char, diagonals: bool) -> usize {
    let (mut left, mut count) = (grid.clone(), 0);
    for first in places(grid) {
        count += (left[first.0][first.1] == cell) as usize;
        let mut stack = vec![first];
        while let Some((r, c)) = stack.pop() {
            if std::mem::replace(&mut left[r][c], ' ') == cell {
                stack.extend(touching(grid, (r, c), diagonals));
            }
        }
    }
    count
}

pub fn greatest_distance_to_a_wall(grid: &Grid) -> usize {
    let (walls, apart) = (all_of(grid, '#'), |a: usize, b: usize| a.max(b) - a.min(b));
    let nearest = |(r, c)| walls.iter().map(|&(y, x)| apart(r, y) + apart(c, x)).min().unwrap();
    places(grid).map(nearest).max().unwrap()
}

/// Dijkstra's algorithm from each `source`. `enter` gives the cost at a place, from the one before.
fn costs(
    grid: &Grid,
    source: char,
    enter: impl Fn(Place, usize) -> Option<usize>,
) -> Vec<Vec<usize>> {
    let mut best = vec![vec![FAR; grid[0].len()]; grid.len()];
    let mut heap: BinaryHeap<_> = all_of(grid, source).iter().map(|&at| Reverse((0, at))).collect();
    while let Some(Reverse((cost, (r, c)))) = heap.pop() {
        if cost < best[r][c] {
            best[r][c] = cost;
            let next = touching(grid, (r, c), false).into_iter();
            heap.extend(next.filter_map(|at| Some(Reverse((enter(at, cost)?, at)))));
        }
    }
    best
}

/// The fewest `#` on a way from `s` to `g`.
pub fn fewest_walls(grid: &Grid) -> usize {
    let (r, c) = all_of(grid, 'g')[0];
    costs(grid, 's', |(r, c), walls| Some(walls + (grid[r][c] == '#') as usize))[r][c]
}

fn monster_times(grid: &Grid) -> Vec<Vec<usize>> {
    costs(grid, 'M', |(r, c), time| (grid[r][c] != '#').then(|| time + 1))
}

fn is_on_the_boundary(grid: &Grid, (r, c): Place) -> bool {
    r == 0 || c == 0 || r + 1 == grid.len() || c + 1 == grid[0].len()
}

/// Whether `A` can reach the boundary, and be in each cell on the way before any `M` can.
pub fn can_escape(grid: &Grid) -> bool {
    let monsters = monster_times(grid);
    let is_safe = |(r, c): Place, time| grid[r][c] != '#' && time < monsters[r][c];
    let times = costs(grid, 'A', |at, time| is_safe(at, time + 1).then(|| time + 1));
    places(grid).any(|(r, c)| is_on_the_boundary(grid, (r, c)) && times[r][c] != FAR)
}

pub fn is_an_escape(grid: &Grid, moves: &str) -> bool {
    let (monsters, (mut r, mut c)) = (monster_times(grid), all_of(grid, 'A')[0]);
    for (way, time) in moves.chars().zip(1..) {
        match way {
            'U' => r -= 1,
            'D' => r += 1,
            'L' => c -= 1,
            'R' => c += 1,
            _ => return false,
        }
        if grid[r][c] == '#' || monsters[r][c] <= time {
            return false;
        }
    }
    is_on_the_boundary(grid, (r, c))
}

/// The cells lit by a beam that enters the top left heading right, among mirrors and splitters.
pub fn lit_cells(grid: &Grid) -> usize {
    let (mut seen, mut beams) = (HashSet::new(), vec![(0_i32, 0_i32, 0, 1)]);
    while let Some(beam @ (r, c, down, right)) = beams.pop() {
        let cell = grid.get(r as usize).and_then(|row| row.get(c as usize));
        let onwards = match cell.filter(|_| seen.insert(beam)) {
            None => vec![],
            Some('/') => vec![(-right, -down)],
            Some('\\') => vec![(right, down)],
            Some('-') if down != 0 => vec![(0, -1), (0, 1)],
            Some('|') if right != 0 => vec![(-1, 0), (1, 0)],
            Some(_) => vec![(down, right)],
        };
        beams.extend(onwards.iter().map(|&(down, right)| (r + down, c + right, down, right)));
    }
    seen.iter().map(|&(r, c, _, _)| (r, c)).collect::<HashSet<_>>().len()
}

/// The cells that at most so many moves left and right can reach. It tries every count of both.
pub fn cells_in_reach(grid: &Grid, start: Place, [most_left, most_right]: [usize; 2]) -> usize {
    let (mut seen, mut stack) = (HashSet::new(), vec![(start, 0, 0)]);
    while let Some(state @ ((r, c), left, right)) = stack.pop() {
        if grid[r][c] != '#' && left <= most_left && right <= most_right && seen.insert(state) {
            for (y, x) in touching(grid, (r, c), false) {
                stack.push(((y, x), left + (x < c) as usize, right + (x > c) as usize));
            }
        }
    }
    seen.iter().map(|&(place, _, _)| place).collect::<HashSet<_>>().len()
}

/// The fewest steps from `@` that collect every key. It tries every order of the keys.
pub fn steps_for_all_keys(grid: &Grid) -> Option<usize> {
    let keys: Vec<_> = places(grid).filter(|&(r, c)| grid[r][c].is_lowercase()).collect();
    if keys.is_empty() {
        return Some(0);
    }
    let is_open = |(r, c): Place| grid[r][c] != '#' && !grid[r][c].is_uppercase();
    let steps = costs(grid, '@', |at, steps| is_open(at).then(|| steps + 1));
    let starting_with = |&(r, c): &Place| {
        let (mut after, door) = (grid.clone(), grid[r][c].to_ascii_uppercase());
        for (y, x) in [all_of(grid, '@'), all_of(grid, door)].concat() {
            after[y][x] = '.';
        }
        after[r][c] = '@';
        Some(steps[r][c] + steps_for_all_keys(&after)?)
    };
    keys.iter().filter(|&&(r, c)| steps[r][c] != FAR).filter_map(starting_with).min()
}
