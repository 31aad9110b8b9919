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
//! The maze is one run of bytes, drawn on in place, and its line ends lie outside it on both sides.
//! Time is linear in the cells, and memory is a byte a cell.

// The cells. Any ASCII characters will do.
const WALL: u8 = b'#';
const OPEN: u8 = b'.';
const SLASH: u8 = b'/';
const BACKSLASHES: [u8; 2] = [b'`', b'\\'];
const VERTICAL: u8 = b'|';
const HORIZONTAL: u8 = b'-';
const CROSSING: u8 = b'+';

/// Ends each row.
const OUTSIDE: u8 = b'\n';

fn main() {
    input::run(cli::NAME, cli::HELP, |arguments, out| {
        if let Some(word) = arguments.first() {
            return Err(input::unknown_argument(cli::NAME, word));
        }
        let (mut maze, source) = text::read_maze()?;
        let entry = rules::find_entry(&maze, &source)?;
        trace(&mut maze.cells, entry).map_err(|wall| rules::blocked(&source, entry, wall))?;
        cli::print_answer(out, &maze, source.form).map_err(input::Error::Output)
    });
}

/// Rows of cells, each followed by `OUTSIDE`.
pub struct Maze {
    cells: Vec<u8>,
    rows: usize,
    columns: usize,
}

/// A beam about to enter the cell `at`.
#[derive(Clone, Copy)]
pub struct Beam {
    at: usize,
    /// What a step adds to `at`.
    step: isize,
    /// What it would add after a `\` mirror, which swaps down with right and up with left.
    turned: isize,
}

/// The wall that stopped a beam.
pub struct Blocked(usize);

/// Follows the beam until it leaves the maze, drawing as it goes.
///
/// Reflection is reversible, so a beam that came in from outside cannot loop,
/// and it crosses an open cell at most once on each axis.
fn trace(cells: &mut [u8], mut beam: Beam) -> Result<(), Blocked> {
    loop {
        if beam.step.abs() == 1 {
            draw_open_stretch(cells, &mut beam);
            draw_straight(cells, &mut beam, &ALONG_ROW);
        } else {
            draw_straight(cells, &mut beam, &ALONG_COLUMN);
        }
        let mirror = match cells.get(beam.at) {
            None | Some(&OUTSIDE) => return Ok(()),
            Some(&WALL) => return Err(Blocked(beam.at)),
            Some(&mirror) => mirror,
        };
        let sign = if mirror == SLASH { -1 } else { 1 };
        let (step, turned) = (sign * beam.turned, sign * beam.step);
        beam = Beam { at: beam.at.wrapping_add(step as usize), step, turned };
    }
}

/// Draws up to the next mirror or wall, or to the edge of the maze.
fn draw_straight(cells: &mut [u8], beam: &mut Beam, pen: &Pen) {
    while let Some(cell) = cells.get_mut(beam.at) {
        match pen[*cell as usize] {
            0 => break,
            drawn => *cell = drawn,
        }
        beam.at = beam.at.wrapping_add(beam.step as usize);
    }
}

/// A head start for `draw_straight` along a row: draws 32 cells at a time while all are open.
fn draw_open_stretch(cells: &mut [u8], beam: &mut Beam) {
    const RUN: usize = 32;
    let behind = if beam.step > 0 { 0 } else { RUN - 1 };
    while let Some(run) =
        cells.get_mut(beam.at.wrapping_sub(behind)..).and_then(|on| on.get_mut(..RUN))
    {
        if *run != [OPEN; RUN] {
            break;
        }
        run.fill(HORIZONTAL);
        beam.at = beam.at.wrapping_add((beam.step * RUN as isize) as usize);
    }
}

/// What each cell becomes under the beam, or 0 if the beam cannot go straight through it.
/// Crossings come at random, so a table is faster here than a branch.
type Pen = [u8; 256];
const ALONG_ROW: Pen = pen(HORIZONTAL, VERTICAL);
const ALONG_COLUMN: Pen = pen(VERTICAL, HORIZONTAL);

const fn pen(stroke: u8, other_stroke: u8) -> Pen {
    let mut pen = [0; 256];
    pen[other_stroke as usize] = CROSSING;
    pen[OPEN as usize] = stroke;
    pen
}

/// The statement's constraints on the boundary and the beam.
mod rules {
    use crate::input::{Error, Result};
    use crate::text::Source;
    use crate::{Beam, Blocked, Maze, OPEN, WALL};

