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
//! loop takes over, which needs no stack: it writes in each cell the direction that it came by.
//!
//! Time is linear in the cells, and memory is a byte a cell. The explicit stack adds a number for
//! each cell that waits on it.

/// The search that runs when no option is given, as on a judge.
pub const DEFAULT_SEARCH: Search = Search::Recursive;

// The cells. Any printable ASCII characters will do.
pub const START: u8 = b'S';
pub const GOAL: u8 = b'G';
pub const OPEN: u8 = b'.';
pub const WALLS: [u8; 3] = [b'#', b'X', b'*'];
pub const MARKED: u8 = b'+';
pub const UNMARKED: u8 = b'x';
/// What lies past the end of a row. It is a line end so that the grid can be printed as it is.
const OUTSIDE: u8 = b'\n';

#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    Recursive,
    /// The same, but a cell that it backs out of is left as `UNMARKED`.
    Unmark,
    Stack,
}

/// Row and column, counted from 0.
pub type Place = (usize, usize);

pub struct Grid {
    /// The rows one after another, each followed by at least one `OUTSIDE`.
    cells: Vec<u8>,
    /// How far it is in `cells` from one row to the next.
    stride: usize,
}

impl Grid {
    /// A cell that is no wall is open. Rows may differ in length: past a row's end is outside.
    pub fn new(rows: &[impl AsRef<[u8]>], is_wall: impl Fn(u8) -> bool) -> Grid {
        let stride = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0) + 1;
        let mut cells = vec![OUTSIDE; rows.len() * stride];
        for (cells, row) in cells.chunks_mut(stride).zip(rows) {
            for (cell, &typed) in cells.iter_mut().zip(row.as_ref()) {
                *cell = if is_wall(typed) { WALLS[0] } else { OPEN };
            }
        }
        Grid { cells, stride }
    }

    /// The cell at a place, or `None` outside the maze.
    pub fn cell(&self, (row, column): Place) -> Option<u8> {
        self.cells.chunks(self.stride).nth(row)?.get(column).copied().filter(|&c| c != OUTSIDE)
    }

    /// Makes a place a goal, unless it is a wall. The first goal that the search reaches ends it.
    pub fn add_goal(&mut self, place: Place) {
        let at = self.index(place);
        if !WALLS.contains(&self.cells[at]) {
            self.cells[at] = GOAL;
        }
    }

    fn index(&self, (row, column): Place) -> usize {
        let is_inside = self.cell((row, column)).is_some();
        assert!(is_inside, "a place is outside the maze; give (row, column), counted from 0");
        row * self.stride + column
    }

    /// North, east, south and west of a cell. West of a row is the `OUTSIDE` that ends the row
    /// above. An index below 0 wraps round to a huge one, for which `get` gives `None`.
    fn around(&self, at: usize) -> [usize; 4] {
        [at.wrapping_sub(self.stride), at + 1, at + self.stride, at.wrapping_sub(1)]
    }

    fn is_open(&self, at: usize) -> bool {
        matches!(self.cells.get(at), Some(&OPEN) | Some(&GOAL))
    }
}

/// Says whether a goal can be reached from `start`, and marks each cell visited on the way.
/// From a wall it finds none, and changes nothing.
///
/// The marks stay in the grid, and a marked cell is not open. So a second search enters only what
/// the first did not: for a question of its own, give it a new grid.
pub fn solve(grid: &mut Grid, start: Place, search: Search) -> bool {
    let start = grid.index(start);
    if WALLS.contains(&grid.cells[start]) {
        return false;
    }
    let found = match search {
        Search::Recursive => find_path(grid, start, MARKED, 0),
        Search::Unmark => find_path(grid, start, UNMARKED, 0),
        Search::Stack => grid.is_open(start) && find_path_with_stack(grid, start),
    };
    grid.cells[start] = START;
    found
}

