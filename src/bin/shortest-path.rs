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
//! two numbers differ in bit 1, so a walk to the finish needs only that bit of each distance.
//!
//! Time is linear in the cells. Memory is 5 bits a cell, and a byte for each move.

use graph::{Cells, Graph};
use maze::{Maze, Move};

// The cells. Any ASCII characters will do.
const START: u8 = b's';
const FINISH: u8 = b'f';
const WALL: u8 = b'*';
const OPEN: u8 = b' ';
const PATH: u8 = b'+';

fn main() {
    input::run(cli::NAME, cli::HELP, |arguments, out| {
        let draw = cli::wants_drawing(arguments)?;
        let maze = text::read_maze()?;
        cli::print_answer(out, &maze, solve(&maze), draw).map_err(input::Error::Output)
    });
}

fn solve(maze: &Maze) -> Option<Vec<Move>> {
    // 1. Construct a graph using the grid.
    let graph = Graph::new(maze);
    let (start, finish) = (graph.vertex(maze.start), graph.vertex(maze.finish));
    // 2. Use breadth-first search to find the shortest paths.
    let paths = BreadthFirstPaths::new(&graph, finish, start)?;
    // 3. Return the sequence of moves that gets from start to finish.
    Some(paths.moves())
}

/// Shortest paths to a source, from every cell that is no farther from it than the target.
struct BreadthFirstPaths<'a> {
    graph: &'a Graph,
    tiles: Vec<Tile>,
    target: Cells,
    /// From the source to the frontier, and in the end to the target.
    distance: usize,
}

impl<'a> BreadthFirstPaths<'a> {
    /// Searches outwards from `source`. `None` if there is no path to `target`.
    #[inline(never)] // Its loop needs all the registers it can get.
    fn new(graph: &'a Graph, source: Cells, target: Cells) -> Option<Self> {
        let tiles = graph.open.iter().map(|&open| Tile { unseen: open, frontier: 0, phase: 0 });
        let mut paths = BreadthFirstPaths { graph, tiles: tiles.collect(), target, distance: 0 };
        paths.tiles[source.tile].reach(source.bits, 0);
        let (mut active, mut crossings) = (vec![source.tile], Vec::new());
        while paths.unseen(target) != 0 {
            match active[..] {
                [] => return None,
                [only] => paths.follow_corridor(only),
                _ => {}
            }
            paths.advance(&mut active, &mut crossings);
        }
        Some(paths)
    }

    /// Moves the frontier one step: first inside each `active` tile, then across the tiles' edges.
    /// Crossings wait until the end, so that no cell moves twice.
    fn advance(&mut self, active: &mut Vec<usize>, crossings: &mut Vec<Cells>) {
        self.distance += 1;
        let (graph, tiles, distance) = (self.graph, &mut self.tiles[..], self.distance);
        let mut kept = 0;
        for index in 0..active.len() {
            let tile = active[index];
            let before = Cells { tile, bits: tiles[tile].advance(distance) };
            // This is `retain` without its branch, which a maze makes unpredictable.
            let still_active = tiles[tile].frontier != 0;
            active[kept] = tile;
            kept += still_active as usize;
            for way in Move::ALL {
                let beyond = graph.step_beyond(before, way);
                if beyond.bits & tiles[beyond.tile].unseen != 0 {
                    crossings.push(beyond);
                }
            }
        }
        active.truncate(kept);
        for Cells { tile, bits } in crossings.drain(..) {
            if tiles[tile].frontier == 0 {
                active.push(tile);
            }
            tiles[tile].reach(bits, distance);
        }
    }

    /// While `tile` holds the whole frontier, a step needs no lists. Stops before any step that
    /// could reach the target or leave the tile.
    fn follow_corridor(&mut self, tile: usize) {
        if tile == self.target.tile {
            return;
        }
        let exits = Move::ALL.iter().fold(0, |exits, &way| {
            let next_door = self.graph.step_beyond(Cells { tile, bits: !0 }, way);
            let unseen = Cells { tile: next_door.tile, bits: self.unseen(next_door) };
            exits | self.graph.step_beyond(unseen, way.opposite()).bits
        });
        let (mut here, mut distance) = (self.tiles[tile], self.distance);
        while here.frontier != 0 && here.frontier & exits == 0 {
            distance += 1;
            here.advance(distance);
        }
        self.tiles[tile] = here;
        self.distance = distance;
    }

