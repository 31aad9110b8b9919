// Codeforces 1063B, Labyrinth. Goes under the search of shortest-path and extras.rs.
fn main() {
    let mut input = Input::read();
    let [_, columns, row, column, most_left, most_right] = input.numbers();
    let grid = Grid::new(&input.rest(), columns, |cell| cell == b'*');

    // Only a move left has a cost. Moves right less moves left is the change of column, so the way
    // with the fewest moves left also has the fewest moves right.
    let paths = CheapestPaths::search(grid.size, [(row - 1, column - 1)], |place| {
        grid.neighbours(place).map(move |next| (next, (next.1 < place.1) as usize))
    });
    let in_reach = grid.places().filter(|&place| match paths.cost_to(place) {
        Some(left) => left <= most_left && left + place.1 + 1 - column <= most_right,
        None => false,
    });
    println!("{}", in_reach.count());
}
