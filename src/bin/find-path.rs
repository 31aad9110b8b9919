//! Searches a maze depth-first, from the start `S` to a goal `G`, trying north, east, south and
//! west in that order. Prints `FOUND` or `NO PATH`, then the maze with each visited cell as `+`.
//!
//! ```text
//!               FOUND
//!     S..#      S++#
//!     .#..      .#++
//!     ...#      ..+#
//!     #.G#      #.G#
//! ```
//!
//! FIND-PATH is recursive, but a corridor can be longer than any call stack. Past a fixed depth a
//! loop takes over, in which each cell of the trail remembers the step that led into it.
//!
//! Time is linear in the cells, and memory is a byte a cell. The explicit stack adds 4 bytes for
//! each cell that waits on it.

use maze::{Maze, EAST, NORTH, SOUTH, WEST};

/// The search that runs when no option is given, as on a judge.
const DEFAULT_SEARCH: Search = Search::Recursive;

// The cells. Any ASCII characters will do.
const START: u8 = b'S';
const GOAL: u8 = b'G';
const OPEN: u8 = b'.';
const WALLS: [u8; 3] = [b'#', b'X', b'*'];
const MARKED: u8 = b'+';
const UNMARKED: u8 = b'x';

/// This many calls fit well inside a 1 MB stack, even in an unoptimised build.
const MAX_DEPTH: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    #[allow(dead_code)] // Only `DEFAULT_SEARCH` chooses it.
    Recursive,
    Unmark,
    Stack,
}

fn main() {
    input::run(cli::NAME, cli::HELP, |arguments, out| {
        let options = cli::Options::parse(arguments)?;
        let mut maze = text::read_maze(options.start, options.goal)?;
        let found = solve(&mut maze, options.search);
        cli::print_answer(out, &maze, found).map_err(input::Error::Output)
    });
}

fn solve(maze: &mut Maze, search: Search) -> bool {
    let found = match search {
        Search::Recursive => find_path(maze, maze.start, MARKED, 0),
        Search::Unmark => find_path(maze, maze.start, UNMARKED, 0),
        Search::Stack => find_path_with_stack(maze, maze.start),
    };
    maze.cells[maze.start] = START;
    found
}

/// FIND-PATH. A cell that it backs out of is left as `dead_end`.
fn find_path(maze: &mut Maze, at: usize, dead_end: u8, depth: usize) -> bool {
    if !maze.is_inside(at) {
        return false;
    }
    if maze.is_goal(at) {
        return true;
    }
    if !maze.is_open(at) {
        return false;
    }
    if depth == MAX_DEPTH {
        return deep::find_path(maze, at, dead_end);
    }
    maze.cells[at] = MARKED;
    if find_path(maze, maze.step(at, NORTH), dead_end, depth + 1) {
        return true;
    }
    if find_path(maze, maze.step(at, EAST), dead_end, depth + 1) {
        return true;
    }
    if find_path(maze, maze.step(at, SOUTH), dead_end, depth + 1) {
        return true;
    }
    if find_path(maze, maze.step(at, WEST), dead_end, depth + 1) {
        return true;
    }
    maze.cells[at] = dead_end;
    false
}

/// The lab's second search. A cell is marked when it is popped, so it can be pushed more than once,
/// but only once by each neighbour.
fn find_path_with_stack(maze: &mut Maze, start: usize) -> bool {
    let mut stack = vec![start as u32];
    while let Some(at) = stack.pop().map(|at| at as usize) {
        if maze.is_goal(at) {
            return true;
        }
        maze.cells[at] = MARKED;
        for direction in [NORTH, EAST, SOUTH, WEST] {
            let next = maze.step(at, direction);
            if maze.is_open(next) {
                stack.push(next as u32);
            }
        }
    }
    false
}

/// FIND-PATH as a loop, for branches too deep for the call stack.
mod deep {
    use crate::maze::{Maze, EAST, NORTH, SOUTH, WEST};
    use crate::{input, GOAL, MARKED, OPEN};

    /// A cell of the trail holds this plus the direction that led into it. No ASCII cell does.
    const TRAIL: u8 = 0x80;
    /// A straight stretch of a row is taken this many cells at a time.
    const RUN: usize = 64;

