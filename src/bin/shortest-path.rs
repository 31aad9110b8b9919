//! Finds a shortest way from `s` to `f` around the walls `*`, and prints it as moves: U, D, L, R.
//! Of all shortest paths it prints the first in alphabetical order, or else `NO PATH`.
//!
//! ```text
//!     *****
//!     *s  *
//!     * * *    DDRR
//!     *  f*
//!     *****
//! ```
//!
//! The search is breadth-first from the finish, and takes 64 cells at a time: the maze is cut into
//! tiles of 8 x 8 cells, one bit each, so that four shifts move a tile's whole frontier by a step.
//!
//! ```text
//!     frontier     shifted 4 ways     still unseen     next frontier
//!     . . . .         . 1 . .           . . 1 1           . . . .
//!     . 1 . .         1 . 1 .     &     . . 1 1     =     . . 1 .
//!     1 . . .         . 1 . .           . 1 . 1           . 1 . .
//! ```
//!
//! All tiles take one step before any takes the next, so each cell is reached at its true distance.
//! A grid is a chessboard, so the neighbours of a cell at distance d lie at d - 1 or d + 1. Those
//! two numbers differ in bit 1, the phase, which is all that is kept of a distance.
//!
//! Time is linear in the cells. Memory is 4 bits a cell, and a byte for each move.

/// Row and column, counted from 0.
pub type Place = (usize, usize);

/// The moves of a shortest path, or `None` if there is no path.
pub fn solve(grid: &Grid, start: Place, finish: Place) -> Option<String> {
    // 1. Construct a graph using the grid: its open cells are the vertices.
    let (start, finish) = (grid.vertex(start)?, grid.vertex(finish)?);
    // 2. Use breadth-first search to find the shortest paths.
    let paths = BreadthFirstPaths::new(grid, finish, start)?;
    // 3. Return the sequence of moves that gets from start to finish.
    String::from_utf8(paths.moves_from(grid, start)).ok()
}

pub struct Grid {
    /// The open cells of each tile, row by row. Tiles of solid wall lie all round the maze:
    /// a row above, a row below, and one column that serves both sides.
    open: Vec<u64>,
    tiles_across: usize,
    size: (usize, usize),
}

impl Grid {
    /// Each row is cut, or filled out with open cells, to `columns`.
    pub fn new(rows: &[impl AsRef<[u8]>], columns: usize, is_wall: impl Fn(u8) -> bool) -> Grid {
        let tiles_across = (columns + 7) / 8 + 1;
        let mut open = Vec::with_capacity(tiles_across * (rows.len() / 8 + 3));
        open.resize(tiles_across, 0);
        // A byte of a tile is a column of 8 rows, so a band of rows packs with no transposing.
        let mut bytes = vec![0_u8; 8 * tiles_across];
        for band in rows.chunks(8) {
            bytes[..columns].fill(0xff >> (8 - band.len()));
            for (row, bit) in band.iter().zip([1, 2, 4, 8, 16, 32, 64, 128]) {
                for (byte, &cell) in bytes.iter_mut().zip(row.as_ref()) {
                    *byte &= !if is_wall(cell) { bit } else { 0 };
                }
            }
            open.extend(bytes.chunks_exact(8).map(|eight| {
                let mut word = [0; 8];
                word.copy_from_slice(eight);
                u64::from_le_bytes(word)
            }));
        }
        open.resize(open.len() + tiles_across, 0);
        Grid { open, tiles_across, size: (rows.len(), columns) }
    }

    pub fn is_wall(&self, place: Place) -> bool {
        self.vertex(place).is_none()
    }

    fn vertex(&self, (row, column): Place) -> Option<Cells> {
        assert!(row < self.size.0 && column < self.size.1, "a place is outside the grid");
        let tile = (row / 8 + 1) * self.tiles_across + column / 8;
        let bits = self.open[tile] & 1 << (column % 8 * 8 + row % 8);
        (bits != 0).then(|| Cells { tile, bits })
    }