    /// Walks from the target to the source, always by the first move that gets closer.
    fn moves(&self) -> Vec<Move> {
        let mut at = self.target;
        let next_move = move |distance| {
            let closer_here = self.in_phase(at.tile, distance);
            for way in Move::ALL {
                let (next, closer) = match graph::step_within(at.bits, way) {
                    0 => {
                        let next = self.graph.step_beyond(at, way);
                        (next, self.in_phase(next.tile, distance))
                    }
                    bits => (Cells { bits, ..at }, closer_here),
                };
                if next.bits & closer != 0 {
                    at = next;
                    return way;
                }
            }
            unreachable!("every cell was reached from a neighbour")
        };
        (0..self.distance).rev().map(next_move).collect()
    }

    /// The cells of `tile` that were reached at a distance with the same bit 1 as `distance`.
    fn in_phase(&self, tile: usize, distance: usize) -> u64 {
        let reached = self.graph.open[tile] & !self.tiles[tile].unseen;
        reached & !(self.tiles[tile].phase ^ phase(distance))
    }

    fn unseen(&self, cells: Cells) -> u64 {
        cells.bits & self.tiles[cells.tile].unseen
    }
}

/// What the search knows of one tile, as three sets of cells.
#[derive(Clone, Copy)]
struct Tile {
    unseen: u64,
    frontier: u64,
    /// The cells that were reached at a distance whose bit 1 is set.
    phase: u64,
}

impl Tile {
    /// Moves the frontier one step inside the tile, and returns where it was.
    fn advance(&mut self, distance: usize) -> u64 {
        let before = std::mem::take(&mut self.frontier);
        let around = Move::ALL.iter().fold(0, |all, &way| all | graph::step_within(before, way));
        self.reach(around, distance);
        before
    }

    fn reach(&mut self, bits: u64, distance: usize) {
        let new = bits & self.unseen;
        self.unseen &= !new;
        self.frontier |= new;
        self.phase |= new & phase(distance);
    }
}

/// Bit 1 of `distance`, in all 64 bits.
fn phase(distance: usize) -> u64 {
    (distance as u64 >> 1 & 1).wrapping_neg()
}

/// The grid as a graph: open cells are vertices, and edges are worked out by shifting bits.
mod graph {
    use crate::maze::{Maze, Move, Position};

    /// Some cells of one tile. Bit `8 * row + column` stands for a cell, and a vertex is one bit.
    #[derive(Clone, Copy)]
    pub struct Cells {
        pub tile: usize,
        pub bits: u64,
    }

    const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
    const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

    pub struct Graph {
        /// The open cells of each tile, row by row. Tiles of solid wall lie all round the maze:
        /// a row above, a row below, and one column that serves both sides.
        pub open: Vec<u64>,
        tiles_across: usize,
    }

    impl Graph {
        pub fn new(maze: &Maze) -> Graph {
            let inner = (maze.columns + 7) / 8;
            let tiles_across = inner + 1;
            let mut open = vec![0; tiles_across * ((maze.rows + 7) / 8 + 2)];
            let mut whole_row = vec![0xff_u8; inner];
            whole_row[inner - 1] >>= 8 * inner - maze.columns;
            for row in 0..maze.rows {
                let (tiles, shift) = (&mut open[(row / 8 + 1) * tiles_across..], row % 8 * 8);
                for (tile, &cells) in tiles.iter_mut().zip(&whole_row) {
                    *tile |= u64::from(cells) << shift;
                }
                for (tile, &walls) in tiles.iter_mut().zip(maze.walls(row)) {
                    *tile &= !(u64::from(walls) << shift);
                }
            }
            Graph { open, tiles_across }
        }

