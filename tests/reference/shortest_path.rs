//! Adjacency lists, and a queue that starts from `s`.
//!
//! Each list is in alphabetical order of moves. So the queue holds each level's cells in the
//! alphabetical order of their paths, and the first path to reach a cell is its first.

use super::{locate, text, Grid};
use std::collections::VecDeque;

pub fn answer(mut grid: Grid, args: &[&str]) -> Option<String> {
    let (start, finish) = (locate(&grid, 's')?, locate(&grid, 'f')?);
    let columns = grid[0].len();
    let vertex = |(r, c): (usize, usize)| r * columns + c;

    let mut adj = vec![Vec::new(); grid.len() * columns];
    for (v, edges) in adj.iter_mut().enumerate() {
        let (r, c) = (v / columns, v % columns);
        let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
        for (letter, r, c) in [('D', r + 1, c), ('L', r, left), ('R', r, c + 1), ('U', up, c)] {
            if r < grid.len() && c < columns && grid[r][c] != '*' {
                edges.push((letter, vertex((r, c))));
            }
        }
    }

    let mut marked = vec![false; adj.len()];
    let mut edge_to = vec![None; adj.len()];
    let mut queue = VecDeque::from(vec![vertex(start)]);
    marked[vertex(start)] = true;
    while let Some(v) = queue.pop_front() {
        for &(letter, w) in &adj[v] {
            if !marked[w] {
                marked[w] = true;
                edge_to[w] = Some((letter, v));
                queue.push_back(w);
            }
        }
    }

    let (mut letters, mut w) = (Vec::new(), vertex(finish));
    while let Some((letter, v)) = edge_to[w] {
        letters.push(letter);
        if v != vertex(start) {
            grid[v / columns][v % columns] = '+';
        }
        w = v;
    }
    let moves = match letters.len() {
        0 => "NO PATH".into(),
        length if args.contains(&"--length") => length.to_string(),
        _ => String::from_iter(letters.iter().rev()),
    };
    Some(moves + "\n" + &if args.contains(&"--draw") { text(&grid) } else { String::new() })
}