    /// Where a move takes those of the cells that it carries over the tile's edge.
    fn step_beyond(&self, Cells { tile, bits }: Cells, way: Move) -> Cells {
        match way {
            Move::Down => Cells { tile: tile + self.tiles_across, bits: (bits & BOTTOM_ROW) >> 7 },
            Move::Left => Cells { tile: tile - 1, bits: bits << 56 },
            Move::Right => Cells { tile: tile + 1, bits: bits >> 56 },
            Move::Up => Cells { tile: tile - self.tiles_across, bits: (bits & TOP_ROW) << 7 },
        }
    }
}

/// Where a move takes those of the cells that stay in their tile.
fn step_within(bits: u64, way: Move) -> u64 {
    match way {
        Move::Down => (bits & !BOTTOM_ROW) << 1,
        Move::Left => bits >> 8,
        Move::Right => bits << 8,
        Move::Up => (bits & !TOP_ROW) >> 1,
    }
}

fn neighbours(bits: u64) -> u64 {
    MOVES.iter().fold(0, |all, &way| all | step_within(bits, way))
}

/// Some cells of one tile. Bit `8 * column + row` stands for a cell, and a vertex is one bit.
#[derive(Clone, Copy)]
struct Cells {
    tile: usize,
    bits: u64,
}

const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;
const BLACK_SQUARES: u64 = 0x55aa_55aa_55aa_55aa;

#[derive(Clone, Copy)]
enum Move {
    Down = b'D' as isize,
    Left = b'L' as isize,
    Right = b'R' as isize,
    Up = b'U' as isize,
}

/// Among equally short paths, earlier moves win. Read backwards, these are their opposites.
const MOVES: [Move; 4] = [Move::Down, Move::Left, Move::Right, Move::Up];

/// Shortest paths to a source, from every cell that is no farther from it than the target.
struct BreadthFirstPaths {
    tiles: Vec<Tile>,
    /// From the source to the frontier, and in the end to the target.
    distance: usize,
    /// The squares of the chessboard that have the source's colour.
    even: u64,
}

struct Tile {
    /// The open cells, twice. The frontier strikes a cell that it leaves from the set of its phase.
    open: [u64; 2],
    frontier: u64,
}

fn phase(distance: usize) -> usize {
    distance / 2 % 2
}

impl BreadthFirstPaths {
    /// Searches outwards from `source`. `None` if there is no path to `target`.
    #[inline(never)] // Its loop needs all the registers it can get.
    fn new(grid: &Grid, source: Cells, target: Cells) -> Option<Self> {
        let tiles = grid.open.iter().map(|&open| Tile { open: [open; 2], frontier: 0 }).collect();
        let even = if source.bits & BLACK_SQUARES != 0 { BLACK_SQUARES } else { !BLACK_SQUARES };
        let mut paths = BreadthFirstPaths { tiles, distance: 0, even };
        paths.tiles[source.tile].frontier = source.bits;
        let (mut active, mut next, mut count) = (vec![source.tile], Vec::new(), 1);
        while paths.tiles[target.tile].frontier & target.bits == 0 {
            match active[..count] {
                [] => return None,
                [only] if only != target.tile => paths.follow_corridor(grid, only),
                _ => {}
            }
            // Each tile can list itself and its four neighbours.
            if next.len() <= 5 * count {
                next.resize(10 * count, 0);
            }
            count = match paths.distance % 4 {
                0 => paths.advance::<0>(grid, &active[..count], &mut next),
                1 => paths.advance::<1>(grid, &active[..count], &mut next),
                2 => paths.advance::<2>(grid, &active[..count], &mut next),
                _ => paths.advance::<3>(grid, &active[..count], &mut next),
            };
            std::mem::swap(&mut active, &mut next);
        }
        Some(paths)
    }