        pub fn vertex(&self, (row, column): Position) -> Cells {
            let tile = (row / 8 + 1) * self.tiles_across + column / 8;
            Cells { tile, bits: 1 << (row % 8 * 8 + column % 8) }
        }

        /// Where a move takes those of the cells that it carries over the tile's edge.
        pub fn step_beyond(&self, Cells { tile, bits }: Cells, way: Move) -> Cells {
            match way {
                Move::Down => Cells { tile: tile + self.tiles_across, bits: bits >> 56 },
                Move::Left => Cells { tile: tile - 1, bits: (bits & LEFT_COLUMN) << 7 },
                Move::Right => Cells { tile: tile + 1, bits: (bits & RIGHT_COLUMN) >> 7 },
                Move::Up => Cells { tile: tile - self.tiles_across, bits: bits << 56 },
            }
        }
    }

    /// Where a move takes those of the cells that stay in their tile.
    pub fn step_within(bits: u64, way: Move) -> u64 {
        match way {
            Move::Down => bits << 8,
            Move::Left => (bits & !LEFT_COLUMN) >> 1,
            Move::Right => (bits & !RIGHT_COLUMN) << 1,
            Move::Up => bits >> 8,
        }
    }
}

/// A checked maze, and the moves in it.
mod maze {
    /// Row and column, counted from 0.
    pub type Position = (usize, usize);

    #[derive(Clone, Copy)]
    pub enum Move {
        Down = b'D' as isize,
        Left = b'L' as isize,
        Right = b'R' as isize,
        Up = b'U' as isize,
    }

    impl Move {
        /// Among equally short paths, earlier moves win.
        pub const ALL: [Move; 4] = [Move::Down, Move::Left, Move::Right, Move::Up];

        pub fn opposite(self) -> Move {
            match self {
                Move::Down => Move::Up,
                Move::Left => Move::Right,
                Move::Right => Move::Left,
                Move::Up => Move::Down,
            }
        }

        pub fn applied_to(self, (row, column): Position) -> Position {
            match self {
                Move::Down => (row + 1, column),
                Move::Left => (row, column - 1),
                Move::Right => (row, column + 1),
                Move::Up => (row - 1, column),
            }
        }
    }

    pub struct Maze {
        pub rows: usize,
        pub columns: usize,
        pub start: Position,
        pub finish: Position,
        /// One bit a cell, set for a wall, lowest bit first.
        pub wall_bits: Vec<u8>,
        /// Each typed row's bytes lie between two of these.
        pub bounds: Vec<u32>,
    }

    impl Maze {
        /// The walls of a row, as far as it was typed. The rest of the row is open.
        pub fn walls(&self, row: usize) -> &[u8] {
            match self.bounds.get(row..row + 2) {
                Some(&[from, to]) => &self.wall_bits[from as usize..to as usize],
                _ => &[],
            }
        }

        pub fn is_wall(&self, (row, column): Position) -> bool {
            self.walls(row).get(column / 8).map_or(false, |byte| byte >> (column % 8) & 1 == 1)
        }
    }
}

/// Text to a checked maze.
mod text {
    use crate::input::{self, Error, Line, Place, Result};
    use crate::maze::Maze;
    use crate::{cli, shape, FINISH, OPEN, PATH, START, WALL};
    use std::io::{self, Write};

    const CELLS: [(u8, &str); 4] =
        [(START, "start"), (FINISH, "finish"), (WALL, "wall"), (OPEN, "open")];