/// FIND-PATH. A cell that it backs out of becomes `dead_end`: still `MARKED`, unless it unmarks.
fn find_path(grid: &mut Grid, at: usize, dead_end: u8, depth: usize) -> bool {
    /// This many calls fit well inside a 1 MB stack, even in an unoptimised build.
    const MAX_DEPTH: usize = 2000;
    match grid.cells.get(at) {
        None | Some(&OUTSIDE) => return false,
        Some(&GOAL) => return true,
        Some(&cell) if cell != OPEN => return false,
        Some(_) if depth == MAX_DEPTH => return find_path_in_a_loop(grid, at, dead_end),
        Some(_) => grid.cells[at] = MARKED,
    }
    let [north, east, south, west] = grid.around(at);
    if find_path(grid, north, dead_end, depth + 1)
        || find_path(grid, east, dead_end, depth + 1)
        || find_path(grid, south, dead_end, depth + 1)
        || find_path(grid, west, dead_end, depth + 1)
    {
        return true;
    }
    grid.cells[at] = dead_end;
    false
}

/// The search with a stack of its own, from an open cell. The last neighbour pushed, west, is the
/// first to be visited. A cell is marked when it is popped, so each neighbour can push it once.
fn find_path_with_stack(grid: &mut Grid, start: usize) -> bool {
    let mut stack = vec![start as u32]; // Half the memory of a `usize`.
    while let Some(at) = stack.pop().map(|at| at as usize) {
        if grid.cells[at] == GOAL {
            return true;
        }
        grid.cells[at] = MARKED;
        for next in grid.around(at) {
            if grid.is_open(next) {
                stack.push(next as u32);
            }
        }
    }
    false
}

/// Searches from the open cell `start`, and leaves the cells just as the recursion would.
///
/// The *trail* is the cells whose calls would still be running. A visited cell never opens again.
/// So back in a cell, the first direction still open is the one that the recursion would try next.
fn find_path_in_a_loop(grid: &mut Grid, start: usize, dead_end: u8) -> bool {
    // The indexes around 0 are what a step north, east, south or west adds to any index.
    let steps = grid.around(0);
    let (cells, mut at) = (&mut grid.cells[..], start);
    // A cell on the trail holds the direction of the step into it, 0 for north to 3 for west.
    cells[start] = 0;
    'walk: loop {
        for (direction, &step) in steps.iter().enumerate() {
            let next = at.wrapping_add(step);
            match cells.get(next) {
                Some(&OPEN) => {
                    cells[next] = direction as u8;
                    at = next;
                    continue 'walk;
                }
                Some(&GOAL) => break 'walk,
                _ => {}
            }
        }
        // No direction is open, so back out.
        let direction = cells[at] as usize;
        cells[at] = dead_end;
        if at == start {
            return false;
        }
        at = at.wrapping_sub(steps[direction]);
    }
    // A goal was found, so the trail is the path.
    for cell in cells {
        let holds_a_direction = *cell < 4;
        *cell = if holds_a_direction { MARKED } else { *cell };
    }
    true
}

// ---- cut here: below is our own reader; for another judge, put your main in its place ----

fn main() {
    let shell = shell::Shell { name: cli::NAME, help: cli::HELP };
    let options = cli::options(&shell.arguments()).unwrap_or_else(|fault| shell.bad_usage(&fault));
    shell.finish(cli::answer(shell.read(options.file.as_deref()), options))
}

/// The help, the options, and the way from the input to the answer.
mod cli {
    use crate::input::Result;
    use crate::shell::{self, Pieces};
    use crate::{parse, solve, Grid, Place, Search, DEFAULT_SEARCH, OUTSIDE};
    use std::ffi::OsString;

    pub const NAME: &str = "find-path";
    pub const HELP: &str = "\
Usage: find-path [OPTIONS] [FILE]

Reads a maze from FILE or from standard input.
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

    #[derive(Default)]
    pub struct Options {
        search: Option<Search>,
        start: Option<Place>,
        goal: Option<Place>,
        pub file: Option<OsString>,
    }

    pub fn options(arguments: &[OsString]) -> Result<Options> {
        const SEARCHES: &str = "of --stack and --unmark";
        let (mut options, mut words) = (Options::default(), arguments.iter());
        while let Some(word) = words.next() {
            let text = word.to_str().unwrap_or_default();
            let (name, value) = text.split_once('=').map_or((text, None), |(n, v)| (n, Some(v)));
            let mut place = || {
                let fault = format!("{0} takes ROW,COLUMN counted from 0, as in {0} 2,5", name);
                value.or_else(|| words.next()?.to_str()).and_then(parse_place).ok_or(fault)
            };
            match (name, value) {
                ("--stack", None) => choose(&mut options.search, Search::Stack, SEARCHES)?,
                ("--unmark", None) => choose(&mut options.search, Search::Unmark, SEARCHES)?,
                ("--start", _) => choose(&mut options.start, place()?, name)?,
                ("--goal", _) => choose(&mut options.goal, place()?, name)?,
                _ => shell::take_file(&mut options.file, word)?,
            }
        }
        Ok(options)
    }