    /// Moves the frontier one step, lists the tiles that now hold it in `next`, and counts them.
    /// The new frontier has the other colour, so no cell moves twice, and no tile is listed twice.
    /// `D` is the distance modulo 4, which as a constant takes no registers.
    fn advance<const D: usize>(
        &mut self,
        grid: &Grid,
        active: &[usize],
        next: &mut [usize],
    ) -> usize {
        let (tiles, mut count) = (&mut self.tiles[..], 0);
        let colour = if D % 2 == 0 { self.even } else { !self.even };
        // A neighbour is one step farther unless it is a wall, or was left one step ago.
        let farther = |tile: &Tile, bits: u64| bits & tile.open[phase(D + 3)];
        let mut reach = |there: &mut Tile, Cells { tile, bits }| {
            // This is a `push` without its branch, which a maze makes unpredictable.
            next[count] = tile;
            count += ((there.frontier & !colour == 0) & (bits != 0)) as usize;
            there.frontier |= bits;
        };
        for &tile in active {
            let here = &mut tiles[tile];
            let from = Cells { tile, bits: here.frontier & colour };
            let bits = farther(here, neighbours(from.bits));
            here.frontier ^= from.bits;
            here.open[phase(D)] ^= from.bits;
            reach(here, Cells { tile, bits });
            for &way in &MOVES {
                let Cells { tile, bits } = grid.step_beyond(from, way);
                let bits = farther(&tiles[tile], bits);
                if bits != 0 {
                    reach(&mut tiles[tile], Cells { tile, bits });
                }
            }
        }
        self.distance += 1;
        count
    }

    /// While `tile` holds the whole frontier, a step needs no lists. Stops before any step that
    /// could leave the tile.
    fn follow_corridor(&mut self, grid: &Grid, tile: usize) {
        let unseen = |tile: usize| self.tiles[tile].open[0] & self.tiles[tile].open[1];
        let exits = (0..4).fold(0, |exits, way| {
            let Cells { tile, bits } = grid.step_beyond(Cells { tile, bits: !0 }, MOVES[way]);
            exits | grid.step_beyond(Cells { tile, bits: bits & unseen(tile) }, MOVES[3 - way]).bits
        });
        let (mut unseen, here) = (unseen(tile), &mut self.tiles[tile]);
        let (mut bits, mut distance) = (here.frontier, self.distance);
        while bits != 0 && bits & exits == 0 {
            here.open[phase(distance)] ^= bits;
            unseen ^= bits;
            bits = neighbours(bits) & unseen;
            distance += 1;
        }
        here.frontier = bits;
        self.distance = distance;
    }

    /// Walks from the target to the source, always by the first move that gets closer.
    #[inline(never)] // Its loop needs all the registers it can get.
    fn moves_from(&self, grid: &Grid, mut at: Cells) -> Vec<u8> {
        let next_move = move |distance| {
            let left_in_phase = |tile: usize| {
                let open = &self.tiles[tile].open;
                !open[phase(distance)] & open[1 - phase(distance)]
            };
            let closer_here = left_in_phase(at.tile);
            for &way in &MOVES {
                let (next, closer) = match step_within(at.bits, way) {
                    0 => {
                        let next = grid.step_beyond(at, way);
                        (next, left_in_phase(next.tile))
                    }
                    bits => (Cells { bits, ..at }, closer_here),
                };
                if next.bits & closer != 0 {
                    at = next;
                    return way as u8;
                }
            }
            unreachable!("every cell was reached from a neighbour")
        };
        (0..self.distance).rev().map(next_move).collect()
    }
}

// ---- cut here: below is our own reader; for another judge, put your main in its place ----

fn main() {
    let shell = shell::Shell { name: cli::NAME, help: cli::HELP };
    let options = cli::options(&shell.arguments()).unwrap_or_else(|fault| shell.bad_usage(&fault));
    shell.finish(cli::answer(shell.read(), options))
}

/// The help, the options, and the way from the input to the answer.
mod cli {
    use crate::alphabet::{FINISH, OPEN, PATH, START, WALL};
    use crate::input::Result;
    use crate::parse::{self, Maze};
    use crate::shell::{self, Answer};
    use crate::solve;

    pub const NAME: &str = "shortest-path";
    pub const HELP: &str = "\
Usage: shortest-path [--length] [--draw] < MAZE

Prints a shortest path from start to finish as U, D, L and R, or NO PATH.
Of all shortest paths it prints the first in alphabetical order.

Cells: s start, f finish, * wall, space open.
A first line ROWS COLUMNS keeps the size right if spaces get stripped.

  *****
  *s  *
  * * *  ->  DDRR
  *  f*
  *****

Options:
  --length       print the number of moves in their place
  --draw         also print the maze, with the path as +
  -h, --help     print this help
  -V, --version  print the version
";