    pub fn read_maze() -> Result<Maze> {
        let (mut wall_bits, mut bounds, mut lines) = (Vec::new(), vec![0], Vec::new());
        let mut ends = [None; 2];
        let in_row = |byte: u8| CELLS.iter().any(|(cell, _)| cell.eq_ignore_ascii_case(&byte));
        let size = input::read_rows(is_plain, in_row, |line| {
            let to_last_end = check_row(line, &mut ends)?;
            let first = wall_bits.len();
            pack_walls(&line.text, &mut wall_bits);
            let used = bit_length(&wall_bits[first..]).max(to_last_end);
            lines.push(shape::Row { length: line.text.len() as u32, used: used as u32 });
            bounds.push(wall_bits.len() as u32);
            Ok(())
        })?;
        let shape = shape::settle(&lines, size)?;
        input::check_limits(shape.rows, shape.columns)?;
        let top_line = size.map_or(0, |size| size.line) + shape.skipped + 1;
        let position = |end: usize| match ends[end] {
            Some(Place { line, column }) => Ok((line - top_line, column - 1)),
            None => {
                let (cell, name) = CELLS[end];
                Err(Error::Input(format!(
                    "the maze has no {}; mark it with '{}'",
                    name, cell as char
                )))
            }
        };
        let (start, finish) = (position(0)?, position(1)?);
        bounds.drain(..shape.skipped);
        let maze =
            Maze { rows: shape.rows, columns: shape.columns, start, finish, wall_bits, bounds };
        if let Some(doubt) = shape.doubt.filter(|_| !is_walled(&maze)) {
            let _ = writeln!(
                io::stderr(),
                "{}: warning: {}, so the maze was taken as {} x {}; \
                 a size line (ROWS COLUMNS) above it settles that",
                cli::NAME,
                doubt,
                maze.rows,
                maze.columns
            );
        }
        Ok(maze)
    }

    /// Checks the cells and notes the start and the finish. Returns the length up to the last end.
    fn check_row(line: &Line, ends: &mut [Option<Place>; 2]) -> Result<usize> {
        let (mut offset, mut to_last_end) = (line.plain, 0);
        loop {
            offset += input::span(&line.text[offset..], is_plain);
            let cell = match line.text.get(offset) {
                Some(&cell) => cell,
                None => return Ok(to_last_end),
            };
            let exact = [START, FINISH].iter().position(|&end| end == cell);
            let end = exact
                .or_else(|| [START, FINISH].iter().position(|end| end.eq_ignore_ascii_case(&cell)))
                .ok_or_else(|| line.not_a_cell(offset, &CELLS, hint(cell)))?;
            if let Some(first) = ends[end].replace(line.place(offset)) {
                return Err(line.place(offset).error(format!(
                    "a second {}; the first is on line {}, column {}; give one maze with one '{}'",
                    CELLS[end].1, first.line, first.column, CELLS[end].0 as char
                )));
            }
            offset += 1;
            to_last_end = offset;
        }
    }

    fn is_plain(byte: u8) -> bool {
        byte == WALL || byte == OPEN
    }

    fn hint(cell: u8) -> Option<&'static str> {
        match cell {
            PATH => Some("this maze looks solved already"),
            b'#' | b'.' | b'X' => Some("this looks like another alphabet, which tr can convert"),
            b'\t' => Some("turn tabs back into spaces, for example with expand"),
            _ => None,
        }
    }

    fn pack_walls(row: &[u8], wall_bits: &mut Vec<u8>) {
        /// Multiplying by this brings the low bits of eight bytes together in the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut flags: Vec<u8> = row.iter().map(|&cell| (cell == WALL) as u8).collect();
        flags.resize((row.len() + 7) / 8 * 8, 0);
        wall_bits.extend(flags.chunks_exact(8).map(|eight| {
            let mut word = [0; 8];
            word.copy_from_slice(eight);
            (u64::from_le_bytes(word).wrapping_mul(GATHER) >> 56) as u8
        }));
    }

    /// The number of bits up to and including the last one that is set.
    fn bit_length(bytes: &[u8]) -> usize {
        let last = bytes.iter().rposition(|&byte| byte != 0);
        last.map_or(0, |last| 8 * (last + 1) - bytes[last].leading_zeros() as usize)
    }

    fn is_walled(maze: &Maze) -> bool {
        let (bottom, right) = (maze.rows - 1, maze.columns - 1);
        (0..=bottom).all(|row| maze.is_wall((row, 0)) && maze.is_wall((row, right)))
            && (0..=right).all(|column| maze.is_wall((0, column)) && maze.is_wall((bottom, column)))
    }
}

/// The size of the maze. A space is a cell and editors strip spaces, so it can be in doubt.
mod shape {
    use crate::input::{Result, Size};

