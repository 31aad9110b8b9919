//! The three statements, transcribed with no thought for speed. They share no code with the
//! programs. `answer` reads only bare rows.

pub mod find_path;
pub mod judges;
pub mod mirror_path;
pub mod shortest_path;
pub mod stripped;

pub type Grid = Vec<Vec<char>>;

/// The answer to `maze`, or `None` if it is not bare rows of the program's cells.
pub fn answer(program: &str, args: &[&str], maze: &str) -> Option<String> {
    let grid: Grid = maze.split_terminator('\n').map(|row| row.chars().collect()).collect();
    let made_of = |cells: &str| {
        grid.iter().all(|row| !row.is_empty() && row.iter().all(|&cell| cells.contains(cell)))
    };
    let is_rectangle = grid.iter().all(|row| row.len() == grid[0].len());
    match program {
        "mirror-path" if is_rectangle && made_of("#./`\\") => mirror_path::answer(grid),
        "find-path" if made_of("#X*.SG") => find_path::answer(grid, args),
        "shortest-path" if is_rectangle && made_of("sf* ") => shortest_path::answer(grid, args),
        _ => None,
    }
}

pub fn text(grid: &[Vec<char>]) -> String {
    grid.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

fn locate(grid: &[Vec<char>], cell: char) -> Option<(usize, usize)> {
    grid.iter().enumerate().find_map(|(r, row)| Some((r, row.iter().position(|&c| c == cell)?)))
}