    #[derive(Default)]
    pub struct Options {
        length: bool,
        draw: bool,
    }

    pub fn options(arguments: &[String]) -> Result<Options> {
        let mut options = Options::default();
        for word in arguments {
            match word.as_str() {
                "--length" => options.length = true,
                "--draw" => options.draw = true,
                _ => return Err(shell::unknown_argument(NAME, word)),
            }
        }
        Ok(options)
    }

    pub fn answer(bytes: Vec<u8>, options: Options) -> Result<Answer> {
        let maze = parse::maze(bytes)?;
        let moves = solve(&maze.grid, maze.start, maze.finish);
        let drawn = options.draw.then(|| picture(&maze, moves.as_deref().unwrap_or("")));
        let line = match moves {
            Some(moves) if options.length => moves.len().to_string(),
            Some(moves) => moves,
            None => "NO PATH".into(),
        };
        let text = vec![line.into(), "\n".into(), drawn.unwrap_or_default()];
        Ok(Answer { text, warning: maze.warning })
    }

    fn picture(maze: &Maze, moves: &str) -> Vec<u8> {
        let (rows, columns) = maze.grid.size;
        let mut text = Vec::with_capacity(rows * (columns + 1));
        for row in 0..rows {
            let cell = |column| if maze.grid.is_wall((row, column)) { WALL } else { OPEN };
            text.extend((0..columns).map(cell).chain(Some(b'\n')));
        }
        let index = |(row, column)| row * (columns + 1) + column;
        let mut at = index(maze.start);
        for way in moves.bytes() {
            match way {
                b'D' => at += columns + 1,
                b'L' => at -= 1,
                b'R' => at += 1,
                _ => at -= columns + 1,
            }
            text[at] = PATH;
        }
        text[index(maze.start)] = START;
        text[index(maze.finish)] = FINISH;
        text
    }
}

/// Bytes to a grid and its two ends.
mod parse {
    use crate::alphabet::{self, CELLS, WALL};
    use crate::input::{Result, Text};
    use crate::shape::{self, Shape};
    use crate::{layout, Grid, Place};

    pub struct Maze {
        pub grid: Grid,
        pub start: Place,
        pub finish: Place,
        pub warning: Option<String>,
    }

    pub fn maze(bytes: Vec<u8>) -> Result<Maze> {
        let text = Text::new(bytes, alphabet::is_plain)?;
        let (size, lines) = layout::split(&text, alphabet::in_row)?;
        let ends = alphabet::check(&text, lines)?;
        let Shape { lines, rows, columns, doubt } = shape::settle(&text, lines, size)?;
        let taken = match doubt {
            Some(doubt) => format!("{}, so the maze was taken as {} x {}", doubt, rows, columns),
            None => format!("the maze is {} x {}", rows, columns),
        };
        layout::check_limits(&format!("{}, which", taken), rows, columns)?;

        let place = |end: usize| -> Result<Place> {
            let (cell, name) = (CELLS[end].0 as char, CELLS[end].1);
            let at =
                ends[end].ok_or(format!("the maze has no {}; mark it with '{}'", name, cell))?;
            let row = lines.partition_point(|line| line.end <= at);
            Ok((row, at - lines[row].start))
        };
        let (start, finish) = (place(0)?, place(1)?);
        let mut cells: Vec<_> = lines.iter().map(|line| &text.bytes[line.range()]).collect();
        cells.resize(rows, &[]);
        let grid = Grid::new(&cells, columns, |cell| cell == WALL);
        let warning = (doubt.is_some() && !is_walled(&grid))
            .then(|| taken + "; a size line (ROWS COLUMNS) above it settles that");
        Ok(Maze { grid, start, finish, warning })
    }

    fn is_walled(grid: &Grid) -> bool {
        let (bottom, right) = (grid.size.0 - 1, grid.size.1 - 1);
        (0..=bottom).all(|row| grid.is_wall((row, 0)) && grid.is_wall((row, right)))
            && (0..=right).all(|column| grid.is_wall((0, column)) && grid.is_wall((bottom, column)))
    }
}

/// The size of the maze. A space is a cell and editors strip spaces, so it can be in doubt.
mod shape {
    use crate::alphabet::OPEN;
    use crate::input::{Line, Result, Text};
    use crate::layout::Size;