    /// One line of text: its length, and its length without the open cells at its end.
    pub struct Row {
        pub length: u32,
        pub used: u32,
    }

    pub struct Shape {
        /// Empty lines above the maze.
        pub skipped: usize,
        pub rows: usize,
        pub columns: usize,
        /// Why the size may not be the one that was meant.
        pub doubt: Option<&'static str>,
    }

    /// `lines` are all those below the size line, or all there are.
    pub fn settle(lines: &[Row], size: Option<Size>) -> Result<Shape> {
        let typed = up_to_last(lines, |row| row.length > 0);
        let size = match size {
            Some(size) => size,
            None => {
                let skipped = typed.iter().take_while(|row| row.length == 0).count();
                let rows = &typed[skipped..];
                return Ok(if is_even(rows) || rows.len() == longest(rows) {
                    Shape { skipped, ..guess(rows, rows.len()) }
                } else {
                    guess(lines, lines.len().max(longest(lines)))
                });
            }
        };
        // An unbroken rectangle is all rows. Below any other maze, lines of spaces are ignored.
        let needed = if is_even(typed) { typed } else { up_to_last(lines, |row| row.used > 0) };
        let fits = (needed.len()..=lines.len()).contains(&size.rows)
            && size
                .columns
                .map_or(true, |columns| lines.iter().all(|row| row.used as usize <= columns));
        // A rectangle that has the stated size in either order stands as typed. Cutting and
        // filling it to ROWS COLUMNS would misread one that was meant as COLUMNS ROWS.
        let as_typed = size.check(typed.len(), longest(typed));
        let (rows, columns) = match size.columns {
            None if fits => return Ok(guess(&lines[..size.rows], size.rows)),
            Some(columns) if fits && !(is_even(typed) && as_typed.is_ok()) => (size.rows, columns),
            _ => as_typed.map(|()| (typed.len(), longest(typed)))?,
        };
        Ok(Shape { skipped: 0, rows, columns, doubt: None })
    }

    /// Rows of one length stand as typed. Others are filled out to the square that was promised.
    fn guess(typed: &[Row], rows: usize) -> Shape {
        let (columns, doubt) = if is_even(typed) {
            (longest(typed), Some("the rows are not a square").filter(|_| longest(typed) != rows))
        } else {
            (longest(typed).max(rows), Some("the rows differ in length"))
        };
        Shape { skipped: 0, rows, columns, doubt }
    }

    fn up_to_last(rows: &[Row], wanted: fn(&Row) -> bool) -> &[Row] {
        &rows[..rows.iter().rposition(wanted).map_or(0, |last| last + 1)]
    }

    fn longest(rows: &[Row]) -> usize {
        rows.iter().map(|row| row.length as usize).max().unwrap_or(0)
    }

    fn is_even(rows: &[Row]) -> bool {
        rows.windows(2).all(|pair| pair[0].length == pair[1].length)
    }
}

/// The options, the help and the answer as text.
mod cli {
    use crate::input::{self, Result};
    use crate::maze::{Maze, Move};
    use crate::{FINISH, OPEN, PATH, START, WALL};
    use std::io::{self, Write};

    pub const NAME: &str = "shortest-path";
    pub const HELP: &str = "\
Usage: shortest-path [--draw] < MAZE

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
  --draw         also print the maze, with the path as +
  -h, --help     print this help
  -V, --version  print the version
";

    pub fn wants_drawing(arguments: &[String]) -> Result<bool> {
        match arguments.iter().find(|word| *word != "--draw") {
            Some(word) => Err(input::unknown_argument(NAME, word)),
            None => Ok(!arguments.is_empty()),
        }
    }

    pub fn print_answer(
        out: &mut dyn Write,
        maze: &Maze,
        path: Option<Vec<Move>>,
        draw: bool,
    ) -> io::Result<()> {
        let picture = if draw { picture(maze, path.as_deref().unwrap_or(&[])) } else { Vec::new() };
        match path {
            Some(moves) => {
                out.write_all(&moves.into_iter().map(|way| way as u8).collect::<Vec<_>>())?
            }
            None => write!(out, "NO PATH")?,
        }
        writeln!(out)?;
        out.write_all(&picture)
    }