    fn choose<T: Copy + PartialEq>(choice: &mut Option<T>, value: T, what: &str) -> Result<()> {
        if *choice.get_or_insert(value) == value {
            return Ok(());
        }
        Err(format!("give only one {}", what))
    }

    fn parse_place(value: &str) -> Option<Place> {
        let (row, column) = value.split_once(',')?;
        Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
    }

    pub fn answer(bytes: Vec<u8>, options: Options) -> Result<Pieces> {
        let (mut grid, start) = parse::maze(bytes, [options.start, options.goal])?;
        let found = solve(&mut grid, start, options.search.unwrap_or(DEFAULT_SEARCH));
        let verdict = if found { "FOUND\n" } else { "NO PATH\n" };
        Ok(Box::new(vec![verdict.into(), as_lines(grid)].into_iter()))
    }

    /// The first `OUTSIDE` after a row is its line end, and any others go.
    fn as_lines(Grid { mut cells, stride }: Grid) -> Vec<u8> {
        if cells.chunks(stride).any(|row| row[stride - 2] == OUTSIDE) {
            cells.dedup_by(|a, b| (*a, *b) == (OUTSIDE, OUTSIDE));
        }
        cells
    }
}

/// Bytes to a grid with its goals, and the start.
mod parse {
    use crate::input::{Line, Result, Text};
    use crate::{alphabet, layout, spacing, Grid, Place, GOAL, OPEN, OUTSIDE, START};

    /// A `start` or a `goal` that is given takes the place of the maze's own.
    pub fn maze(bytes: Vec<u8>, [start, goal]: [Option<Place>; 2]) -> Result<(Grid, Place)> {
        let mut text = Text::new(bytes, alphabet::is_plain)?;
        let (size, lines) = layout::split(&text, alphabet::in_row)?;
        let own_start = alphabet::check(&text, lines)?;
        let (rows, pitch) = spacing::rows(&text, lines)?;
        let longest = rows.iter().map(|row| length(row, pitch)).max().unwrap_or(0);
        size.map_or(Ok(()), |size| size.check(rows.len(), longest))?;
        let subject = format!("a maze of {} x {}", rows.len(), longest);
        layout::check_limits(&subject, rows.len(), longest)?;

        let own_start = own_start.map(|at| {
            let row = rows.partition_point(|row| row.end <= at);
            (row, (at - rows[row].start) / pitch)
        });
        let start = start.or(own_start).ok_or_else(|| missing("start", START))?;
        let goals_become = if goal.is_some() { OPEN } else { GOAL };
        if !alphabet::replace_ends(&mut text.bytes, &rows, goals_become) && goal.is_none() {
            return Err(missing("goal", GOAL));
        }
        let mut grid = lay_out(text.bytes, &rows, pitch, longest + 1);
        check_end(&grid, "start", start, None)?;
        if let Some(goal) = goal {
            check_end(&grid, "goal", goal, Some(start))?;
            grid.add_goal(goal);
        }
        Ok((grid, start))
    }

    fn length(row: &Line, pitch: usize) -> usize {
        (row.range().len() - 1) / pitch + 1
    }

    /// Closes the rows up where they lie, and then spreads them out from the last to the first.
    fn lay_out(mut cells: Vec<u8>, rows: &[Line], pitch: usize, stride: usize) -> Grid {
        let mut end = 0;
        for row in rows {
            if pitch > 1 {
                row.range().step_by(pitch).zip(end..).for_each(|(at, to)| cells[to] = cells[at]);
            } else if row.start != end {
                cells.copy_within(row.range(), end);
            }
            end += length(row, pitch) + 1;
        }
        cells.reserve_exact((rows.len() * stride).saturating_sub(cells.len()));
        cells.resize(rows.len() * stride, OUTSIDE);
        for (number, row) in rows.iter().enumerate().rev() {
            let (to, length) = (number * stride, length(row, pitch));
            end -= length + 1;
            if end != to {
                cells.copy_within(end..end + length, to);
            }
            cells[to + length..to + stride].fill(OUTSIDE);
        }
        Grid { cells, stride }
    }