    pub struct Shape {
        /// The rows that were typed. They may be fewer and shorter than the size says.
        pub lines: Vec<Line>,
        pub rows: usize,
        pub columns: usize,
        /// Why the size may not be the one that was meant.
        pub doubt: Option<&'static str>,
    }

    /// `lines` are all those below the size line, or all there are.
    pub fn settle(text: &Text, lines: &[Line], size: Option<Size>) -> Result<Shape> {
        if let Some(size) = size {
            return stated(text, lines, size);
        }
        let typed = up_to_last(lines, |line| length(line) > 0);
        let rows = &typed[typed.iter().take_while(|line| length(line) == 0).count()..];
        if is_even(rows) || rows.len() == longest(rows) {
            return Ok(guess(rows, rows.len()));
        }
        Ok(guess(lines, lines.len().max(longest(lines))))
    }

    fn stated(text: &Text, lines: &[Line], size: Size) -> Result<Shape> {
        let shape = |rows: &[Line], columns| match size.columns {
            Some(_) => Shape { lines: rows.into(), rows: rows.len(), columns, doubt: None },
            None => guess(rows, rows.len()),
        };
        // A rectangle of the stated size stands as typed, whatever empty lines lie among its rows.
        let whole: Vec<_> = lines.iter().copied().filter(|line| length(line) > 0).collect();
        if is_even(&whole) && size.check(whole.len(), longest(&whole)).is_ok() {
            return Ok(shape(&whole, longest(&whole)));
        }
        // Else an empty line is a row. Spaces past the size are ignored, but a line of them is
        // a row too many if it ends an unbroken rectangle.
        let used = |line: &Line| {
            text.bytes[line.range()].iter().rposition(|&cell| cell != OPEN).map_or(0, |at| at + 1)
        };
        let typed = up_to_last(lines, |line| length(line) > 0);
        let needed = if is_even(typed) { typed } else { up_to_last(lines, |line| used(line) > 0) };
        let columns = size.columns.unwrap_or(usize::MAX);
        if (needed.len()..=lines.len()).contains(&size.rows)
            && lines.iter().all(|line| used(line) <= columns)
        {
            size.check(size.rows, columns)?; // It can still be past the limits.
            return Ok(shape(&lines[..size.rows], columns));
        }
        size.check(typed.len(), longest(typed)).map(|()| shape(typed, longest(typed)))
    }

    /// Rows of one length stand as typed. Others are filled out to the square that was promised.
    fn guess(typed: &[Line], rows: usize) -> Shape {
        let (columns, doubt) = if is_even(typed) {
            (longest(typed), Some("the rows are not a square").filter(|_| longest(typed) != rows))
        } else {
            (longest(typed).max(rows), Some("the rows differ in length"))
        };
        Shape { lines: typed.into(), rows, columns, doubt }
    }

    fn up_to_last(lines: &[Line], wanted: impl Fn(&Line) -> bool) -> &[Line] {
        &lines[..lines.iter().rposition(wanted).map_or(0, |last| last + 1)]
    }

    fn length(line: &Line) -> usize {
        line.range().len()
    }

    fn longest(lines: &[Line]) -> usize {
        lines.iter().map(length).max().unwrap_or(0)
    }

    fn is_even(lines: &[Line]) -> bool {
        lines.windows(2).all(|pair| length(&pair[0]) == length(&pair[1]))
    }
}

/// Which bytes are cells.
mod alphabet {
    use crate::input::{self, Line, Result, Text};

    // The cells. Any ASCII characters will do.
    pub const START: u8 = b's';
    pub const FINISH: u8 = b'f';
    pub const WALL: u8 = b'*';
    pub const OPEN: u8 = b' ';
    pub const PATH: u8 = b'+';

    pub const CELLS: [(u8, &str); 4] =
        [(START, "start"), (FINISH, "finish"), (WALL, "wall"), (OPEN, "open")];
    const CONVERT: &str = "scripts/convert.py reads mazes in other forms";

    pub fn is_plain(byte: u8) -> bool {
        byte == WALL || byte == OPEN
    }