    fn picture(maze: &Maze, moves: &[Move]) -> Vec<u8> {
        let mut text = Vec::with_capacity(maze.rows * (maze.columns + 1));
        for row in 0..maze.rows {
            let cell = |column| if maze.is_wall((row, column)) { WALL } else { OPEN };
            text.extend((0..maze.columns).map(cell).chain(Some(b'\n')));
        }
        let mut put = |(row, column), cell| text[row * (maze.columns + 1) + column] = cell;
        let mut at = maze.start;
        for way in moves {
            at = way.applied_to(at);
            put(at, PATH);
        }
        put(maze.start, START);
        put(maze.finish, FINISH);
        text
    }
}

/// Text in, text out, and errors. It knows no maze, and is the same in all three solvers.
mod input {
    use std::io::{self, BufWriter, ErrorKind, Read, Write};
    use std::{env, fmt, mem, process, str};

    const MAX_BYTES: usize = 128 << 20;
    const MAX_CELLS: usize = 1 << 27;
    const MAX_SIDE: usize = 4_000_000;
    const BLOCK_BYTES: usize = 64 << 10;

    pub type Result<T> = std::result::Result<T, Error>;

    pub enum Error {
        Usage(String),
        Input(String),
        Output(io::Error),
    }

    /// Answers `--help` and `--version` or runs `program`, then exits with the right status.
    pub fn run(name: &str, help: &str, program: fn(&[String], &mut dyn Write) -> Result<()>) {
        let words: Vec<_> = env::args_os().skip(1).map(|a| a.to_string_lossy().into()).collect();
        let asked = |short, long| words.iter().any(|word: &String| word == short || word == long);
        let mut out = BufWriter::with_capacity(BLOCK_BYTES, io::stdout());
        let result = if asked("-h", "--help") {
            write!(out, "{}", help).map_err(Error::Output)
        } else if asked("-V", "--version") {
            let version = option_env!("CARGO_PKG_VERSION").unwrap_or("(built without Cargo)");
            writeln!(out, "{} {}", name, version).map_err(Error::Output)
        } else {
            program(&words, &mut out)
        };
        let (status, message) = match result.and_then(|()| out.flush().map_err(Error::Output)) {
            Ok(()) => return,
            Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return,
            Err(Error::Output(error)) => (1, format!("cannot write the answer: {}", error)),
            Err(Error::Input(message)) => (1, message),
            Err(Error::Usage(message)) => (2, format!("{}; see {} --help", message, name)),
        };
        let _ = writeln!(io::stderr(), "{}: {}", name, message);
        process::exit(status);
    }

    pub fn unknown_argument(name: &str, word: &str) -> Error {
        Error::Usage(if word.starts_with('-') {
            format!("unknown option '{}'", word)
        } else {
            format!("the maze is read from standard input: {} < {}", name, word)
        })
    }

    /// A place in the text as typed, counted from 1.
    #[derive(Clone, Copy)]
    pub struct Place {
        pub line: usize,
        pub column: usize,
    }

    impl Place {
        pub fn error(self, cause: impl fmt::Display) -> Error {
            Error::Input(format!("line {}, column {}: {}", self.line, self.column, cause))
        }
    }

    /// A line in UTF-8, without its end. No-break spaces have become plain ones.
    #[derive(Default)]
    pub struct Line {
        pub number: usize,
        pub text: Vec<u8>,
        /// So many bytes at its start are known to be plain cells.
        pub plain: usize,
    }

    impl Line {
        /// Where byte `offset` is. Reading stops at the first fault, so all before it is ASCII.
        pub fn place(&self, offset: usize) -> Place {
            Place { line: self.number, column: offset + 1 }
        }

