//! The lab's `MazeSolver` and `MazeSolverWithStack`.

use super::{locate, text, Grid};
use std::thread;

struct MazeSolver {
    maze: Grid,
    unmark: bool,
}

impl MazeSolver {
    fn find_path(&mut self, r: isize, c: isize) -> bool {
        if !self.is_inside_maze(r, c) {
            return false;
        }
        if self.is_goal(r, c) {
            return true;
        }
        if !self.is_open(r, c) {
            return false;
        }
        self.maze[r as usize][c as usize] = '+';
        if self.find_path(r - 1, c)
            || self.find_path(r, c + 1)
            || self.find_path(r + 1, c)
            || self.find_path(r, c - 1)
        {
            return true;
        }
        if self.unmark {
            self.maze[r as usize][c as usize] = 'x';
        }
        false
    }

    fn find_path_with_stack(&mut self, start_row: isize, start_column: isize) -> bool {
        let mut stack = vec![(start_row, start_column)];
        while let Some((r, c)) = stack.pop() {
            if self.is_goal(r, c) {
                return true;
            }
            self.maze[r as usize][c as usize] = '+';
            for (r, c) in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)] {
                if self.is_inside_maze(r, c) && self.is_open(r, c) {
                    stack.push((r, c));
                }
            }
        }
        false
    }

    fn is_inside_maze(&self, r: isize, c: isize) -> bool {
        (0..self.maze.len() as isize).contains(&r)
            && (0..self.maze[r as usize].len() as isize).contains(&c)
    }

    fn is_goal(&self, r: isize, c: isize) -> bool {
        self.maze[r as usize][c as usize] == 'G'
    }

    fn is_open(&self, r: isize, c: isize) -> bool {
        ".SG".contains(self.maze[r as usize][c as usize])
    }
}

pub fn answer(mut maze: Grid, args: &[&str]) -> Option<String> {
    let moved: Vec<_> = [("--start", 'S'), ("--goal", 'G')]
        .iter()
        .filter_map(|&(option, end)| {
            Some((end, args.windows(2).find(|pair| pair[0] == option)?[1]))
        })
        .collect();
    for cell in maze.iter_mut().flatten().filter(|cell| moved.iter().any(|(end, _)| end == *cell)) {
        *cell = '.';
    }
    for (end, position) in moved {
        let (r, c) = position.split_once(',')?;
        maze[r.parse::<usize>().ok()?][c.parse::<usize>().ok()?] = end;
    }
    let (r, c) = locate(&maze, 'S')?;
    let stack_bytes = (64 << 10) + 256 * maze.iter().map(Vec::len).sum::<usize>();
    let mut solver = MazeSolver { maze, unmark: args.contains(&"--unmark") };
    let search = match args.contains(&"--stack") {
        true => MazeSolver::find_path_with_stack,
        false => MazeSolver::find_path,
    };
    let mut solve = move || {
        let found = search(&mut solver, r as isize, c as isize);
        solver.maze[r][c] = 'S';
        format!("{}\n{}", if found { "FOUND" } else { "NO PATH" }, text(&solver.maze))
    };
    if stack_bytes < 128 << 10 {
        return Some(solve());
    }
    Some(thread::Builder::new().stack_size(stack_bytes).spawn(solve).unwrap().join().unwrap())
}