    pub fn in_row(byte: u8) -> bool {
        is_plain(byte) || which_end(byte).is_some()
    }

    /// 0 for the start and 1 for the finish, in either case.
    fn which_end(byte: u8) -> Option<usize> {
        let exact = [START, FINISH].iter().position(|&end| end == byte);
        exact.or_else(|| [START, FINISH].iter().position(|end| end.eq_ignore_ascii_case(&byte)))
    }

    /// Refuses stray characters and a second start or finish. Returns the offsets of the two.
    pub fn check(text: &Text, lines: &[Line]) -> Result<[Option<usize>; 2]> {
        let mut ends = [None; 2];
        for at in input::unchecked(lines).filter(|&at| !is_plain(text.bytes[at])) {
            let stray = || format!("{}; {}", text.not_a_cell(at, &CELLS), CONVERT);
            let end = which_end(text.bytes[at]).ok_or_else(stray)?;
            if let Some(first) = ends[end].replace(at) {
                let (cell, name) = (CELLS[end].0 as char, CELLS[end].1);
                let fault = format!("a second {}; the first is on {}", name, text.place(first));
                return text.error(at, &format!("{}; give one maze with one '{}'", fault, cell));
            }
        }
        Ok(ends)
    }
}

// The rest of this file knows no maze, and is the same in all three solvers.

/// The arguments, the standard streams and the exit status.
mod shell {
    use crate::input::{Result, MAX_BYTES};
    use std::io::{self, ErrorKind, Read, Write};
    use std::{env, process};

    pub struct Answer {
        /// What to print, in pieces so that a large one is never copied.
        pub text: Vec<Vec<u8>>,
        pub warning: Option<String>,
    }

    pub struct Shell {
        pub name: &'static str,
        pub help: &'static str,
    }

    impl Shell {
        /// The program's own arguments. `--help` and `--version` are answered here.
        pub fn arguments(&self) -> Vec<String> {
            let words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
            let words: Vec<_> = words.collect();
            let asked = |short, long| words.iter().any(|word| word == short || word == long);
            if asked("-h", "--help") {
                self.print(&[self.help.into()]);
            } else if asked("-V", "--version") {
                let version = option_env!("CARGO_PKG_VERSION").unwrap_or("(built without Cargo)");
                self.print(&[format!("{} {}\n", self.name, version).into()]);
            }
            words
        }

        /// All of standard input, or enough to show that it is past the limit.
        pub fn read(&self) -> Vec<u8> {
            let mut bytes = Vec::new();
            match io::stdin().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
                Ok(_) => bytes,
                Err(error) => self.fail(1, &format!("cannot read the input: {}", error)),
            }
        }

        pub fn finish(&self, answer: Result<Answer>) -> ! {
            let answer = answer.unwrap_or_else(|fault| self.fail(1, &fault));
            if let Some(warning) = &answer.warning {
                self.say(&format!("warning: {}", warning));
            }
            self.print(&answer.text)
        }

        pub fn bad_usage(&self, fault: &str) -> ! {
            self.fail(2, &format!("{}; see {} --help", fault, self.name))
        }

        fn print(&self, text: &[Vec<u8>]) -> ! {
            let mut out = io::stdout();
            match text.iter().try_for_each(|piece| out.write_all(piece)).and(out.flush()) {
                Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                    self.fail(1, &format!("cannot write the answer: {}", error))
                }
                _ => process::exit(0),
            }
        }

        fn fail(&self, status: i32, message: &str) -> ! {
            self.say(message);
            process::exit(status)
        }

        /// Writes one line, whatever characters of the user's it quotes.
        fn say(&self, message: &str) {
            let escape = |c: char| match c {
                ' '..='~' => c.to_string(),
                _ => c.escape_debug().to_string(),
            };
            let line: String = message.chars().map(escape).collect();
            let _ = writeln!(io::stderr(), "{}: {}", self.name, line);
        }
    }

    pub fn unknown_argument(name: &str, word: &str) -> String {
        if word.starts_with('-') {
            format!("unknown option '{}'", word)
        } else {
            format!("the maze is read from standard input: {} < {}", name, word)
        }
    }
}

/// What may stand above the rows, and how large a maze may be.
mod layout {
    use crate::input::{span, Line, Result, Text, MAX_SIDE};
    use std::str;