    fn missing(end: &str, cell: u8) -> String {
        let advice = format!("mark it with '{}', or give --{} ROW,COLUMN", cell as char, end);
        format!("the maze has no {}; {}", end, advice)
    }

    fn check_end(grid: &Grid, end: &str, place: Place, start: Option<Place>) -> Result<()> {
        let fault = match grid.cell(place) {
            Some(OPEN) if start == Some(place) => "on the start",
            Some(OPEN) => return Ok(()),
            Some(GOAL) => "on a goal",
            Some(_) => "on a wall",
            None => "outside the maze",
        };
        let advice = "give the ROW,COLUMN of an open cell, counted from 0";
        Err(format!("--{} {},{} is {}; {}", end, place.0, place.1, fault, advice))
    }
}

/// Indentation and separators, which must be the same in every row: else they may stand for cells.
mod spacing {
    use crate::alphabet::{self, is_spacing, CONVERT};
    use crate::input::{self, Line, Result, Text};
    use crate::OPEN;

    const SEPARATORS: [(&str, &str); 4] =
        [(", ", "a comma and a space"), (",", "a comma"), (" ", "a space"), ("\t", "a tab")];

    /// The rows without the blanks around them, and how many bytes apart their cells are.
    pub fn rows(text: &Text, lines: &[Line]) -> Result<(Vec<Line>, usize)> {
        let (mut rows, mut first_indent) = (Vec::with_capacity(lines.len()), None);
        for &line in lines {
            let mut typed = line.range().filter(|&at| line.is_plain || !is_blank(text.bytes[at]));
            if let Some(start) = typed.next() {
                let indent = Line { end: start, ..line };
                check_indent(text, *first_indent.get_or_insert(indent), indent)?;
                rows.push(Line { start, end: typed.next_back().unwrap_or(start) + 1, ..line });
            }
        }
        let pitch = check_separators(text, &rows)?;
        if !rows.iter().any(|row| text.bytes[row.range()].contains(&OPEN)) {
            // Unless the cells are separated, a line of spaces may be a row too.
            let has_cells = |line: &Line| line.range().any(|at| !is_blank(text.bytes[at]));
            refuse_spaces(text, lines.iter().filter(|line| pitch == 1 || has_cells(line)))?;
        }
        Ok((rows, pitch))
    }

    /// A maze with no open cell, such as `S #`, was probably drawn with spaces for them.
    fn refuse_spaces<'a>(text: &Text, lines: impl Iterator<Item = &'a Line>) -> Result<()> {
        let is_space = |&at: &usize| text.bytes[at] == b' ' && is_spacing(b' ');
        let follows_a_comma = |at: usize| text.bytes[..at].ends_with(b",");
        let rows = lines.filter(|line| !line.is_plain);
        let mut spaces = rows.flat_map(|row| row.range()).filter(is_space);
        spaces.find(|&at| !follows_a_comma(at)).map_or(Ok(()), |at| {
            let fault = format!("a space in a maze with no '{}'", OPEN as char);
            let advice =
                format!("write an open cell as '{}', and delete other spaces", OPEN as char);
            text.error(at, &format!("{}; {}; {}", fault, advice, CONVERT))
        })
    }

    fn is_blank(byte: u8) -> bool {
        is_spacing(byte) && byte != b','
    }

    fn check_indent(text: &Text, first: Line, indent: Line) -> Result<()> {
        let pairs = first.range().zip(indent.range());
        let shared = pairs.take_while(|&(a, b)| text.bytes[a] == text.bytes[b]).count();
        let (at, other) = match (first.start + shared, indent.start + shared) {
            (other, at) if at < indent.end => (at, other),
            (at, other) if at < first.end => (at, other),
            _ => return Ok(()),
        };
        let advice = format!("indent all rows alike, and write an open cell as '{}'", OPEN as char);
        text.error(at, &format!("white space, unlike {}; {}", text.place(other), advice))
    }

    /// The first row of more than one byte shows the separator. Returns the pitch of the cells.
    fn check_separators(text: &Text, rows: &[Line]) -> Result<usize> {
        let shown = rows.iter().find(|row| row.range().len() > 1).and_then(|&row| {
            let fits = |(separator, _): &&(&str, &str)| misfit(text, row, separator).is_none();
            Some((row.start + 1, SEPARATORS.iter().find(fits)?))
        });
        let (first, &(separator, name)) = match shown {
            Some(shown) => shown,
            None => {
                let spacing = input::unchecked(rows).find(|&at| is_spacing(text.bytes[at]));
                return spacing.map_or(Ok(1), |at| Err(alphabet::not_a_cell(text, at)));
            }
        };
        if let Some(at) = rows.iter().find_map(|&row| misfit(text, row, separator)) {
            let fault = format!("{} has {} between cells", text.place(first), name);
            return text.error(at, &format!("{}, but this differs; space every row alike", fault));
        }
        Ok(1 + separator.len())
    }

    /// The first offset at which `row` is not cell, separator, cell, ..., cell.
    fn misfit(text: &Text, row: Line, separator: &str) -> Option<usize> {
        let pattern = Some(None).into_iter().chain(separator.bytes().map(Some)).cycle();
        let fits = |&(at, wanted): &(usize, Option<u8>)| {
            let spacing = Some(text.bytes[at]).filter(|&byte| is_spacing(byte));
            spacing == wanted && (spacing.is_none() || at + 1 < row.end)
        };
        row.range().zip(pattern).find(|pair| !fits(pair)).map(|(at, _)| at)
    }
}