    /// Checks the boundary, and aims a beam into the first of its two openings.
    pub fn find_entry(maze: &Maze, source: &Source) -> Result<Beam> {
        let (bottom, last, stride) = (maze.rows - 1, maze.columns - 1, maze.columns as isize + 1);
        let mut openings = Vec::new();
        for row in 0..=bottom {
            let down = (row == 0) as isize - (row == bottom) as isize;
            for column in (0..=last).step_by(if down == 0 { last } else { 1 }) {
                let right = (column == 0) as isize - (column == last) as isize;
                let at = row * (maze.columns + 1) + column;
                let fault = match maze.cells[at] {
                    WALL => continue,
                    OPEN if down != 0 && right != 0 => "an open corner; all four must be walls",
                    OPEN if openings.len() == 2 => {
                        "a third opening; the boundary must have exactly two"
                    }
                    OPEN => {
                        let (step, turned) = (down * stride + right, right * stride + down);
                        openings.push(Beam { at, step, turned });
                        continue;
                    }
                    _ => "a mirror on the boundary, which holds only walls and two openings",
                };
                return Err(source.place(at).error(fault));
            }
        }
        let rule = format!("the boundary must have exactly two '{}'", OPEN as char);
        match openings[..] {
            [] => Err(Error::Input(format!("the maze has no opening; {}", rule))),
            [only] => Err(source.place(only.at).error(format!("the only opening; {}", rule))),
            _ => Ok(openings[0]),
        }
    }

    pub fn blocked(source: &Source, entry: Beam, Blocked(wall): Blocked) -> Error {
        let entry = source.place(entry.at);
        source.place(wall).error(format!(
            "the beam from line {}, column {} ends on this wall; \
             the mirrors must lead it to the other opening",
            entry.line, entry.column
        ))
    }
}

/// Text to a rectangle of cells.
mod text {
    use crate::input::{self, Error, Line, Place, Result};
    use crate::topcoder::Form;
    use crate::{Maze, BACKSLASHES, CROSSING, HORIZONTAL, OPEN, OUTSIDE, SLASH, VERTICAL, WALL};
    use std::ops::Range;

    const CELLS: [(u8, &str); 5] = [
        (WALL, "wall"),
        (OPEN, "open"),
        (SLASH, "mirror"),
        (BACKSLASHES[0], "mirror"),
        (BACKSLASHES[1], "mirror"),
    ];

    /// How the maze was written, and where each row begins.
    pub struct Source {
        pub form: Form,
        rows: Vec<Place>,
        columns: usize,
    }

    impl Source {
        pub fn place(&self, at: usize) -> Place {
            let Place { line, column } = self.rows[at / (self.columns + 1)];
            Place { line, column: column + at % (self.columns + 1) }
        }

        fn add_row(&mut self, line: &Line, span: Range<usize>, cells: &mut Vec<u8>) -> Result<()> {
            let row = &line.text[span.clone()];
            let known = line.plain.saturating_sub(span.start);
            let column = known + input::span(&row[known..], is_cell);
            if column < row.len() {
                let drawn = [VERTICAL, HORIZONTAL, CROSSING].contains(&row[column]);
                let hint = drawn.then(|| "this maze looks solved already");
                return Err(line.not_a_cell(span.start + column, &CELLS, hint));
            }
            if self.rows.is_empty() {
                self.columns = row.len();
            } else if row.len() != self.columns {
                return Err(line.place(span.start + row.len().min(self.columns)).error(format!(
                    "this row has length {}, but the first has {}; all rows must be equally long",
                    row.len(),
                    self.columns
                )));
            }
            self.rows.push(line.place(span.start));
            cells.extend_from_slice(row);
            cells.push(OUTSIDE);
            input::check_limits(self.rows.len(), self.columns)
        }
    }

    pub fn read_maze() -> Result<(Maze, Source)> {
        let (mut cells, mut form) = (Vec::new(), None);
        let mut source = Source { form: Form::Plain, rows: Vec::new(), columns: 0 };
        let in_row = |byte| is_cell(byte) || is_blank(byte);
        let size = input::read_rows(is_cell, in_row, |line| {
            let end = line.text.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |i| i + 1);
            let mut span = input::span(&line.text[..end], is_blank)..end;
            if span.is_empty() {
                return Ok(());
            }
            let form = form.get_or_insert_with(|| Form::detect(line, &mut span));
            form.split(line, span, |row| source.add_row(line, row, &mut cells))
        })?;
        let (rows, columns) = (source.rows.len(), source.columns);
        source.form = form.unwrap_or(Form::Plain);
        source.form.check_end(rows)?;
        size.map_or(Ok(()), |size| size.check(rows, columns))?;
        if rows.min(columns) < 3 {
            let fault =
                format!("a maze of {} x {} is too small; it needs 3 x 3 or more", rows, columns);
            return Err(Error::Input(fault));
        }
        Ok((Maze { cells, rows, columns }, source))
    }

    pub fn is_cell(byte: u8) -> bool {
        CELLS.iter().fold(false, |found, &(cell, _)| found | (byte == cell))
    }

    pub fn is_blank(byte: u8) -> bool {
        (byte == b' ' || byte == b'\t') && !is_cell(byte)
    }
}

/// Plain rows, and TopCoder's two ways of writing a `String[]`, which have no escape character.
mod topcoder {
    use crate::input::{self, Line, Place, Result};
    use crate::text::{is_blank, is_cell};
    use std::ops::Range;