    const MAX_CELLS: usize = 1 << 27;

    /// A size line: `ROWS COLUMNS` or `ROWS`.
    #[derive(Clone, Copy)]
    pub struct Size {
        line: usize,
        pub rows: usize,
        pub columns: Option<usize>,
    }

    /// The size line, which may have a title above it, and the lines below it; or else all lines.
    /// A line made only of `in_row` bytes is always a row.
    pub fn split(text: &Text, in_row: fn(u8) -> bool) -> Result<(Option<Size>, &[Line])> {
        let lines = text.lines.iter().map(|line| &text.bytes[line.range()]).zip(1..);
        let is_blank = |line: &[u8]| span(line, |byte| byte.is_ascii_whitespace()) == line.len();
        let mut typed = lines.filter(|(line, _)| !is_blank(line)).take(2).peekable();
        typed.peek().ok_or("the input is empty; give a maze on standard input")?;
        let mut heading = typed.take_while(|(line, _)| !line.iter().all(|&byte| in_row(byte)));
        let size = heading.find_map(|(line, number)| Size::parse(line, number));
        Ok((size, &text.lines[size.map_or(0, |size| size.line)..]))
    }

    impl Size {
        fn parse(text: &[u8], line: usize) -> Option<Size> {
            let number = |word: &str| {
                word.bytes().all(|b| b.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX))
            };
            let words = str::from_utf8(text).ok()?.split_ascii_whitespace().take(3);
            match words.map(number).collect::<Option<Vec<_>>>()?[..] {
                [rows] => Some(Size { line, rows, columns: None }),
                [rows, columns] => Some(Size { line, rows, columns: Some(columns) }),
                _ => None,
            }
        }

        /// Checks that this is the size found, in either order.
        pub fn check(self, rows: usize, columns: usize) -> Result<()> {
            let subject = format!("line {}: the size line", self.line);
            check_limits(&subject, self.rows, self.columns.unwrap_or(1))?;
            let fits = |a, b| self.rows == a && self.columns.unwrap_or(b) == b;
            if fits(rows, columns) || self.columns.is_some() && fits(columns, rows) {
                return Ok(());
            }
            let by = self.columns.map_or(" for the rows".into(), |n| format!(" x {}", n));
            let found = format!("the maze has {} x {} (rows x columns)", rows, columns);
            let advice = "mend the rows or the size";
            Err(format!("{} gives {}{}, but {}; {}", subject, self.rows, by, found, advice))
        }
    }

    pub fn check_limits(subject: &str, rows: usize, columns: usize) -> Result<()> {
        if rows.max(columns) <= MAX_SIDE && rows.saturating_mul(columns) <= MAX_CELLS {
            return Ok(());
        }
        let limit = format!("{} rows or columns and {} cells", MAX_SIDE, MAX_CELLS);
        Err(format!("{} is past the limit of {} (rows x longest row)", subject, limit))
    }
}

/// Bytes to lines, and the way back from a byte to its place in the text.
mod input {
    use std::ops::Range;
    use std::str;

    pub const MAX_BYTES: usize = 128 << 20;
    pub const MAX_SIDE: usize = 4_000_000;

    pub type Result<T> = std::result::Result<T, String>;

    /// A line without its end, or a part of one, as offsets into the text.
    #[derive(Clone, Copy)]
    pub struct Line {
        pub start: usize,
        pub end: usize,
        /// It is known to hold only plain cells, so that nothing need look at them again.
        pub is_plain: bool,
    }

    impl Line {
        pub fn range(self) -> Range<usize> {
            self.start..self.end
        }
    }

    pub struct Text {
        pub bytes: Vec<u8>,
        pub lines: Vec<Line>,
    }