/// Which bytes are cells.
mod alphabet {
    use crate::input::{self, Line, Result, Text};
    use crate::{GOAL, OPEN, START, WALLS};

    pub const CONVERT: &str = "for other forms, see scripts/convert.py in the project's source";

    pub fn is_plain(byte: u8) -> bool {
        WALLS.iter().fold(byte == OPEN, |plain, &wall| plain | (byte == wall))
    }

    /// The cell that a byte stands for. The start and the goal may be in either case.
    fn as_cell(byte: u8) -> Option<u8> {
        if is_plain(byte) || byte == START || byte == GOAL {
            return Some(byte);
        }
        [START, GOAL].iter().copied().find(|end| end.eq_ignore_ascii_case(&byte))
    }

    pub fn is_spacing(byte: u8) -> bool {
        matches!(byte, b' ' | b'\t' | b',') && as_cell(byte).is_none()
    }

    pub fn in_row(byte: u8) -> bool {
        as_cell(byte).is_some() || is_spacing(byte)
    }

    /// Refuses stray characters and a second start. Returns the offset of the start.
    pub fn check(text: &Text, lines: &[Line]) -> Result<Option<usize>> {
        let mut start = None;
        for at in input::unchecked(lines) {
            match (as_cell(text.bytes[at]), start) {
                (None, _) if !is_spacing(text.bytes[at]) => return Err(not_a_cell(text, at)),
                (Some(START), None) => start = Some(at),
                (Some(START), Some(first)) => {
                    let fault = format!("a second start; the first is on {}", text.place(first));
                    let advice = format!("give one maze with one '{}'", START as char);
                    return text.error(at, &format!("{}; {}", fault, advice));
                }
                _ => {}
            }
        }
        Ok(start)
    }

    /// Opens the start, and writes `goal` over each goal. Says whether there was one.
    pub fn replace_ends(bytes: &mut [u8], rows: &[Line], goal: u8) -> bool {
        let mut has_goal = false;
        for at in input::unchecked(rows) {
            if let Some(end @ (START | GOAL)) = as_cell(bytes[at]) {
                has_goal |= end == GOAL;
                bytes[at] = if end == GOAL { goal } else { OPEN };
            }
        }
        has_goal
    }

    pub fn not_a_cell(text: &Text, at: usize) -> String {
        let mut cells = vec![(START, "start"), (GOAL, "goal"), (OPEN, "open")];
        cells.extend(WALLS.iter().map(|&wall| (wall, "wall")));
        format!("{}; {}", text.not_a_cell(at, &cells), CONVERT)
    }
}

// The rest of this file knows no maze, and is the same in all three solvers.

/// The arguments, the standard streams and the exit status.
mod shell {
    use crate::input::{Result, MAX_BYTES};
    use std::ffi::{OsStr, OsString};
    use std::io::{self, BufWriter, ErrorKind, Read, Write};
    use std::{env, fs::File, iter, process};