    /// Searches from the open cell `root`, and leaves the cells just as the recursion would.
    ///
    /// A closed cell never opens again. So on backing into a cell, the first direction that is
    /// still open is the very one that the recursion would try next.
    pub fn find_path(maze: &mut Maze, root: usize, dead_end: u8) -> bool {
        let (steps, cells) = (maze.steps(), &mut maze.cells[..]);
        let mut at = root;
        cells[root] = TRAIL;
        'walk: loop {
            for direction in [NORTH, EAST, SOUTH, WEST] {
                let next = at.wrapping_add(steps[direction]);
                match cells.get_mut(next) {
                    Some(cell) if *cell == OPEN => *cell = TRAIL + direction as u8,
                    Some(cell) if *cell == GOAL => break 'walk,
                    _ => continue,
                }
                at = next;
                // Looking for a stretch at every step would cost a winding maze too much.
                if matches!(direction, EAST | WEST) && at % (4 * RUN) == 0 {
                    at = run_along_row(cells, at, direction, steps);
                }
                continue 'walk;
            }
            let came_by = std::mem::replace(&mut cells[at], dead_end) - TRAIL;
            if at == root {
                return false;
            }
            at = at.wrapping_sub(steps[came_by as usize]);
        }
        // This pass runs once at most, and is far quicker than walking a long trail back.
        for cell in cells {
            *cell = if *cell < TRAIL { *cell } else { MARKED };
        }
        true
    }

    /// Goes on east or west while a whole run ahead is open, and nothing is open on a side that
    /// FIND-PATH tries first. Returns where it stopped.
    #[cold]
    fn run_along_row(cells: &mut [u8], mut at: usize, ahead: usize, steps: [usize; 4]) -> usize {
        let (behind, sides): (_, &[_]) =
            if ahead == EAST { (0, &[NORTH]) } else { (RUN - 1, &[NORTH, SOUTH]) };
        loop {
            let first = |direction: usize| at.wrapping_sub(behind).wrapping_add(steps[direction]);
            let run = |direction| cells.get(first(direction)..)?.get(..RUN);
            let closed = |run| input::span(run, |cell| cell != OPEN && cell != GOAL) == RUN;
            if run(ahead) != Some(&[OPEN; RUN])
                || !sides.iter().all(|&side| run(side).map_or(false, closed))
            {
                return at;
            }
            cells[first(ahead)..][..RUN].fill(TRAIL + ahead as u8);
            at = at.wrapping_add(steps[ahead].wrapping_mul(RUN));
        }
    }
}

/// A checked maze, as one run of bytes.
mod maze {
    use crate::{GOAL, OPEN};

    pub const NORTH: usize = 0;
    pub const EAST: usize = 1;
    pub const SOUTH: usize = 2;
    pub const WEST: usize = 3;

    /// Fills each row out to one more than the longest, so that no step wraps round to another row.
    pub const OUTSIDE: u8 = b'\n';

    pub struct Maze {
        /// The start is an open cell until the search is over.
        pub cells: Vec<u8>,
        pub start: usize,
        stride: usize,
        lengths: Vec<usize>,
    }

    impl Maze {
        /// Spreads out rows that lie end to end, each followed by one `OUTSIDE`.
        pub fn new(mut cells: Vec<u8>, lengths: Vec<usize>, longest: usize) -> Maze {
            let (stride, mut end) = (longest + 1, cells.len());
            cells.resize(lengths.len() * stride, OUTSIDE);
            for (row, &length) in lengths.iter().enumerate().rev() {
                if end == (row + 1) * stride {
                    break;
                }
                cells.copy_within(end - length - 1..end, row * stride);
                cells[row * stride + length..(row + 1) * stride].fill(OUTSIDE);
                end -= length + 1;
            }
            Maze { cells, stride, start: 0, lengths }
        }

        /// What each direction adds to an index. North of the top row wraps past every cell.
        pub fn steps(&self) -> [usize; 4] {
            [self.stride.wrapping_neg(), 1, self.stride, 1_usize.wrapping_neg()]
        }

        pub fn index(&self, row: usize, column: usize) -> Option<usize> {
            (column < *self.lengths.get(row)?).then(|| row * self.stride + column)
        }

        /// The maze as lines of text, in as few pieces as leave the filling out.
        pub fn text(&self) -> Vec<&[u8]> {
            let (stride, mut from, mut pieces) = (self.stride, 0, Vec::new());
            for (row, &length) in self.lengths.iter().enumerate() {
                if length + 1 < stride {
                    pieces.push(&self.cells[from..=row * stride + length]);
                    from = (row + 1) * stride;
                }
            }
            pieces.push(&self.cells[from..]);
            pieces
        }

        pub fn step(&self, at: usize, direction: usize) -> usize {
            at.wrapping_add(self.steps()[direction])
        }

