//! Finds a shortest way from `s` to `f` around the walls `*`, and prints it as moves: U, D, L, R.
//! Of all shortest paths it prints the first in alphabetical order, or else `NO PATH`.
//!
//! ```text
//!     the maze    distances    the answer
//!     *****       *****
//!     *s  *       *012*
//!     * * *       *1*3*        DDRR
//!     *  f*       *234*
//!     *****       *****
//! ```
//!
//! Breadth-first search takes cells from the front of a queue, and adds their new neighbours at the
//! back. So it reaches all cells 1 move away, then all cells 2 moves away, and so on. Each cell
//! remembers the one that it was reached from, and these lead back from the finish to the start.
//!
//! Time is linear, and memory 10 bytes a cell. Large mazes go to `tiles`, below the cut.

/// Row and column, counted from 0.
pub type Place = (usize, usize);

/// Each move, and what it adds to the row and to the column. The search tries them in this order,
/// which is why the path that it finds is the first in alphabetical order.
pub const MOVES: [(char, (isize, isize)); 4] =
    [('D', (1, 0)), ('L', (0, -1)), ('R', (0, 1)), ('U', (-1, 0))];

/// The moves of a shortest path, or `None` if there is no path.
pub fn solve(grid: &Grid, start: Place, finish: Place) -> Option<String> {
    if grid.is_wall(start) || grid.is_wall(finish) {
        return None;
    }
    // 1. Construct a graph using the grid: an edge joins a cell to each open neighbour.
    let adjacent = |place| grid.neighbours(place);
    // 2. Use breadth-first search to find a shortest path from start to finish.
    let mut paths = BreadthFirstPaths::new(grid.size);
    paths.search_until([start], adjacent, |place| place == finish);
    // 3. Return the sequence of moves that gets from start to finish.
    paths.path_to(finish).map(|path| grid.moves(&path))
}

pub struct Grid {
    /// Which cells are walls, row by row.
    walls: Vec<bool>,
    /// The number of rows and of columns.
    pub size: (usize, usize),
}

impl Grid {
    /// Every row must have `columns` cells.
    pub fn new(rows: &[impl AsRef<[u8]>], columns: usize, is_wall: impl Fn(u8) -> bool) -> Grid {
        let mut walls = Vec::with_capacity(rows.len() * columns);
        for (number, row) in rows.iter().map(|row| row.as_ref()).enumerate() {
            assert!(
                row.len() == columns,
                "row {} has {} cells, but `columns` is {}; \
                 pass only the maze's rows, without their line ends, and then its width",
                number,
                row.len(),
                columns
            );
            walls.extend(row.iter().map(|&cell| is_wall(cell)));
        }
        Grid { walls, size: (rows.len(), columns) }
    }

    pub fn is_wall(&self, (row, column): Place) -> bool {
        let (rows, columns) = self.size;
        let is_inside = row < rows && column < columns;
        assert!(is_inside, "a place is outside the grid; give (row, column), counted from 0");
        self.walls[row * columns + column]
    }

    /// Every place, row by row.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let (rows, columns) = self.size;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// Where a step leads, wall or not. `None` if it leaves the grid.
    pub fn step(&self, (row, column): Place, (down, right): (isize, isize)) -> Option<Place> {
        let (rows, columns) = (self.size.0 as isize, self.size.1 as isize);
        let (row, column) = (row as isize + down, column as isize + right);
        let is_inside = (0..rows).contains(&row) && (0..columns).contains(&column);
        is_inside.then(|| (row as usize, column as usize))
    }

    /// The places one move away, walls too.
    pub fn around(&self, place: Place) -> impl Iterator<Item = Place> + '_ {
        MOVES.iter().filter_map(move |&(_, step)| self.step(place, step))
    }

    /// The open places one move away.
    pub fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> + '_ {
        self.around(place).filter(move |&next| !self.is_wall(next))
    }

    /// The letters of the moves along a path.
    pub fn moves(&self, path: &[Place]) -> String {
        let letter = |from, to| {
            let way = MOVES.iter().find(|(_, step)| self.step(from, *step) == Some(to));
            let &(letter, _) = way.expect("a step of the path is no move");
            letter
        };
        path.windows(2).map(|pair| letter(pair[0], pair[1])).collect()
    }
}

/// Shortest paths in a graph. A vertex is where you are: a number, a `Place`, or a pair such as
/// `(floor, place)` or `(place, walls_broken)`. Search first, and then ask.
pub struct BreadthFirstPaths<V> {
    size: V,
    /// By each vertex's number: whether it was reached, from which vertex, and in how many steps.
    marked: Vec<bool>,
    edge_to: Vec<u32>,
    distance: Vec<u32>,
}

impl<V: numbering::Vertex> BreadthFirstPaths<V> {
    /// `size` says how many values each part of a vertex takes: `grid.size` for a place, or
    /// `(grid.size, 4)` for a place and a heading. A step past it is ignored.
    pub fn new(size: V) -> Self {
        let count = V::count(size);
        assert!(count <= u32::MAX as usize, "there are too many vertices");
        let (marked, edge_to, distance) = (vec![false; count], vec![0; count], vec![0; count]);
        BreadthFirstPaths { size, marked, edge_to, distance }
    }