    /// Text in pieces, so that a large one is never copied, and small ones are made one at a time.
    pub type Pieces = Box<dyn Iterator<Item = Vec<u8>>>;

    pub struct Shell {
        pub name: &'static str,
        pub help: &'static str,
    }

    impl Shell {
        /// The program's own arguments. `--help` and `--version` are answered here.
        pub fn arguments(&self) -> Vec<OsString> {
            let words: Vec<_> = env::args_os().skip(1).collect();
            let asked = |short, long| words.iter().any(|word| word == short || word == long);
            if asked("-h", "--help") {
                self.print(iter::once(self.help.into()));
            } else if asked("-V", "--version") {
                let version = option_env!("CARGO_PKG_VERSION").unwrap_or("(built without Cargo)");
                self.print(iter::once(format!("{} {}\n", self.name, version).into()));
            }
            words
        }

        /// All of the file, or of standard input; or enough to show that it is past the limit.
        pub fn read(&self, file: Option<&OsStr>) -> Vec<u8> {
            let (name, bytes) = match file.filter(|&file| file != "-") {
                Some(file) => (file.to_string_lossy(), File::open(file).and_then(read_up_to_limit)),
                None => ("the input".into(), read_up_to_limit(io::stdin())),
            };
            bytes.unwrap_or_else(|error| self.fail(1, &format!("cannot read {}: {}", name, error)))
        }

        pub fn finish(&self, answer: Result<Pieces>) -> ! {
            self.print(answer.unwrap_or_else(|fault| self.fail(1, &fault)))
        }

        pub fn bad_usage(&self, fault: &str) -> ! {
            self.fail(2, &format!("{}; see {} --help", fault, self.name))
        }

        fn print(&self, mut text: impl Iterator<Item = Vec<u8>>) -> ! {
            let mut out = BufWriter::with_capacity(64 << 10, io::stdout());
            match text.try_for_each(|piece| out.write_all(&piece)).and_then(|()| out.flush()) {
                Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                    self.fail(1, &format!("cannot write the answer: {}", error))
                }
                _ => process::exit(0),
            }
        }

        /// Writes one line, whatever it quotes, in one piece that no other message can split.
        fn fail(&self, status: i32, message: &str) -> ! {
            let escape = |c: char| match c {
                ' '..='~' => c.to_string(),
                _ => c.escape_debug().to_string(),
            };
            let line: String = message.chars().map(escape).collect();
            let _ = io::stderr().write_all(format!("{}: {}\n", self.name, line).as_bytes());
            process::exit(status)
        }
    }

    /// A word that is none of the program's options names its one file.
    pub fn take_file(file: &mut Option<OsString>, word: &OsStr) -> Result<()> {
        let shown = word.to_string_lossy();
        if shown.starts_with('-') && shown != "-" {
            return Err(format!("unknown option '{}'", shown));
        }
        match file.replace(word.into()) {
            Some(_) => Err(format!("'{}' is a second FILE; give only one", shown)),
            None => Ok(()),
        }
    }

    /// `read_to_end` doubles a full buffer, which counts under `ulimit -v`. So it never gets one.
    fn read_up_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
        let (mut source, mut bytes) = (source.take(MAX_BYTES as u64 + 1), Vec::new());
        loop {
            let piece = (bytes.len().next_power_of_two() / 16).max(64 << 10);
            bytes.reserve_exact(piece + 64);
            if source.by_ref().take(piece as u64).read_to_end(&mut bytes)? < piece {
                bytes.shrink_to_fit();
                return Ok(bytes);
            }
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
        pub line: usize,
        pub rows: usize,
        pub columns: Option<usize>,
    }

    /// The size line, which may have a title above it, and the lines below it; or else all lines.
    /// A line made only of `in_row` bytes is always a row.
    pub fn split(text: &Text, in_row: fn(u8) -> bool) -> Result<(Option<Size>, &[Line])> {
        let lines = text.lines.iter().map(|line| &text.bytes[line.range()]).zip(1..);
        let is_blank = |line: &[u8]| span(line, |byte| byte.is_ascii_whitespace()) == line.len();
        let mut typed = lines.filter(|(line, _)| !is_blank(line)).take(2).peekable();
        typed.peek().ok_or("the input is empty; give a maze as FILE or on standard input")?;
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
            lines.shrink_to_fit();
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
