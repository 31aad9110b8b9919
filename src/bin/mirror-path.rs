//! TopCoder's MirrorPath. A laser enters a maze by one of its two openings, turns at each mirror,
//! and leaves by the other. Prints the maze with the beam as `|` and `-`, and `+` where it crosses.
//!
//! ```text
//!     ######      ######
//!     ##/.`#      ##/-`#
//!     ##.#.#      ##|#|#
//!     ..../#      --+-/#
//!     ##.###      ##|###
//! ```
//!
//! The beam goes straight, drawing, until it meets a mirror. There it turns, and so on.
//! Time is linear in the cells, and memory is a byte a cell.

// The cells. Any ASCII characters will do.
pub const WALL: u8 = b'#';
pub const OPEN: u8 = b'.';
pub const SLASH: u8 = b'/';
pub const BACKSLASHES: [u8; 2] = [b'`', b'\\'];
pub const VERTICAL: u8 = b'|';
pub const HORIZONTAL: u8 = b'-';
pub const CROSSING: u8 = b'+';
const OUTSIDE: u8 = b'\n';

/// Row and column, counted from 0.
pub type Place = (usize, usize);
/// What a step adds to the row and to the column: (-1, 0) is up, and (0, 1) is right.
pub type Heading = (isize, isize);

pub struct Grid {
    /// The rows, each followed by `OUTSIDE`. So a beam that leaves to the left or right meets that.
    cells: Vec<u8>,
    columns: usize,
}

impl Grid {
    /// The rows must be equally long. A cell that is neither a wall nor a mirror is open.
    pub fn new(rows: &[impl AsRef<[u8]>], is_wall: impl Fn(u8) -> bool) -> Grid {
        let (mut cells, columns) = (Vec::new(), rows[0].as_ref().len());
        for row in rows {
            let advice = "pass only the maze's rows, without their line ends";
            assert_eq!(row.as_ref().len(), columns, "the rows differ in length; {}", advice);
            cells.extend(row.as_ref().iter().map(|&cell| match cell {
                _ if is_wall(cell) => WALL,
                _ if cell == SLASH || BACKSLASHES.contains(&cell) => cell,
                _ => OPEN,
            }));
            cells.push(OUTSIDE);
        }
        Grid { cells, columns }
    }

    pub fn cell(&self, place: Place) -> u8 {
        self.cells[self.index(place)]
    }

    /// The way in from a place on the boundary. It is diagonal in a corner, and (0, 0) inside.
    pub fn inwards(&self, (row, column): Place) -> Heading {
        let away = |at, count| match (at == 0, at + 1 == count) {
            (true, false) => 1,
            (false, true) => -1,
            _ => 0,
        };
        (away(row, self.cells.len() / (self.columns + 1)), away(column, self.columns))
    }

    fn index(&self, (row, column): Place) -> usize {
        let rows = self.cells.len() / (self.columns + 1);
        let is_inside = row < rows && column < self.columns;
        assert!(is_inside, "a place is outside the grid; give (row, column), counted from 0");
        row * (self.columns + 1) + column
    }
}

/// Shines a beam into the cell `start`, and draws it. Returns where it ended: on a wall, or on the
/// last cell before it left the grid. `None` if it goes round for ever.
///
/// A beam's way can be followed backwards too, so two ways never merge. A beam from outside thus
/// cannot loop. One that starts inside can, but only by coming back to its first turn.
#[inline(never)] // The compiler makes a faster loop in a function of its own.
pub fn trace(grid: &mut Grid, start: Place, mut heading: Heading) -> Option<Place> {
    assert!(heading.0.abs() + heading.1.abs() == 1, "a heading is up, down, left or right");
    let (start, stride) = (grid.index(start), grid.columns + 1);
    let cells = &mut grid.cells[..];
    // What a step adds to a cell's index. With `wrapping_add`, a negative one subtracts, and an
    // index below 0 becomes a huge one, for which `get` gives `None`.
    let step = |(down, right): Heading| (down * stride as isize + right) as usize;
    let pen_for = |(down, _): Heading| if down == 0 { &ALONG_ROW } else { &ALONG_COLUMN };

    let (mut at, mut first_turn) = (start, None);
    let end = loop {
        at = draw_straight(cells, at, step(heading), pen_for(heading));
        let mirror = match cells.get(at) {
            None | Some(&OUTSIDE) => break at.wrapping_sub(step(heading)),
            Some(&WALL) => break at,
            Some(&mirror) => mirror,
        };
        let turn = (at, step(heading));
        if first_turn == Some(turn) {
            return None;
        }
        first_turn.get_or_insert(turn);

        // A `/` swaps right with up, and left with down.
        // A `\` swaps right with down, and left with up.
        let (down, right) = heading;
        heading = if mirror == SLASH { (-right, -down) } else { (right, down) };
        at = at.wrapping_add(step(heading));
    };
    Some((end / stride, end % stride))
}