        /// Refuses the character at `offset`. `hint` may give the likely cause.
        pub fn not_a_cell(&self, offset: usize, cells: &[(u8, &str)], hint: Option<&str>) -> Error {
            let found =
                String::from_utf8_lossy(&self.text[offset..]).chars().next().unwrap_or('\n');
            let name = match found {
                ' ' => "a space".into(),
                '\t' => "a tab".into(),
                '!'..='~' => format!("'{}'", found),
                _ if found.escape_debug().len() > 1 => format!("U+{:04X}", found as u32),
                _ => format!("'{}' (U+{:04X})", found, found as u32),
            };
            let hint = hint.unwrap_or(match found {
                '\0' | '\u{fffd}' => "save the maze as UTF-8 text",
                '0'..='9' => "a size line is ROWS COLUMNS or ROWS, above the rows",
                '{' | '[' | '"' | '\'' => "give plain rows, not source code",
                'A'..='Z' | 'a'..='z' if self.number == 1 => "any title needs a size line below it",
                _ => "replace or remove it",
            });
            let cells: Vec<_> =
                cells.iter().map(|&(c, is)| format!("'{}' {}", c as char, is)).collect();
            let cause = format!("{} is not a cell; cells are {}; {}", name, cells.join(", "), hint);
            self.place(offset).error(cause)
        }
    }

    /// A size line: `ROWS COLUMNS` or `ROWS`.
    #[derive(Clone, Copy)]
    pub struct Size {
        pub line: usize,
        pub rows: usize,
        pub columns: Option<usize>,
    }

    impl Size {
        fn parse(line: &Line) -> Option<Size> {
            let number = |word: &str| {
                word.bytes().all(|b| b.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX))
            };
            let words = str::from_utf8(&line.text).ok()?.split_ascii_whitespace().take(3);
            match words.map(number).collect::<Option<Vec<_>>>()?[..] {
                [rows] => Some(Size { line: line.number, rows, columns: None }),
                [rows, columns] => Some(Size { line: line.number, rows, columns: Some(columns) }),
                _ => None,
            }
        }

