// CSES 1194, Monsters. Goes under the search of shortest-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let rows: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let grid = Grid::new(&rows, rows[0].len(), |cell| cell == b'#');
    let search_from = |cell| {
        let sources = grid.places().filter(|&(row, column)| rows[row][column] == cell);
        let mut paths = BreadthFirstPaths::new(grid.size);
        paths.search(sources, |place| grid.neighbours(place));
        paths
    };
    let (you, monsters) = (search_from(b'A'), search_from(b'M'));

    // A monster that could cut off your way to an exit could also be at that exit in time.
    let time = |paths: &BreadthFirstPaths<Place>, to| paths.distance_to(to).unwrap_or(usize::MAX);
    let mut exits = grid.places().filter(|&place| grid.around(place).count() < 4);
    let safe_exit = exits.find(|&exit| time(&you, exit) < time(&monsters, exit));
    match safe_exit.and_then(|exit| you.path_to(exit)) {
        Some(path) => println!("YES\n{}\n{}", path.len() - 1, grid.moves(&path)),
        None => println!("NO"),
    }
}