/// Draws up to the next mirror or wall, or to the edge of the grid, and returns where that is.
fn draw_straight(cells: &mut [u8], mut at: usize, step: usize, pen: &Pen) -> usize {
    while let Some(cell) = cells.get_mut(at) {
        match pen[*cell as usize] {
            0 => break,
            drawn => *cell = drawn,
        }
        at = at.wrapping_add(step);
    }
    at
}

/// A table of what each character becomes under the beam, or 0 if the beam cannot go straight
/// through it. Looking that up is faster than asking with `if`.
type Pen = [u8; 256];
const ALONG_ROW: Pen = make_pen(HORIZONTAL, VERTICAL);
const ALONG_COLUMN: Pen = make_pen(VERTICAL, HORIZONTAL);

const fn make_pen(stroke: u8, other_stroke: u8) -> Pen {
    let mut pen = [0; 256];
    pen[OPEN as usize] = stroke;
    pen[stroke as usize] = stroke;
    pen[other_stroke as usize] = CROSSING;
    pen[CROSSING as usize] = CROSSING;
    pen
}

// ---- cut here: below is our own reader; for another judge, put your main in its place ----

fn main() {
    let shell = shell::Shell { name: "mirror-path", help: cli::HELP };
    let mut file = None;
    for word in shell.arguments() {
        shell::take_file(&mut file, &word).unwrap_or_else(|fault| shell.bad_usage(&fault));
    }
    shell.finish(cli::answer(shell.read(file.as_deref())))
}

/// The help, and the way from the input to the answer.
mod cli {
    use crate::forms::Form;
    use crate::input::Result;
    use crate::shell::Pieces;
    use crate::{parse, trace, Grid, OUTSIDE, WALL};
    use std::iter;

    pub const HELP: &str = r##"Usage: mirror-path [FILE]

Reads a maze from FILE or from standard input.
Draws a laser's way from one opening in the boundary to the other:
| and - for the beam, + where it crosses itself.

Cells: # wall, . open, / and ` mirrors (\ is the same mirror as `).

  ######      ######
  ##/.`#      ##/-`#
  ##.#.#  ->  ##|#|#
  ..../#      --+-/#
  ##.###      ##|###

The forms { "#.#", "#.#", "#.#" } and 3 #.# #.# #.# are answered in kind.

Options:
  -h, --help     print this help
  -V, --version  print the version
"##;

    pub fn answer(bytes: Vec<u8>) -> Result<Pieces> {
        let (mut grid, source) = parse::maze(bytes)?;
        let entry = parse::entry(&grid, &source)?;
        let heading = grid.inwards(entry);
        match trace(&mut grid, entry, heading) {
            Some(end) if grid.cell(end) == WALL => Err(format!(
                "{}: the beam from {} ends on this wall; \
                 the mirrors must lead it to the other opening",
                source.place(end),
                source.place(entry)
            )),
            _ => Ok(in_kind(grid, source.form)),
        }
    }

    /// A list is made a piece at a time, since it can be larger than the maze.
    fn in_kind(Grid { mut cells, columns }: Grid, form: Form) -> Pieces {
        let rows = cells.len() / (columns + 1);
        let (before, between, after) = match form {
            Form::Plain => return Box::new(iter::once(cells)),
            Form::Counted => (format!("{} ", rows), " ", "\n"),
            Form::Braces => ("{\"".into(), "\", \"", "\" }\n"),
        };
        const PIECE: usize = 8 << 10;
        cells.pop(); // Each `OUTSIDE` that is left stands between two rows.
        let pieces = (0..cells.len()).step_by(PIECE).map(move |start| {
            let piece = &cells[start..cells.len().min(start + PIECE)];
            piece.split(|&cell| cell == OUTSIDE).collect::<Vec<_>>().join(between.as_bytes())
        });
        Box::new(iter::once(before.into()).chain(pieces).chain(iter::once(after.into())))
    }
}