        /// Checks that this is the size found, in either order.
        pub fn check(self, rows: usize, columns: usize) -> Result<()> {
            let fits = |a, b| self.rows == a && self.columns.unwrap_or(b) == b;
            if fits(rows, columns) || self.columns.is_some() && fits(columns, rows) {
                return Ok(());
            }
            let by = self.columns.map_or(" for the rows".into(), |n| format!(" x {}", n));
            let stated = format!("line {}: the size line gives {}{}", self.line, self.rows, by);
            let found = format!("the maze has {} x {} (rows x columns)", rows, columns);
            Err(Error::Input(format!("{}, but {}; mend the rows or the size", stated, found)))
        }
    }

    pub fn check_limits(rows: usize, columns: usize) -> Result<()> {
        if rows.max(columns) <= MAX_SIDE && rows.saturating_mul(columns) <= MAX_CELLS {
            return Ok(());
        }
        let limit = format!("{} rows or columns and {} cells", MAX_SIDE, MAX_CELLS);
        Err(Error::Input(format!("a {} x {} maze is past the limit of {}", rows, columns, limit)))
    }

    /// Gives `visit` every line below the title and the size line, if any, and returns the size.
    /// `is_plain` tells the common cells. A line made only of `in_row` bytes is always a row.
    pub fn read_rows(
        is_plain: impl Fn(u8) -> bool,
        in_row: fn(u8) -> bool,
        mut visit: impl FnMut(&Line) -> Result<()>,
    ) -> Result<Option<Size>> {
        // Lines are held back for as long as a size line could still show them to be a heading.
        let (mut held, mut in_heading, mut titled, mut size) = (Vec::new(), true, false, None);
        read_lines(is_plain, |line| {
            if !in_heading {
                return visit(&line);
            }
            if !line.text.iter().all(u8::is_ascii_whitespace) {
                let is_row = line.text.iter().all(|&byte| in_row(byte));
                size = Size::parse(&line).filter(|_| !is_row);
                in_heading = size.is_none() && !is_row && !titled;
                titled = true;
            }
            held.push(line);
            if in_heading || size.is_some() {
                return Ok(());
            }
            held.drain(..).try_for_each(|line| visit(&line))
        })?;
        if !titled {
            return Err(Error::Input("the input is empty; give a maze on standard input".into()));
        }
        match size {
            Some(size) => check_limits(size.rows, size.columns.unwrap_or(1))?,
            None => held.iter().try_for_each(visit)?,
        }
        Ok(size)
    }

    /// Splits standard input at CR, LF and CRLF. It is read block by block, never kept whole.
    fn read_lines(
        is_plain: impl Fn(u8) -> bool,
        mut visit: impl FnMut(Line) -> Result<()>,
    ) -> Result<()> {
        let past = |limit| Err(Error::Input(format!("the input is past the limit of {}", limit)));
        let unreadable = |error| Error::Input(format!("cannot read the input: {}", error));
        let mut number = 0;
        let mut finish = |mut line: Line| {
            number += 1;
            if number > MAX_SIDE {
                return past(format!("{} lines", MAX_SIDE));
            }
            if !line.text[line.plain..].is_ascii() {
                line.text = normalise(line.text);
            }
            visit(Line { number, ..line })
        };
        let (mut block, mut line) = ([0; BLOCK_BYTES], Line::default());
        let (mut total, mut first_two, mut after_cr) = (0, None, false);
        loop {
            let count = fill(&mut block).map_err(unreadable)?;
            total += count;
            if total > MAX_BYTES {
                return past(format!("{} MiB", MAX_BYTES >> 20));
            }
            let decoded = match *first_two.get_or_insert([block[0], block[1]]) {
                [0xff, 0xfe] => Some(decode_utf16(&block[..count], u16::from_le_bytes)),
                [0xfe, 0xff] => Some(decode_utf16(&block[..count], u16::from_be_bytes)),
                _ => None,
            };
            let mut rest = decoded.as_deref().unwrap_or(&block[..count]);
            loop {
                // On a row of plain cells, one scan both checks them and finds the line's end.
                let plain = span(rest, &is_plain);
                let end = plain + span(&rest[plain..], |byte| byte != b'\n' && byte != b'\r');
                line.plain += if line.plain == line.text.len() { plain } else { 0 };
                line.text.extend_from_slice(&rest[..end]);
                match rest.get(end) {
                    None => break,
                    Some(b'\n') if after_cr && line.text.is_empty() => {}
                    Some(_) => finish(mem::take(&mut line))?,
                }
                after_cr = rest[end] == b'\r';
                rest = &rest[end + 1..];
            }
            if count < BLOCK_BYTES {
                return if line.text.is_empty() { Ok(()) } else { finish(line) };
            }
        }
    }

    /// Reads until `block` is full or the input ends. Returns the count of bytes.
    fn fill(block: &mut [u8]) -> io::Result<usize> {
        let mut count = 0;
        while count < block.len() {
            match io::stdin().read(&mut block[count..])? {
                0 => break,
                more => count += more,
            }
        }
        Ok(count)
    }

    /// Bytes that are not UTF-8 are taken as Latin-1, which Windows calls ANSI.
    fn normalise(bytes: Vec<u8>) -> Vec<u8> {
        let latin_1 = |bytes: &[u8]| bytes.iter().map(|&byte| byte as char).collect();
        let text = String::from_utf8(bytes).unwrap_or_else(|error| latin_1(error.as_bytes()));
        text.trim_start_matches('\u{feff}').replace('\u{a0}', " ").into_bytes()
    }

    fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Vec<u8> {
        let whole = |pair: &[u8]| if let [a, b] = *pair { unit([a, b]) } else { 0xfffd };
        String::from_utf16_lossy(&bytes.chunks(2).map(whole).collect::<Vec<_>>()).into_bytes()
    }

    /// How many bytes at the start are `wanted`. Testing 64 bytes with no early exit lets the
    /// compiler use vector instructions.
    pub fn span(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
        let all = |run: &&[u8]| run.iter().fold(0, |odd, &byte| odd | !wanted(byte) as u8) == 0;
        let whole = 64 * bytes.chunks_exact(64).take_while(all).count();
        whole + bytes[whole..].iter().take_while(|&&byte| wanted(byte)).count()
    }
}
