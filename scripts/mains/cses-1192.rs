// CSES 1192, Counting Rooms. Goes under the search of shortest-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let grid = Grid::new(&rows, rows[0].len(), |cell| cell == b'#');

    // A search reaches nothing in a room that was searched before.
    let (mut paths, mut rooms) = (BreadthFirstPaths::new(grid.size), 0);
    for floor in grid.places().filter(|&place| !grid.is_wall(place)) {
        let area = paths.search([floor], |place| grid.neighbours(place));
        if area > 0 {
            rooms += 1;
        }
    }
    println!("{}", rooms);
}