    /// Searches outwards from all the sources at once; `adjacent` gives the vertices one step on
    /// from a vertex. Stops at the nearest vertex that `is_finish`, and returns it.
    pub fn search_until<Vertices: IntoIterator<Item = V>>(
        &mut self,
        sources: impl IntoIterator<Item = V>,
        mut adjacent: impl FnMut(V) -> Vertices,
        mut is_finish: impl FnMut(V) -> bool,
    ) -> Option<V> {
        let mut queue = std::collections::VecDeque::new();
        for source in sources {
            assert!(
                source.number(self.size).is_some(),
                "a source is outside `size`; count from 0, and give both in the same order"
            );
            if self.mark(source, source, 0) {
                queue.push_back((source, 0));
            }
        }
        while let Some((vertex, distance)) = queue.pop_front() {
            if is_finish(vertex) {
                return Some(vertex);
            }
            for next in adjacent(vertex) {
                if self.mark(next, vertex, distance + 1) {
                    queue.push_back((next, distance + 1));
                }
            }
        }
        None
    }

    /// The same with no finish. Returns how many vertices it reached. No search enters a vertex
    /// that an earlier one marked, so a search from each cell in turn finds each room once.
    pub fn search<Vertices: IntoIterator<Item = V>>(
        &mut self,
        sources: impl IntoIterator<Item = V>,
        adjacent: impl FnMut(V) -> Vertices,
    ) -> usize {
        let mut reached = 0;
        self.search_until(sources, adjacent, |_| {
            reached += 1;
            false
        });
        reached
    }

    /// The steps to a vertex from the nearest source, or `None` if no search reached it.
    pub fn distance_to(&self, vertex: V) -> Option<usize> {
        let number = vertex.number(self.size)?;
        self.marked[number].then(|| self.distance[number] as usize)
    }

    /// The vertices of a shortest path, from the nearest source to this one.
    pub fn path_to(&self, vertex: V) -> Option<Vec<V>> {
        let steps = self.distance_to(vertex)?;
        let mut path = vec![vertex; steps + 1];
        for step in (0..steps).rev() {
            let previous = self.edge_to[path[step + 1].number(self.size)?];
            path[step] = V::with_number(previous as usize, self.size);
        }
        Some(path)
    }

    /// Notes how a vertex was reached, if it is new. Says whether it was.
    fn mark(&mut self, vertex: V, from: V, distance: u32) -> bool {
        match (vertex.number(self.size), from.number(self.size)) {
            (Some(number), Some(previous)) if !self.marked[number] => {
                self.marked[number] = true;
                self.edge_to[number] = previous as u32;
                self.distance[number] = distance;
                true
            }
            _ => false,
        }
    }
}

/// Numbers the vertices row by row. In a size of `(3, 10)`, the vertex `(2, 7)` is number 27.
pub mod numbering {
    pub trait Vertex: Copy {
        fn count(size: Self) -> usize;
        /// `None` for a vertex that lies past the size.
        fn number(self, size: Self) -> Option<usize>;
        fn with_number(number: usize, size: Self) -> Self;
    }

    impl Vertex for usize {
        fn count(size: usize) -> usize {
            size
        }
        fn number(self, size: usize) -> Option<usize> {
            (self < size).then(|| self)
        }
        fn with_number(number: usize, _size: usize) -> usize {
            number
        }
    }

    /// Any pair counts as a row and a column.
    impl<A: Vertex, B: Vertex> Vertex for (A, B) {
        fn count((rows, columns): Self) -> usize {
            A::count(rows) * B::count(columns)
        }
        fn number(self, (rows, columns): Self) -> Option<usize> {
            Some(self.0.number(rows)? * B::count(columns) + self.1.number(columns)?)
        }
        fn with_number(number: usize, (rows, columns): Self) -> Self {
            let width = B::count(columns);
            (A::with_number(number / width, rows), B::with_number(number % width, columns))
        }
    }
}

// ---- cut here: below is our own reader; for another judge, put your main in its place ----

fn main() {
    let shell = shell::Shell { name: cli::NAME, help: cli::HELP };
    let options = cli::options(&shell.arguments()).unwrap_or_else(|fault| shell.bad_usage(&fault));
    shell.finish(cli::answer(shell.read(options.file.as_deref()), options))
}

/// The help, the options, and the way from the input to the answer.
mod cli {
    use crate::alphabet::{FINISH, OPEN, PATH, START, WALL};
    use crate::input::Result;
    use crate::parse::{self, Maze};
    use crate::shell::{self, Pieces};
    use crate::{shape::Area, solve, tiles::Tiles, Place};
    use std::ffi::OsString;