        pub fn is_inside(&self, at: usize) -> bool {
            at < self.cells.len() && self.cells[at] != OUTSIDE
        }

        pub fn is_goal(&self, at: usize) -> bool {
            self.cells[at] == GOAL
        }

        pub fn is_open(&self, at: usize) -> bool {
            matches!(self.cells.get(at), Some(&OPEN) | Some(&GOAL))
        }
    }
}

/// Text to a checked maze.
mod text {
    use crate::input::{self, Error, Line, Place, Result};
    use crate::maze::{Maze, OUTSIDE};
    use crate::spacing::{self, Spacing};
    use crate::{GOAL, MARKED, OPEN, START, UNMARKED, WALLS};

    /// Row and column, counted from 0.
    pub type Position = (usize, usize);

    /// Reads the maze. A `start` or a `goal` that is given takes the place of the maze's own.
    pub fn read_maze(start: Option<Position>, goal: Option<Position>) -> Result<Maze> {
        let mut reader = Reader::default();
        let in_row = |byte| as_cell(byte).is_some() || spacing::is_spacing(byte);
        let size = input::read_rows(is_plain, in_row, |line| reader.add_row(line))?;
        let Reader { mut cells, lengths, spacing, start: own_start, has_goal } = reader;
        let longest = lengths.iter().copied().max().unwrap_or(0);
        spacing.check_is_not_open_cells(&cells)?;
        size.map_or(Ok(()), |size| size.check(lengths.len(), longest))?;
        input::check_limits(lengths.len(), longest)?;

        let start = start.or(own_start.map(|(position, _)| position));
        let start = start.ok_or_else(|| missing("start", START))?;
        if goal.is_some() {
            cells.iter_mut().for_each(|cell| *cell = if *cell == GOAL { OPEN } else { *cell });
        } else if !has_goal {
            return Err(missing("goal", GOAL));
        }
        let mut maze = Maze::new(cells, lengths, longest);
        if let Some(at) = own_start.and_then(|((row, column), _)| maze.index(row, column)) {
            maze.cells[at] = OPEN;
        }
        maze.start = open_cell(&maze, "start", start)?;
        if let Some(goal) = goal {
            let at = open_cell(&maze, "goal", goal)?;
            if at == maze.start {
                return Err(misplaced("goal", goal, "on the start"));
            }
            maze.cells[at] = GOAL;
        }
        Ok(maze)
    }

    fn missing(end: &str, cell: u8) -> Error {
        let advice = format!("mark it with '{}', or give --{} ROW,COLUMN", cell as char, end);
        Error::Input(format!("the maze has no {}; {}", end, advice))
    }

    fn open_cell(maze: &Maze, end: &str, position: Position) -> Result<usize> {
        match maze.index(position.0, position.1) {
            Some(at) if maze.is_goal(at) => Err(misplaced(end, position, "on a goal")),
            Some(at) if maze.is_open(at) => Ok(at),
            Some(_) => Err(misplaced(end, position, "on a wall")),
            None => Err(misplaced(end, position, "outside the maze")),
        }
    }

    fn misplaced(end: &str, (row, column): Position, fault: &str) -> Error {
        let advice = "give the ROW,COLUMN of an open cell, counted from 0";
        Error::Input(format!("--{} {},{} is {}; {}", end, row, column, fault, advice))
    }

    #[derive(Default)]
    struct Reader {
        cells: Vec<u8>,
        lengths: Vec<usize>,
        spacing: Spacing,
        start: Option<(Position, Place)>,
        has_goal: bool,
    }

    impl Reader {
        fn add_row(&mut self, line: &Line) -> Result<()> {
            let first = self.cells.len();
            let layout = match self.spacing.take_cells(line, &mut self.cells)? {
                Some(layout) => layout,
                None => return Ok(()),
            };
            let row = &mut self.cells[first..];
            let mut column = line.plain + input::span(&row[line.plain..], is_plain);
            while column < row.len() {
                let offset = layout.offset(column);
                let (position, place) = ((self.lengths.len(), column), line.place(offset));
                row[column] = as_cell(row[column]).ok_or_else(|| not_a_cell(line, offset))?;
                if row[column] == GOAL {
                    self.has_goal = true;
                } else if let Some((_, first)) = self.start.replace((position, place)) {
                    return Err(place.error(format!(
                        "a second start; the first is on line {}, column {}; \
                         give one maze with one '{}'",
                        first.line, first.column, START as char
                    )));
                }
                column += 1 + input::span(&row[column + 1..], is_plain);
            }
            self.lengths.push(row.len());
            self.cells.push(OUTSIDE);
            Ok(())
        }
    }