/// Bytes to a grid that meets the statement's constraints.
mod parse {
    use crate::forms::{self, Form};
    use crate::input::{Line, Result, Text};
    use crate::{alphabet, layout, Grid, Place, OPEN, OUTSIDE, WALL};
    use std::mem;

    /// How the maze was written, and where.
    pub struct Source {
        pub form: Form,
        text: Text,
        rows: Vec<Line>,
    }

    impl Source {
        pub fn place(&self, (row, column): Place) -> String {
            self.text.place(self.rows[row].start + column)
        }
    }

    pub fn maze(bytes: Vec<u8>) -> Result<(Grid, Source)> {
        let mut text = Text::new(bytes, alphabet::is_cell)?;
        let (size, lines) = layout::split(&text, alphabet::in_row)?;
        let (form, rows) = forms::rows(&text, lines)?;
        let (height, columns) = (rows.len(), rows.first().map_or(0, |row| row.range().len()));
        if let Some(row) = rows.iter().find(|row| row.range().len() != columns) {
            let lengths = format!("length {}, but the first has {}", row.range().len(), columns);
            let fault = format!("this row has {}; all rows must be equally long", lengths);
            return text.error(row.end.min(row.start + columns), &fault);
        }
        size.map_or(Ok(()), |size| size.check(height, columns))?;
        let subject = format!("a maze of {} x {}", height, columns);
        layout::check_limits(&subject, height, columns)?;
        if height.min(columns) < 3 {
            return Err(format!("{} is too small; it needs 3 x 3 or more", subject));
        }
        let grid = lay_out(mem::take(&mut text.bytes), &rows, columns);
        Ok((grid, Source { form, text, rows }))
    }

    /// Closes the rows up where they lie. None moves right, since a byte or more parts any two.
    fn lay_out(mut cells: Vec<u8>, rows: &[Line], columns: usize) -> Grid {
        cells.reserve_exact(1);
        cells.push(OUTSIDE);
        for (row, to) in rows.iter().zip((0..).step_by(columns + 1)) {
            if row.start != to {
                cells.copy_within(row.range(), to);
            }
            cells[to + columns] = OUTSIDE;
        }
        cells.truncate(rows.len() * (columns + 1));
        Grid { cells, columns }
    }

    /// Checks the boundary, and returns the first of its two openings.
    pub fn entry(grid: &Grid, source: &Source) -> Result<Place> {
        let (bottom, last, mut openings) = (source.rows.len() - 1, grid.columns - 1, Vec::new());
        for row in 0..=bottom {
            for column in (0..=last).step_by(if row == 0 || row == bottom { 1 } else { last }) {
                let fault = match grid.cell((row, column)) {
                    WALL => continue,
                    OPEN if (row % bottom, column % last) == (0, 0) => {
                        "an open corner; all four must be walls"
                    }
                    OPEN if openings.len() < 2 => {
                        openings.push((row, column));
                        continue;
                    }
                    OPEN => "a third opening; the boundary must have exactly two",
                    _ => "a mirror on the boundary, which holds only walls and two openings",
                };
                return Err(format!("{}: {}", source.place((row, column)), fault));
            }
        }
        let rule = format!("the boundary must have exactly two '{}'", OPEN as char);
        match openings[..] {
            [] => Err(format!("the maze has no opening; {}", rule)),
            [only] => Err(format!("{}: the only opening; {}", source.place(only), rule)),
            _ => Ok(openings[0]),
        }
    }
}

/// Lines to rows of cells: plain ones, or a `String[]` in either of two forms with no escapes.
mod forms {
    use crate::alphabet::{self, is_blank, is_cell};
    use crate::input::{span, Line, Result, Text};
    use crate::layout;

    #[derive(Clone, Copy)]
    pub enum Form {
        /// One row a line.
        Plain,
        /// `3 #.# #.# #.#`, as online-judge-tools writes it.
        Counted,
        /// `{ "#.#", "#.#", "#.#" }`, as TopCoder does.
        Braces,
    }