    pub const NAME: &str = "shortest-path";
    pub const HELP: &str = "\
Usage: shortest-path [--length] [--draw] [FILE]

Reads a maze from FILE or from standard input.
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
        pub file: Option<OsString>,
    }

    pub fn options(arguments: &[OsString]) -> Result<Options> {
        let mut options = Options::default();
        for word in arguments {
            match word.to_str() {
                Some("--length") => options.length = true,
                Some("--draw") => options.draw = true,
                _ => shell::take_file(&mut options.file, word)?,
            }
        }
        Ok(options)
    }

    pub fn answer(bytes: Vec<u8>, options: Options) -> Result<Pieces> {
        let Maze { tiles, grid, start, finish, sure, doubt } = parse::maze(bytes)?;
        let to_draw = options.draw.then(|| tiles.clone()); // The search uses its tiles up.
        let moves = match grid {
            Some(grid) => solve(&grid, start, finish),
            None => tiles.solve(start, finish),
        };
        let path = moves.as_deref().unwrap_or("");
        if let Some(doubt) = doubt {
            if let Some(place) = places(start, path).find(|&place| !sure.contains(place)) {
                return Err(doubt.refusal(place));
            }
        }
        let drawn = to_draw.map(|walls| picture(walls, sure, [start, finish], path));
        let line = match moves {
            Some(moves) if options.length => moves.len().to_string(),
            Some(moves) => moves,
            None => "NO PATH".into(),
        };
        let first_line = vec![line.into(), "\n".into()];
        Ok(Box::new(first_line.into_iter().chain(drawn.into_iter().flatten())))
    }

    /// Where each move leads.
    fn places((mut row, mut column): Place, moves: &str) -> impl Iterator<Item = Place> + '_ {
        moves.bytes().map(move |way| {
            match way {
                b'D' => row += 1,
                b'L' => column -= 1,
                b'R' => column += 1,
                _ => row -= 1,
            }
            (row, column)
        })
    }

    /// An area of the maze with the path, a row at a time.
    fn picture(maze: Tiles, area: Area, [start, finish]: [Place; 2], moves: &str) -> Pieces {
        let mut path_walled_up = maze.clone();
        places(start, moves).for_each(|place| path_walled_up.add_wall(place));
        let Area { rows, columns } = area;
        let cell = move |place| match (maze.is_wall(place), path_walled_up.is_wall(place)) {
            _ if place == start => START,
            _ if place == finish => FINISH,
            (true, _) => WALL,
            (false, true) => PATH,
            (false, false) => OPEN,
        };
        let line =
            move |row| (0..columns).map(|column| cell((row, column))).chain(Some(b'\n')).collect();
        Box::new(rows.map(line))
    }
}

/// Bytes to the walls and the two ends.
mod parse {
    use crate::alphabet::{self, CELLS, OPEN, WALL};
    use crate::input::{Line, Result, Text};
    use crate::shape::{self, Area};
    use crate::{doubt::Doubt, layout, tiles::Tiles, Grid, Place};

    /// Up to here, the search above the cut adds at most a quarter to a run's time.
    const MOST_PLAIN_CELLS: usize = 1 << 14;

    pub struct Maze {
        /// The sure cells, and their margin if they have one.
        pub tiles: Tiles,
        /// The same walls, if the maze is that small.
        pub grid: Option<Grid>,
        pub start: Place,
        pub finish: Place,
        pub sure: Area,
        pub doubt: Option<Doubt>,
    }

    pub fn maze(bytes: Vec<u8>) -> Result<Maze> {
        let text = Text::new(bytes, alphabet::is_plain)?;
        let (size, lines) = layout::split(&text, alphabet::in_row)?;
        let ends = alphabet::check(&text, lines)?;
        let shape = shape::settle(&text, lines, size)?;
        let subject = format!("a maze of {} x {}", shape.rows.len(), shape.columns);
        layout::check_limits(&subject, shape.rows.len(), shape.columns)?;

        let (sure, (height, width)) = (shape.sure(), shape.size_with_margin());
        let place = |end: usize| -> Result<Place> {
            let (cell, name) = (CELLS[end].0 as char, CELLS[end].1);
            let at =
                ends[end].ok_or(format!("the maze has no {}; mark it with '{}'", name, cell))?;
            let row = shape.rows.partition_point(|row| row.end <= at);
            Ok((sure.rows.start + row, at - shape.rows[row].start))
        };
        let (start, finish) = (place(0)?, place(1)?);

        let cells = |row: &Line| &text.bytes[row.start..row.end.min(row.start + width)];
        let mut rows: Vec<&[u8]> = Vec::with_capacity(height);
        rows.resize(sure.rows.start, &[]);
        rows.extend(shape.rows.iter().map(cells));
        rows.resize(height, &[]);
        let tiles = Tiles::filled_out(&rows, width, |cell| cell == WALL);
        let grid = (height * width <= MOST_PLAIN_CELLS).then(|| filled_out(&rows, width));
        let doubt = shape.margin.is_some().then(|| Doubt { text, size, shape });
        Ok(Maze { tiles, grid, start, finish, sure, doubt })
    }

    fn filled_out(rows: &[&[u8]], columns: usize) -> Grid {
        let mut cells = vec![OPEN; rows.len() * columns];
        for (whole, typed) in cells.chunks_mut(columns).zip(rows) {
            whole[..typed.len()].copy_from_slice(typed);
        }
        Grid::new(&cells.chunks(columns).collect::<Vec<_>>(), columns, |cell| cell == WALL)
    }
}

/// What to say when the shortest path needs the margin, so that the answer depends on the size.
mod doubt {
    use crate::input::{Line, Text};
    use crate::shape::{self, Shape};
    use crate::{layout::Size, Place};

    pub struct Doubt {
        pub text: Text,
        /// A size line that gives only the rows.
        pub size: Option<Size>,
        pub shape: Shape,
    }