    fn is_plain(byte: u8) -> bool {
        WALLS.iter().fold(byte == OPEN, |plain, &wall| plain | (byte == wall))
    }

    /// The cell that a byte stands for. The start and the goal may be in either case.
    pub fn as_cell(byte: u8) -> Option<u8> {
        if is_plain(byte) || byte == START || byte == GOAL {
            return Some(byte);
        }
        [START, GOAL].iter().copied().find(|end| end.eq_ignore_ascii_case(&byte))
    }

    pub fn not_a_cell(line: &Line, offset: usize) -> Error {
        let mut cells = vec![(START, "start"), (GOAL, "goal"), (OPEN, "open")];
        cells.extend(WALLS.iter().map(|&wall| (wall, "wall")));
        let byte = line.text[offset];
        let solved =
            [MARKED, UNMARKED].contains(&byte) || line.text == b"FOUND" || line.text == b"NO PATH";
        let hint = if spacing::is_spacing(byte) {
            Some("write a cell here, or put the same separator between all cells of all rows")
        } else {
            solved.then(|| "this maze looks solved already")
        };
        line.not_a_cell(offset, &cells, hint)
    }
}

/// Indentation and separators, which must be the same in every row: else they may stand for cells.
mod spacing {
    use crate::input::{self, Line, Place, Result};
    use crate::text::{as_cell, not_a_cell};
    use crate::OPEN;

    const SEPARATORS: [&str; 4] = [", ", ",", " ", "\t"];

    pub fn is_spacing(byte: u8) -> bool {
        b" \t,".contains(&byte) && as_cell(byte).is_none()
    }

    fn is_blank(byte: u8) -> bool {
        is_spacing(byte) && byte != b','
    }

    /// Where the cells of a row stand in its line.
    pub struct Layout {
        indent: usize,
        pitch: usize,
    }

    impl Layout {
        pub fn offset(&self, column: usize) -> usize {
            self.indent + column * self.pitch
        }
    }

    /// The spacing of the first row that shows it, and where it was seen.
    #[derive(Default)]
    pub struct Spacing {
        indent: Option<(Vec<u8>, usize)>,
        separator: Option<(&'static str, Place)>,
    }

    impl Spacing {
        /// Appends the line's cells, unchecked, to `cells`. `None` for a blank line.
        pub fn take_cells(&mut self, line: &Line, cells: &mut Vec<u8>) -> Result<Option<Layout>> {
            let end = line.text.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |i| i + 1);
            let indent = input::span(&line.text[..end], is_blank);
            let row = &line.text[indent..end];
            if row.is_empty() {
                return Ok(None);
            }
            self.check_indent(&line.text[..indent], line.number)?;
            if self.separator.is_none() && row.len() > 1 {
                check_characters(line)?;
                let fits = |separator: &&str| misfit(row, separator).is_none();
                let separator = SEPARATORS.iter().copied().find(fits).unwrap_or("");
                self.separator = Some((separator, line.place(indent + 1)));
            }
            let (separator, first) = match self.separator {
                Some((separator, first)) if !separator.is_empty() => (separator, first),
                _ => {
                    cells.extend_from_slice(row);
                    return Ok(Some(Layout { indent, pitch: 1 }));
                }
            };
            if let Some(offset) = misfit(row, separator) {
                check_characters(line)?;
                let name = match separator {
                    " " => "a space",
                    "\t" => "a tab",
                    "," => "a comma",
                    _ => "a comma and a space",
                };
                return Err(line.place(indent + offset).error(format!(
                    "line {} has {} between all its cells, but this row differs; \
                     space every row alike, and write an open cell as '{}'",
                    first.line, name, OPEN as char
                )));
            }
            let pitch = 1 + separator.len();
            cells.extend(row.iter().step_by(pitch));
            Ok(Some(Layout { indent, pitch }))
        }

        fn check_indent(&mut self, indent: &[u8], number: usize) -> Result<()> {
            let (first, first_number) = self.indent.get_or_insert_with(|| (indent.into(), number));
            if first == indent {
                return Ok(());
            }
            let shared = first.iter().zip(indent).take_while(|(a, b)| a == b).count();
            let (line, other) = if shared < indent.len() {
                (number, *first_number)
            } else {
                (*first_number, number)
            };
            Err(Place { line, column: shared + 1 }.error(format!(
                "white space that line {} does not have; \
                 indent every row alike, and write an open cell as '{}'",
                other, OPEN as char
            )))
        }