    impl Text {
        /// Splits at CR, LF and CRLF. One scan both checks a line of plain cells and finds its end.
        pub fn new(bytes: Vec<u8>, is_plain: impl Fn(u8) -> bool) -> Result<Text> {
            if bytes.len() > MAX_BYTES {
                return Err(format!("the input is past the limit of {} MiB", MAX_BYTES >> 20));
            }
            let (mut bytes, mut lines, mut start) = (decode_utf16(bytes), Vec::new(), 0);
            while start < bytes.len() {
                if lines.len() == MAX_SIDE {
                    return Err(format!("the input is past the limit of {} lines", MAX_SIDE));
                }
                let plain = start + span(&bytes[start..], &is_plain);
                let end = plain + span(&bytes[plain..], |byte| byte != b'\n' && byte != b'\r');
                let mut line = Line { start, end, is_plain: plain == end };
                if !bytes[plain..end].is_ascii() {
                    line.end = start + tidy(&mut bytes[start..end]);
                }
                lines.push(line);
                start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
            }
            Ok(Text { bytes, lines })
        }

        /// Where a byte was typed, counted from 1. All before it on its line must be ASCII.
        pub fn place(&self, at: usize) -> String {
            let number = self.lines.partition_point(|line| line.start <= at);
            format!("line {}, column {}", number, at - self.lines[number - 1].start + 1)
        }

        pub fn error<T>(&self, at: usize, cause: &str) -> Result<T> {
            Err(format!("{}: {}", self.place(at), cause))
        }

        /// Says that the character at `at` is none of `cells`, and lists them.
        pub fn not_a_cell(&self, at: usize, cells: &[(u8, &str)]) -> String {
            let end = self.lines.iter().find(|line| line.end > at).map_or(at, |line| line.end);
            let utf_8 = str::from_utf8(&self.bytes[at..end]).ok();
            let found = utf_8.and_then(|rest| rest.chars().next()).unwrap_or(self.bytes[at].into());
            let name = match found {
                ' ' => "a space".into(),
                '\t' => "a tab".into(),
                '\0' => "a zero byte".into(),
                '!'..='~' => format!("'{}'", found),
                _ if found.escape_debug().len() > 1 => format!("U+{:04X}", found as u32),
                _ => format!("'{}' (U+{:04X})", found, found as u32),
            };
            let list: Vec<_> =
                cells.iter().map(|&(c, is)| format!("'{}' {}", c as char, is)).collect();
            format!("{}: {} is not a cell; cells are {}", self.place(at), name, list.join(", "))
        }
    }

    /// The offsets in `lines` at which there may be something other than a plain cell.
    pub fn unchecked(lines: &[Line]) -> impl Iterator<Item = usize> + '_ {
        lines.iter().filter(|line| !line.is_plain).flat_map(|line| line.range())
    }

    fn decode_utf16(bytes: Vec<u8>) -> Vec<u8> {
        let unit = match bytes[..] {
            [0xff, 0xfe, ..] => u16::from_le_bytes,
            [0xfe, 0xff, ..] => u16::from_be_bytes,
            _ => return bytes,
        };
        let whole = |pair: &[u8]| if let [a, b] = *pair { unit([a, b]) } else { 0xfffd };
        String::from_utf16_lossy(&bytes.chunks(2).map(whole).collect::<Vec<_>>()).into_bytes()
    }

    /// Drops a line's byte-order mark and makes its no-break spaces plain, in place. Returns its
    /// new length. A line that is not UTF-8 is taken as Latin-1, which Windows calls ANSI.
    fn tidy(line: &mut [u8]) -> usize {
        let (rest, no_break): (_, &[u8]) = match str::from_utf8(line) {
            Ok(text) => (text.trim_start_matches('\u{feff}').len(), b"\xc2\xa0"),
            Err(_) => (line.len(), b"\xa0"),
        };
        let (mut from, mut length) = (line.len() - rest, 0);
        while from < line.len() {
            let is_space = line[from] == no_break[0] && line[from..].starts_with(no_break);
            line[length] = if is_space { b' ' } else { line[from] };
            from += if is_space { no_break.len() } else { 1 };
            length += 1;
        }
        length
    }

    /// How many bytes at the start are `wanted`. Testing 64 bytes with no early exit lets the
    /// compiler use vector instructions.
    pub fn span(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
        let all = |run: &&[u8]| run.iter().fold(0, |odd, &byte| odd | !wanted(byte) as u8) == 0;
        let whole = 64 * bytes.chunks_exact(64).take_while(all).count();
        whole + bytes[whole..].iter().take_while(|&&byte| wanted(byte)).count()
    }
}