    /// Rows and a number of columns that may have been meant.
    type Reading<'a> = (&'a [Line], usize);

    impl Doubt {
        /// The path's first cell in the margin is at `(row, column)`. The message names the cell
        /// before it, and the size lines for up to two readings.
        pub fn refusal(&self, (row, column): Place) -> String {
            let (rows, columns) = (&self.shape.rows[..], self.shape.columns);
            let mut readings = vec![(rows, columns), (rows, columns.max(column + 1))];
            if self.size.is_none() {
                readings.push((&self.text.lines, shape::longest(&self.text.lines)));
            }
            let mut fixes: Vec<_> = readings.into_iter().filter_map(|one| self.fix(one)).collect();
            fixes.dedup();
            fixes.truncate(2);

            let sure = self.shape.sure().rows;
            let last_row = rows[row.clamp(sure.start, sure.end - 1) - sure.start];
            format!(
                "line {}, column {}: the shortest path goes on through spaces that an editor may \
                 have stripped, so the maze needs a size line (ROWS COLUMNS){}",
                self.number(last_row),
                columns.min(column + 1),
                fixes.concat()
            )
        }

        /// The advice for a reading, if following it would give just that reading.
        fn fix(&self, (rows, columns): Reading) -> Option<String> {
            let (position, line, lines_above) = match self.size {
                Some(size) => ("in place of", size.line, size.line),
                None => ("above", self.number(rows[0]), self.number(rows[0]) - 1),
            };
            let size = Size { line, rows: rows.len(), columns: Some(columns) };
            let read =
                shape::settle(&self.text, &self.text.lines[lines_above..], Some(size)).ok()?;
            let start = |row: &Line| row.start;
            let has_the_same_rows = read.rows.iter().map(start).eq(rows.iter().map(start));
            let advice = format!("put '{} {}' {} line {}", size.rows, columns, position, line);
            has_the_same_rows.then(|| format!("; if it is {} x {}, {}", size.rows, columns, advice))
        }

        fn number(&self, line: Line) -> usize {
            self.text.lines.partition_point(|other| other.start <= line.start)
        }
    }
}

/// The size of the maze. A space is a cell and editors strip spaces, so it can be in doubt.
///
/// Then the *sure* cells, which every reading has, get a *margin* of the open cells that may have
/// been lost. A wider margin would make no path shorter. So if the answer does not enter the
/// margin, it is the answer of every reading.
mod shape {
    use crate::alphabet::{OPEN, WALL};
    use crate::input::{span, Line, Result, Text};
    use crate::{layout::Size, Place};
    use std::ops::Range;

    pub struct Shape {
        /// The sure rows. One may stop short of `columns`, or go on past it in spaces.
        pub rows: Vec<Line>,
        pub columns: usize,
        pub margin: Option<Margin>,
    }

    /// A column on the right, and perhaps a row above and a row below.
    #[derive(Clone, Copy)]
    pub struct Margin {
        above: bool,
        below: bool,
    }

    /// A part of a grid that starts at its left edge.
    pub struct Area {
        pub rows: Range<usize>,
        pub columns: usize,
    }

    impl Area {
        pub fn contains(&self, (row, column): Place) -> bool {
            self.rows.contains(&row) && column < self.columns
        }
    }

    impl Shape {
        pub fn size_with_margin(&self) -> (usize, usize) {
            let Area { rows, columns } = self.sure();
            match self.margin {
                Some(margin) => (rows.end + margin.below as usize, columns + 1),
                None => (rows.end, columns),
            }
        }

        /// Where the sure cells lie in that size.
        pub fn sure(&self) -> Area {
            let top = self.margin.map_or(0, |margin| margin.above as usize);
            Area { rows: top..top + self.rows.len(), columns: self.columns }
        }
    }

    /// `lines` are all those below the size line, or all there are.
    pub fn settle(text: &Text, lines: &[Line], size: Option<Size>) -> Result<Shape> {
        match size {
            Some(size) => stated(text, lines, size),
            None => Ok(unstated(text, lines)),
        }
    }

    fn unstated(text: &Text, lines: &[Line]) -> Shape {
        let typed = &lines[first_to_last(lines, |line| length(line) > 0)];
        if is_whole(text, typed) {
            return without_margin(typed.into());
        }
        let sure = first_to_last(lines, |line| used(text, line) > 0);
        let (above, below, rows) = (sure.start > 0, sure.end < lines.len(), &lines[sure]);
        if !above && !below && is_square(text, rows) {
            return without_margin(rows.into());
        }
        // Uneven rows were stripped, and an open last row may have gone with the spaces.
        with_margin(text, rows.into(), Margin { above, below: below || !is_even(rows) })
    }

    /// Takes the first of three readings that fits the size line.
    fn stated(text: &Text, lines: &[Line], size: Size) -> Result<Shape> {
        size.check(size.rows, size.columns.unwrap_or(1))?; // It may be past the limits.
        let reading = exact_rectangle(lines, size).or_else(|| stripped_rows(text, lines, size));
        let (rows, columns) = reading.map_or_else(|| rows_as_typed(lines, size), Ok)?;
        Ok(match size.columns {
            Some(_) => Shape { rows, columns, margin: None },
            None if is_whole(text, &rows) || is_square(text, &rows) => without_margin(rows),
            None => with_margin(text, rows, Margin { above: false, below: false }),
        })
    }

