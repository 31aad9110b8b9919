// AtCoder Grand Contest 033, problem A. Goes under the search of shortest-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let grid = Grid::new(&rows, rows[0].len(), |cell| cell == b'#');

    // Every `#` is a source, so a cell's distance is that to the nearest.
    let mut paths = BreadthFirstPaths::new(grid.size);
    paths.search(grid.places().filter(|&place| grid.is_wall(place)), |place| grid.around(place));
    let greatest = grid.places().filter_map(|place| paths.distance_to(place)).max();
    println!("{}", greatest.expect("the problem promises a #"));
}