    #[derive(Clone, Copy)]
    pub enum Form {
        /// One row a line.
        Plain,
        /// `3 #.# #.# #.#`, with the count and its place.
        Counted(usize, Place),
        /// `{ "#.#", "#.#", "#.#" }`, with what comes next and the place of the brace.
        Braces(Next, Place),
    }

    #[derive(Clone, Copy)]
    pub enum Next {
        Row,
        Comma,
        Nothing,
    }

    impl Form {
        /// Tells the form from the first line, and takes its count or brace out of `span`.
        pub fn detect(line: &Line, span: &mut Range<usize>) -> Form {
            let (first, text) = (span.start, &line.text[span.clone()]);
            let digits = input::span(text, |byte| byte.is_ascii_digit() && !is_cell(byte));
            // The statement numbers its examples: `1. { ...`
            let label =
                if digits > 0 && text[digits..].starts_with(b". ") { digits + 2 } else { 0 };
            if text[label..].starts_with(b"{") && !is_cell(b'{') {
                span.start += label + 1;
                return Form::Braces(Next::Row, line.place(first + label));
            }
            match (String::from_utf8_lossy(&text[..digits]).parse(), text.get(digits)) {
                (Ok(count), Some(&byte)) if is_blank(byte) => {
                    span.start += digits;
                    Form::Counted(count, line.place(first))
                }
                _ => Form::Plain,
            }
        }

        /// Gives `row` the span of each row within `span` of the line.
        pub fn split(
            &mut self,
            line: &Line,
            span: Range<usize>,
            mut row: impl FnMut(Range<usize>) -> Result<()>,
        ) -> Result<()> {
            let (text, mut at) = (&line.text[..span.end], span.start);
            let find =
                |from: usize, wanted: fn(u8) -> bool| (from..text.len()).find(|&i| wanted(text[i]));
            while let Some(start) = find(at, |byte| !is_blank(byte)) {
                let refuse = |cause| Err(line.place(start).error(cause));
                at = start + 1;
                match self {
                    Form::Plain => return row(span),
                    Form::Counted(..) => {
                        at = find(start, is_blank).unwrap_or(span.end);
                        row(start..at)?;
                    }
                    Form::Braces(next, _) => {
                        *next = match (*next, text[start]) {
                            (Next::Nothing, _) => {
                                return refuse("text after the closing '}'; give one maze alone")
                            }
                            (_, b'}') => Next::Nothing,
                            (Next::Comma, b',') => Next::Row,
                            (Next::Comma, _) => return refuse("expected ',' or '}' after a row"),
                            (Next::Row, b'"') => match find(at, |byte| byte == b'"') {
                                Some(quote) => {
                                    row(at..quote)?;
                                    at = quote + 1;
                                    Next::Comma
                                }
                                None => return refuse("this quote must be closed on its line"),
                            },
                            (Next::Row, _) => {
                                return refuse("expected a row in double quotes, such as \"#.#\"")
                            }
                        }
                    }
                }
            }
            Ok(())
        }

        pub fn check_end(self, rows: usize) -> Result<()> {
            match self {
                Form::Counted(count, place) if count != rows => Err(place.error(format!(
                    "the count is {}, but the rows number {}; mend the rows or the count",
                    count, rows
                ))),
                Form::Braces(Next::Row | Next::Comma, place) => {
                    Err(place.error("this '{' is never closed; check for missing rows"))
                }
                _ => Ok(()),
            }
        }
    }
}

/// The help, and the answer as text.
mod cli {
    use crate::topcoder::Form;
    use crate::Maze;
    use std::io::{self, Write};

    pub const NAME: &str = "mirror-path";
    pub const HELP: &str = r##"Usage: mirror-path < MAZE

Draws a laser's way from one opening in the boundary to the other:
| and - for the beam, + where it crosses itself.

Cells: # wall, . open, / and ` mirrors (\ is the same mirror as `).

  ######      ######
  ##/.`#      ##/-`#
  ##.#.#  ->  ##|#|#
  ..../#      --+-/#
  ##.###      ##|###

TopCoder's { "#.#", "#.#", "#.#" } and 3 #.# #.# #.# are answered in kind.

Options:
  -h, --help     print this help
  -V, --version  print the version
"##;

    pub fn print_answer(out: &mut dyn Write, maze: &Maze, form: Form) -> io::Result<()> {
        let count = format!("{} ", maze.rows);
        let (before, between, after) = match form {
            Form::Plain => return out.write_all(&maze.cells),
            Form::Counted(..) => (count.as_str(), " ", "\n"),
            Form::Braces(..) => ("{\"", "\", \"", "\" }\n"),
        };
        for (index, row) in maze.cells.chunks(maze.columns + 1).enumerate() {
            out.write_all(if index == 0 { before } else { between }.as_bytes())?;
            out.write_all(&row[..maze.columns])?;
        }
        out.write_all(after.as_bytes())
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