    /// The lines that are rows, and the number of columns.
    type Reading = (Vec<Line>, usize);

    /// A rectangle of the stated size stands as typed, whatever empty lines lie among its rows.
    fn exact_rectangle(lines: &[Line], size: Size) -> Option<Reading> {
        let mut rows = lines.to_vec();
        rows.retain(|line| length(line) > 0);
        let columns = longest(&rows);
        (is_even(&rows) && size.check(rows.len(), columns).is_ok()).then(|| (rows, columns))
    }

    /// The rows start on the next line, and an empty line is one. Spaces past the size are ignored,
    /// but a line of them is a row too many if it ends an unbroken rectangle.
    fn stripped_rows(text: &Text, lines: &[Line], size: Size) -> Option<Reading> {
        let used = |line: &Line| used(text, line);
        let typed = up_to_last(lines, |line| length(line) > 0);
        let needed = if is_even(typed) { typed } else { up_to_last(lines, |line| used(line) > 0) };
        let columns = size.columns.unwrap_or(usize::MAX);
        let height_fits = (needed.len()..=lines.len()).contains(&size.rows);
        let width_fits = lines.iter().all(|line| used(line) <= columns);
        (height_fits && width_fits).then(|| (lines[..size.rows].to_vec(), columns))
    }

    /// Uneven rows can still fit `COLUMNS ROWS`. If they do not, the error gives both sizes.
    fn rows_as_typed(lines: &[Line], size: Size) -> Result<Reading> {
        let rows = up_to_last(lines, |line| length(line) > 0);
        size.check(rows.len(), longest(rows))?;
        Ok((rows.to_vec(), longest(rows)))
    }

    fn without_margin(rows: Vec<Line>) -> Shape {
        Shape { columns: longest(&rows), rows, margin: None }
    }

    fn with_margin(text: &Text, rows: Vec<Line>, margin: Margin) -> Shape {
        let columns = rows.iter().map(|row| used(text, row)).max().unwrap_or(0);
        Shape { rows, columns, margin: Some(margin) }
    }

    /// Rows of one length need no margin if they are the square that was promised, if a space at
    /// the end of one shows that nothing was stripped, or if no path could get out.
    fn is_whole(text: &Text, rows: &[Line]) -> bool {
        let ends_in_a_space = |row: &Line| text.bytes[row.range()].ends_with(&[OPEN]);
        let is_square = || rows.len() == longest(rows);
        is_even(rows) && (is_square() || rows.iter().any(ends_in_a_space) || is_walled(text, rows))
    }

    /// Whether walls close the top, the right and the bottom of rows of one length.
    fn is_walled(text: &Text, rows: &[Line]) -> bool {
        let all_walls = |row: &Line| span(&text.bytes[row.range()], |c| c == WALL) == length(row);
        let ends_in_a_wall = |row: &Line| text.bytes[row.range()].ends_with(&[WALL]);
        rows.first().into_iter().chain(rows.last()).all(all_walls)
            && rows.iter().all(ends_in_a_wall)
    }

    /// Whether the rows, once filled out, are a square with more than spaces in its last column.
    fn is_square(text: &Text, rows: &[Line]) -> bool {
        let side = rows.len();
        longest(rows) == side && rows.iter().any(|row| used(text, row) == side)
    }

    fn first_to_last(lines: &[Line], wanted: impl Fn(&Line) -> bool) -> Range<usize> {
        lines.iter().position(&wanted).unwrap_or(0)..up_to_last(lines, wanted).len()
    }

    fn up_to_last(lines: &[Line], wanted: impl Fn(&Line) -> bool) -> &[Line] {
        &lines[..lines.iter().rposition(wanted).map_or(0, |last| last + 1)]
    }

    /// The length without the spaces at the end.
    fn used(text: &Text, line: &Line) -> usize {
        text.bytes[line.range()].iter().rposition(|&cell| cell != OPEN).map_or(0, |at| at + 1)
    }

    fn length(line: &Line) -> usize {
        line.range().len()
    }