        /// `S #` with no open cell anywhere was more likely drawn with spaces than spaced out.
        pub fn check_is_not_open_cells(&self, cells: &[u8]) -> Result<()> {
            match self.separator {
                Some((" ", place)) if !cells.contains(&OPEN) => Err(place.error(format!(
                    "a space in a maze with no '{0}'; \
                     write an open cell as '{0}', or leave the spaces out",
                    OPEN as char
                ))),
                _ => Ok(()),
            }
        }
    }

    /// A stray character is a plainer fault than the spacing that it upsets.
    fn check_characters(line: &Line) -> Result<()> {
        let stray = line.text.iter().position(|&byte| as_cell(byte).is_none() && !is_spacing(byte));
        stray.map_or(Ok(()), |offset| Err(not_a_cell(line, offset)))
    }

    /// The first offset at which `row` is not cell, separator, cell, ..., cell.
    fn misfit(row: &[u8], separator: &str) -> Option<usize> {
        let pitch = 1 + separator.len();
        let fits = |offset: usize| match offset % pitch {
            0 => as_cell(row[offset]).is_some(),
            at => {
                offset + 1 < row.len()
                    && row[offset] == separator.as_bytes()[at - 1]
                    && is_spacing(row[offset])
            }
        };
        (0..row.len()).find(|&offset| !fits(offset))
    }
}

/// The options, the help and the answer as text.
mod cli {
    use crate::input::{self, Error, Result};
    use crate::maze::Maze;
    use crate::text::Position;
    use crate::{Search, DEFAULT_SEARCH};
    use std::io::{self, Write};

    pub const NAME: &str = "find-path";
    pub const HELP: &str = "\
Usage: find-path [OPTIONS] < MAZE

Searches depth-first from the start to a goal: north, east, south, west.
Prints FOUND or NO PATH, then the maze with every visited cell as +.

Cells: S start, G goal (one or more), . open, # wall (X and * too).

            FOUND
  S..#      S++#
  .#..  ->  .#++
  ...#      ..+#
  #.G#      #.G#

Options:
  --stack             search with an explicit stack, not by recursion
  --unmark            show dead ends as x, so that + is the path alone
  --start ROW,COLUMN  start here, not at S; counted from 0
  --goal ROW,COLUMN   end here, not at G; counted from 0
  -h, --help          print this help
  -V, --version       print the version
";

    pub struct Options {
        pub search: Search,
        pub start: Option<Position>,
        pub goal: Option<Position>,
    }

    impl Options {
        pub fn parse(arguments: &[String]) -> Result<Options> {
            const SEARCHES: &str = "of --stack and --unmark";
            let (mut search, mut start, mut goal) = (None, None, None);
            let mut words = arguments.iter().map(String::as_str);
            while let Some(word) = words.next() {
                let (name, value) =
                    word.split_once('=').map_or((word, None), |(n, v)| (n, Some(v)));
                let mut position = || parse_position(name, value.or_else(|| words.next()));
                match (name, value) {
                    ("--stack", None) => choose(&mut search, Search::Stack, SEARCHES)?,
                    ("--unmark", None) => choose(&mut search, Search::Unmark, SEARCHES)?,
                    ("--start", _) => choose(&mut start, position()?, name)?,
                    ("--goal", _) => choose(&mut goal, position()?, name)?,
                    _ => return Err(input::unknown_argument(NAME, word)),
                }
            }
            Ok(Options { search: search.unwrap_or(DEFAULT_SEARCH), start, goal })
        }
    }

    fn choose<T: Copy + PartialEq>(choice: &mut Option<T>, value: T, what: &str) -> Result<()> {
        if *choice.get_or_insert(value) == value {
            return Ok(());
        }
        Err(Error::Usage(format!("give only one {}", what)))
    }

    fn parse_position(option: &str, value: Option<&str>) -> Result<Position> {
        let parse = || {
            let (row, column) = value?.split_once(',')?;
            Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
        };
        let fault = || format!("{0} takes ROW,COLUMN counted from 0, as in {0} 2,5", option);
        parse().ok_or_else(|| Error::Usage(fault()))
    }

    pub fn print_answer(out: &mut dyn Write, maze: &Maze, found: bool) -> io::Result<()> {
        writeln!(out, "{}", if found { "FOUND" } else { "NO PATH" })?;
        maze.text().iter().try_for_each(|piece| out.write_all(piece))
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
