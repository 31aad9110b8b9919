// AtCoder Regular Contest 005, problem C. Goes under the search of shortest-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let find = |end| (0..rows.len()).find_map(|row| Some((row, rows[row].find(end)?))).unwrap();
    let (start, goal) = (find('s'), find('g'));
    let grid = &Grid::new(&rows, rows[0].len(), |cell| cell == b'#');

    // A vertex is a place and the walls broken so far. A third wall is past the size.
    let mut paths = BreadthFirstPaths::new((grid.size, 3));
    let adjacent = |(place, broken): (Place, usize)| {
        grid.around(place).map(move |next| (next, broken + grid.is_wall(next) as usize))
    };
    let reached = paths.search_until([(start, 0)], adjacent, |(place, _)| place == goal);
    println!("{}", if reached.is_some() { "YES" } else { "NO" });
}