    pub fn longest(lines: &[Line]) -> usize {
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
    const CONVERT: &str = "for other forms, see scripts/convert.py in the project's source";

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

/// The answer of `solve` for large mazes, in tiles of 8 x 8 cells. A set of a tile's cells is a
/// `u64`, with bit `8 * column + row` for a cell, so one shift moves them all.
///
/// ```text
///     the maze    1. fill the   2. make the    3. search    4. walk
///                 dead ends     forced moves   in rounds
///     s..*...     s..*...       +++*...        222*000      +++*+++
///     .*.*.*.     **.*.*.       **+*.*.        **2*1*0      **+*+*+
///     .*...*.     **...*.       **s..*.        **222*0      **+++*+
///     **...*f     **...*f       **...*f        **...*0      **...*f
/// ```
///
/// Time is linear: a step returns to a tile only for a cell that was newly filled or reached.
mod tiles {
    use crate::Place;
    use std::convert::TryFrom;

    #[derive(Clone)]
    pub struct Tiles {
        board: Board,
        /// The open cells of each tile.
        open: Vec<u64>,
        size: (usize, usize),
    }

    impl Tiles {
        /// Every row must have `columns` cells.
        #[allow(dead_code)] // This is for a main that copies the module.
        pub fn new(rows: &[&[u8]], columns: usize, is_wall: impl Fn(u8) -> bool) -> Tiles {
            let advice = "pass only the maze's rows, without their line ends, and then its width";
            for row in rows {
                assert_eq!(row.len(), columns, "a row's length is not `columns`; {}", advice);
            }
            Tiles::filled_out(rows, columns, is_wall)
        }

        /// Short rows go on in open cells.
        pub fn filled_out(rows: &[&[u8]], columns: usize, is_wall: impl Fn(u8) -> bool) -> Tiles {
            let across = (columns + 7) / 8 + 1;
            let mut open = Vec::with_capacity(across * (rows.len() / 8 + 3));
            open.resize(across, 0);
            // A byte of a tile is a column of 8 rows, so a band of rows packs with no transposing.
            let mut bytes = vec![0_u8; 8 * across];
            for band in rows.chunks(8) {
                bytes[..columns].fill(0xff >> (8 - band.len()));
                for (row, bit) in band.iter().zip([1, 2, 4, 8, 16, 32, 64, 128]) {
                    for (byte, &cell) in bytes.iter_mut().zip(*row) {
                        *byte &= !if is_wall(cell) { bit } else { 0 };
                    }
                }
                let word = |eight| u64::from_le_bytes(TryFrom::try_from(eight).unwrap());
                open.extend(bytes.chunks_exact(8).map(word));
            }
            open.resize(open.len() + across, 0);
            Tiles { board: Board { across }, open, size: (rows.len(), columns) }
        }

        pub fn is_wall(&self, place: Place) -> bool {
            let cell = self.board.cell(place);
            self.open[cell.tile] & cell.bit == 0
        }

        pub fn add_wall(&mut self, place: Place) {
            let cell = self.board.cell(place);
            self.open[cell.tile] &= !cell.bit;
        }

        pub fn solve(self, start: Place, finish: Place) -> Option<String> {
            for (row, column) in [start, finish] {
                let is_inside = row < self.size.0 && column < self.size.1;
                assert!(
                    is_inside,
                    "an end is outside the grid; give (row, column), counted from 0"
                );
            }
            if self.is_wall(start) || self.is_wall(finish) {
                return None;
            }
            let are_close = self.are_close(start, finish);
            let Tiles { board, mut open, .. } = self;
            let (start, finish) = (board.cell(start), board.cell(finish));
            let mut walker = Walker { board, at: start, finish, moves: Vec::new() };
            if !are_close {
                fill_dead_ends(board, &mut open, [start, finish]);
                make_forced_moves(&mut walker, &open);
            }
            if walker.at != finish {
                let is_above = walker.at.tile < finish.tile;
                let is_left = walker.at.tile % board.across < finish.tile % board.across;
                let lead = match (is_above, is_left) {
                    (true, true) => Rounds::<UP, LEFT>::lead,
                    (true, false) => Rounds::<UP, RIGHT>::lead,
                    (false, true) => Rounds::<DOWN, LEFT>::lead,
                    (false, false) => Rounds::<DOWN, RIGHT>::lead,
                };
                lead(&mut walker, open)?;
            }
            String::from_utf8(walker.moves).ok()
        }

        /// Step 1 visits the whole maze. Between close ends, step 3 alone is usually done sooner.
        fn are_close(&self, start: Place, finish: Place) -> bool {
            let apart = |a: usize, b: usize| a.max(b) - a.min(b);
            let gap = apart(start.0, finish.0) + apart(start.1, finish.1);
            gap <= (self.size.0 + self.size.1) / 8
        }
    }

    /// Step 1. A cell with one open neighbour is on no path, unless it is an end. So walling it up
    /// changes no path.
    fn fill_dead_ends(board: Board, open: &mut [u64], ends: [Cell; 2]) {
        let mut stack = Vec::new();
        for latest in 0..open.len() {
            if is_all_corridors(open[latest]) {
                stack.push(latest);
            }
            while let Some(tile) = stack.pop() {
                let exits = board.exits(tile, |tile| open[tile]);
                let kept = ends[0].in_tile(tile) | ends[1].in_tile(tile);
                let filled = open[tile] ^ without_dead_ends(open[tile], exits, kept);
                open[tile] ^= filled;
                for (way, exit) in exits.iter().enumerate() {
                    // A later tile will get its turn anyway.
                    if filled & exit != 0 && board.beside(tile, way) <= latest {
                        stack.push(board.beside(tile, way));
                    }
                }
            }
        }
    }

    /// Where 2 x 2 cells are open, there is too little to fill for the time that it takes.
    fn is_all_corridors(open: u64) -> bool {
        let pairs = open & within(open, UP);
        open != 0 && pairs & within(pairs, LEFT) == 0
    }

    /// `exits` are the cells with an open neighbour in another tile.
    fn without_dead_ends(mut open: u64, exits: [u64; 4], kept: u64) -> u64 {
        let trim = |cells: u64| {
            let [down, left, right, up] = by_way(|way| exits[way] | within(cells, opposite(way)));
            let has_two_doors = (down & left) | (right & up) | ((down | left) & (right | up));
            cells & (has_two_doors | kept)
        };
        while trim(open) != open {
            open = trim(trim(trim(open))); // Three to a test, since the test is hard to predict.
        }
        open
    }

    /// Step 2. From the end of a corridor, all paths are alike as far as the first fork. In a maze
    /// with no loop, that is now the whole way.
    fn make_forced_moves(walker: &mut Walker, open: &[u64]) {
        let (board, start) = (walker.board, walker.at);
        let doors = |tile| board.doors(tile, |tile| open[tile]);
        if doors(start.tile).iter().filter(|&&door| door & start.bit != 0).count() == 1 {
            let corridors = open.iter().filter(|&&cells| is_all_corridors(cells));
            walker.moves.reserve_exact(corridors.map(|cells| cells.count_ones() as usize).sum());
            walker.walk(|tile| {
                let [down, left, right, up] = doors(tile);
                let forks = (down & left & (right | up)) | (right & up & (down | left));
                [down & !forks, left & !forks, right & !forks, up & !forks]
            });
            walker.moves.shrink_to_fit();
        }
    }

    /// Step 3, Hadlock's search, from the finish. The vertical move `V` and the horizontal move `H`
    /// lead towards the walker, and are *homeward*. The other two are *detours*. Each detour makes
    /// the way to a cell 2 moves longer, so round k takes the cells that need k detours.
    struct Rounds<const V: Way, const H: Way> {
        board: Board,
        /// For each tile, the open cells that no round has reached.
        unseen: Vec<u64>,
        /// Its cells of the even rounds and of the odd ones. An unseen one waits for its round.
        in_round: Vec<[u64; 2]>,
        round: usize,
    }

    impl<const V: Way, const H: Way> Rounds<V, H> {
        fn lead(walker: &mut Walker, open: Vec<u64>) -> Option<()> {
            let (board, tiles) = (walker.board, open.len());
            let mut search = Self { board, unseen: open, in_round: vec![[0; 2]; tiles], round: 0 };
            search.play(walker.finish, walker.at)?;
            let rows_and_columns = 8 * (tiles / board.across + board.across);
            walker.moves.reserve_exact(rows_and_columns + 2 * search.round);
            walker.walk(|tile| search.ways_back(tile));
            Some(())
        }

        /// Plays out the round that reaches `home`, so that all shortest paths are known.
        fn play(&mut self, finish: Cell, home: Cell) -> Option<()> {
            let tiles = self.unseen.len();
            let (mut queue, mut next) = (&mut Queue::new(tiles), &mut Queue::new(tiles));
            self.invite(finish.tile, finish.bit, 0, queue);
            while self.unseen[home.tile] & home.bit != 0 {
                if queue.is_empty() {
                    return None;
                }
                self.play_round(queue, next);
                std::mem::swap(&mut queue, &mut next);
            }
            Some(())
        }

        /// What a homeward move reaches joins this round, and what a detour reaches joins the next.
        fn play_round(&mut self, queue: &mut Queue, next: &mut Queue) {
            let (now, later) = (self.round % 2, 1 - self.round % 2);
            while let Some(tile) = queue.pop() {
                let (unseen, in_round) = (&mut self.unseen[tile], &mut self.in_round[tile]);
                let reached = Self::flood(in_round[now] & *unseen, *unseen);
                *unseen ^= reached;
                in_round[now] |= reached;
                in_round[later] &= !reached;
                self.invite(tile, Self::detours(reached), later, next);
                for &way in &[opposite(V), opposite(H)] {
                    self.invite(self.board.beside(tile, way), over_edge(reached, way), later, next);
                }
                for &way in &[V, H] {
                    self.invite(self.board.beside(tile, way), over_edge(reached, way), now, queue);
                }
            }
            self.round += 1;
        }

        /// Makes those of `cells` that are unseen wait for a round.
        fn invite(&mut self, tile: usize, cells: u64, parity: usize, queue: &mut Queue) {
            let waiting = cells & self.unseen[tile];
            if waiting != 0 {
                self.in_round[tile][parity] |= waiting;
                queue.push(tile);
            }
        }

        /// `cells`, and those of `open` that homeward moves lead to from them.
        fn flood(mut cells: u64, open: u64) -> u64 {
            let spread = |cells| cells | (within(cells, V) | within(cells, H)) & open;
            while spread(cells) != cells {
                cells = spread(spread(cells));
            }
            cells
        }

        fn detours(cells: u64) -> u64 {
            within(cells, opposite(V)) | within(cells, opposite(H))
        }

        /// Step 4. For each move, the cells in which it is the first to get closer to the finish.
        /// It undoes a homeward move of the same round, or a detour from the round before.
        /// Neighbours' rounds differ by 1 at most, so odd and even are enough to tell.
        fn ways_back(&self, tile: usize) -> [u64; 4] {
            let ([even, odd], mut undecided) = (self.in_round[tile], !0);
            let to_even = self.board.doors(tile, |tile| self.in_round[tile][0]);
            let to_odd = self.board.doors(tile, |tile| self.in_round[tile][1]);
            by_way(|way| {
                let same_round = (even & to_even[way]) | (odd & to_odd[way]);
                let other_round = (even & to_odd[way]) | (odd & to_even[way]);
                let first = undecided & if way == V || way == H { other_round } else { same_round };
                undecided &= !first;
                first
            })
        }
    }

    /// Tiles that wait, each at most once. It is a linked list, so its memory never grows.
    struct Queue {
        /// The tile behind each one, or 0. Tile 0 is solid and never waits: behind it is the first.
        behind: Vec<u32>,
        last: usize,
    }

    impl Queue {
        fn new(tiles: usize) -> Queue {
            Queue { behind: vec![0; tiles], last: 0 }
        }

        fn is_empty(&self) -> bool {
            self.last == 0
        }

        fn push(&mut self, tile: usize) {
            let is_waiting = self.behind[tile] != 0 || tile == self.last;
            if !is_waiting {
                self.behind[self.last] = tile as u32;
                self.last = tile;
            }
        }

        fn pop(&mut self) -> Option<usize> {
            if self.is_empty() {
                return None;
            }
            let first = self.behind[0] as usize;
            self.behind[0] = std::mem::take(&mut self.behind[first]);
            if first == self.last {
                self.last = 0;
            }
            Some(first)
        }
    }

    struct Walker {
        board: Board,
        at: Cell,
        finish: Cell,
        moves: Vec<u8>,
    }

    impl Walker {
        /// Goes on, never turning back, to the finish or to a cell that allows no move.
        /// `allowed` gives, for a tile, the cells in which each move is to be made.
        #[inline(never)]
        fn walk(&mut self, allowed: impl Fn(usize) -> [u64; 4]) {
            let (mut at, mut back) = (self.at, NOWHERE);
            'tile: loop {
                let (allowed, finish) = (allowed(at.tile), self.finish.in_tile(at.tile));
                loop {
                    let before = at.bit;
                    for &way in &[DOWN, LEFT, RIGHT, UP] {
                        while at.bit & allowed[way] & !finish != 0 && way != back {
                            self.moves.push(b"DLRU"[way]);
                            back = opposite(way);
                            if within(at.bit, way) == 0 {
                                at.tile = self.board.beside(at.tile, way);
                                at.bit = over_edge(at.bit, way);
                                continue 'tile;
                            }
                            at.bit = within(at.bit, way);
                        }
                    }
                    if at.bit == before {
                        self.at = at;
                        return;
                    }
                }
            }
        }
    }

    /// Numbers the tiles row by row. Solid ones lie all round the maze: a row above, a row below,
    /// and one column that serves both sides.
    #[derive(Clone, Copy)]
    struct Board {
        across: usize,
    }

    impl Board {
        fn cell(self, (row, column): Place) -> Cell {
            let tile = (row / 8 + 1) * self.across + column / 8;
            Cell { tile, bit: 1 << (column % 8 * 8 + row % 8) }
        }

        fn beside(self, tile: usize, way: Way) -> usize {
            match way {
                DOWN => tile + self.across,
                LEFT => tile - 1,
                RIGHT => tile + 1,
                _ => tile - self.across,
            }
        }

        /// For each move, the cells of a tile from which it leads into a set, given tile by tile.
        #[inline(always)]
        fn doors(self, tile: usize, set: impl Fn(usize) -> u64) -> [u64; 4] {
            let exits = self.exits(tile, &set);
            by_way(|way| exits[way] | within(set(tile), opposite(way)))
        }

        /// The same, but only where the move leaves the tile.
        #[inline(always)]
        fn exits(self, tile: usize, set: impl Fn(usize) -> u64) -> [u64; 4] {
            by_way(|way| over_edge(set(self.beside(tile, way)), opposite(way)))
        }
    }

    /// A cell, as its tile and one bit.
    #[derive(Clone, Copy, PartialEq)]
    struct Cell {
        tile: usize,
        bit: u64,
    }

    impl Cell {
        fn in_tile(self, tile: usize) -> u64 {
            self.bit * (self.tile == tile) as u64
        }
    }

    type Way = usize;
    const DOWN: Way = 0;
    const LEFT: Way = 1;
    const RIGHT: Way = 2;
    const UP: Way = 3;
    const NOWHERE: Way = 4;

    fn opposite(way: Way) -> Way {
        UP - way
    }

    #[inline(always)] // So that each `way` is a constant.
    fn by_way(mut cells: impl FnMut(Way) -> u64) -> [u64; 4] {
        [cells(DOWN), cells(LEFT), cells(RIGHT), cells(UP)]
    }

    const TOP_ROW: u64 = 0x0101_0101_0101_0101;
    const BOTTOM_ROW: u64 = TOP_ROW << 7;

    /// Where a move takes those of the cells that stay in their tile.
    fn within(bits: u64, way: Way) -> u64 {
        [(bits & !BOTTOM_ROW) << 1, bits >> 8, bits << 8, (bits & !TOP_ROW) >> 1][way]
    }

    /// Where it takes the others, in the next tile.
    fn over_edge(bits: u64, way: Way) -> u64 {
        match way {
            DOWN => (bits & BOTTOM_ROW) >> 7,
            LEFT => bits << 56,
            RIGHT => bits >> 56,
            _ => (bits & TOP_ROW) << 7,
        }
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
