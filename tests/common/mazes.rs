//! Seeded mazes.

use super::reference::mirror_path::{boundary, shine};
use super::reference::{text, Grid};

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ z >> 31) % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// Open cells, and `percent` of them replaced by one of `others`.
pub fn scattered(
    random: &mut Random,
    rows: usize,
    columns: usize,
    percent: usize,
    others: &[char],
) -> Grid {
    let mut cell = |_| if random.below(100) < percent { random.pick(others) } else { '.' };
    (0..rows).map(|_| (0..columns).map(&mut cell).collect()).collect()
}

/// Winding corridors one cell wide, with `holes` cells opened afterwards to make loops.
pub fn corridors(random: &mut Random, rows: usize, columns: usize, holes: usize) -> Grid {
    let mut grid = vec![vec!['#'; columns]; rows];
    let mut trail = vec![(0_usize, 0_usize)];
    grid[0][0] = '.';
    while let Some(&(r, c)) = trail.last() {
        let mut ways = vec![(r.wrapping_sub(2), c), (r + 2, c), (r, c.wrapping_sub(2)), (r, c + 2)];
        ways.retain(|&(y, x)| y < rows && x < columns && grid[y][x] == '#');
        if ways.is_empty() {
            trail.pop();
            continue;
        }
        let (y, x) = random.pick(&ways);
        grid[y][x] = '.';
        grid[(r + y) / 2][(c + x) / 2] = '.';
        trail.push((y, x));
    }
    for _ in 0..holes {
        grid[random.below(rows)][random.below(columns)] = '.';
    }
    grid
}

/// Puts each of `ends` on a cell of its own.
pub fn with_ends(random: &mut Random, mut grid: Grid, ends: &str) -> String {
    for end in ends.chars() {
        loop {
            let row = random.below(grid.len());
            let column = random.below(grid[row].len());
            if !ends.contains(grid[row][column]) {
                grid[row][column] = end;
                break;
            }
        }
    }
    text(&grid)
}

pub fn size_line(maze: &str) -> String {
    format!("{} {}\n", maze.lines().count(), maze.find('\n').unwrap())
}

/// A `find-path` maze in the cells of `shortest-path`.
pub fn for_shortest_path(maze: &str) -> String {
    maze.replace('#', "*").replace('.', " ").replace('S', "s").replace('G', "f")
}

/// Walls `interior` in, opens the boundary at `entry`, and again where the beam meets it.
pub fn with_openings(interior: &[Vec<char>], entry: usize) -> String {
    let (rows, columns) = (interior.len() + 2, interior[0].len() + 2);
    let mut grid = vec![vec!['#'; columns]; rows];
    for (row, cells) in grid[1..].iter_mut().zip(interior) {
        row[1..columns - 1].copy_from_slice(cells);
    }
    let entries = boundary(rows, columns);
    let (r, c, heading) = entries[entry % entries.len()];
    grid[r][c] = '.';
    let (r, c) = shine(&mut grid.clone(), r, c, heading).unwrap();
    grid[r][c] = '.';
    text(&grid)
}