    pub fn rows(text: &Text, lines: &[Line]) -> Result<(Form, Vec<Line>)> {
        let lines = lines.iter().filter_map(|&line| trim(text, line));
        let Line { start, end, .. } = match lines.clone().next() {
            Some(line) => line,
            None => return Ok((Form::Plain, Vec::new())),
        };
        let from =
            |at: usize| lines.clone().map(move |line| Line { start: line.start.max(at), ..line });
        let first = &text.bytes[start..end];
        let digits = span(first, |byte| byte.is_ascii_digit() && !is_cell(byte));
        // The statement numbers its examples: `1. { ...`
        let label = if digits > 0 && first[digits..].starts_with(b". ") { digits + 2 } else { 0 };
        if first[label..].starts_with(b"{") && !is_cell(b'{') {
            let brace_at = start + label;
            return Ok((Form::Braces, in_braces(text, from(brace_at + 1), brace_at)?));
        }
        match (String::from_utf8_lossy(&first[..digits]).parse(), first.get(digits)) {
            (Ok(count), Some(&byte)) if is_blank(byte) => {
                Ok((Form::Counted, counted(text, from(start + digits), count, start)?))
            }
            _ => {
                let rows: Vec<_> = lines.collect();
                alphabet::check(text, &rows).map(|()| (Form::Plain, rows))
            }
        }
    }

    fn counted(
        text: &Text,
        lines: impl Iterator<Item = Line>,
        count: usize,
        count_at: usize,
    ) -> Result<Vec<Line>> {
        let mut rows = Vec::new();
        for mut line in lines {
            while let Some(rest) = trim(text, line) {
                line.start = rest.start + span(&text.bytes[rest.range()], |byte| !is_blank(byte));
                add(text, &mut rows, Line { end: line.start, ..rest })?;
            }
        }
        if rows.len() != count {
            let fault = format!("the count is {}, but the rows number {}", count, rows.len());
            return text.error(count_at, &format!("{}; mend the rows or the count", fault));
        }
        Ok(rows)
    }

    fn in_braces(
        text: &Text,
        lines: impl Iterator<Item = Line>,
        brace_at: usize,
    ) -> Result<Vec<Line>> {
        let (mut rows, mut last) = (Vec::new(), b'{');
        for mut line in lines {
            while let Some(rest) = trim(text, line) {
                let (mark, refuse) =
                    (text.bytes[rest.start], |cause| text.error(rest.start, cause));
                line.start = rest.start + 1;
                match (last, mark) {
                    (b'}', _) => return refuse("text after the closing '}'; give one maze alone"),
                    (_, b'}') | (b'"', b',') => {}
                    (b'"', _) => return refuse("expected ',' or '}' after a row"),
                    (_, b'"') => {
                        let end = line.start + span(&text.bytes[line.range()], |b| b != b'"');
                        if end == line.end {
                            return refuse("this quote must be closed on its line");
                        }
                        add(text, &mut rows, Line { end, ..line })?;
                        line.start = end + 1;
                    }
                    _ => return refuse("expected a row in double quotes, such as \"#.#\""),
                }
                last = mark;
            }
        }
        match last {
            b'}' => Ok(rows),
            _ => text.error(brace_at, "this '{' is never closed; check for missing rows"),
        }
    }

    /// One line can hold any number of rows, so their limit is checked as they come.
    fn add(text: &Text, rows: &mut Vec<Line>, row: Line) -> Result<()> {
        alphabet::check(text, &[row])?;
        rows.push(row);
        layout::check_limits("the number of rows", rows.len(), 1)
    }

    /// The line without the blanks around it, if anything is left.
    fn trim(text: &Text, line: Line) -> Option<Line> {
        let mut typed = line.range().filter(|&at| line.is_plain || !is_blank(text.bytes[at]));
        let start = typed.next()?;
        Some(Line { start, end: typed.next_back().unwrap_or(start) + 1, ..line })
    }
}

/// Which bytes are cells.
mod alphabet {
    use crate::input::{self, Line, Result, Text};
    use crate::{BACKSLASHES, OPEN, SLASH, WALL};

    const CELLS: [(u8, &str); 5] = [
        (WALL, "wall"),
        (OPEN, "open"),
        (SLASH, "mirror"),
        (BACKSLASHES[0], "mirror"),
        (BACKSLASHES[1], "mirror"),
    ];

    pub fn is_cell(byte: u8) -> bool {
        CELLS.iter().fold(false, |found, &(cell, _)| found | (byte == cell))
    }

    pub fn is_blank(byte: u8) -> bool {
        (byte == b' ' || byte == b'\t') && !is_cell(byte)
    }

    pub fn in_row(byte: u8) -> bool {
        is_cell(byte) || is_blank(byte)
    }

    pub fn check(text: &Text, rows: &[Line]) -> Result<()> {
        let stray = input::unchecked(rows).find(|&at| !is_cell(text.bytes[at]));
        stray.map_or(Ok(()), |at| Err(text.not_a_cell(at, &CELLS)))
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
