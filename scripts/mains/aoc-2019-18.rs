// Advent of Code 2019, day 18, part 1. Goes under the search of shortest-path and extras.rs.
fn main() {
    let rows = &Input::read().rest();
    let grid = Grid::new(rows, rows[0].len(), |cell| cell == b'#');
    let bit = |cell: u8, a: u8| if (a..a + 26).contains(&cell) { 1 << (cell - a) } else { 0 };
    let all_keys = rows.concat().iter().fold(0, |keys, &cell| keys | bit(cell, b'a'));

    // A vertex is a place and the keys held, a bit for each. Few of the 2^26 sets ever occur.
    let adjacent = |(place, keys): (Place, u32)| {
        grid.neighbours(place).filter_map(move |next| {
            let cell = rows[next.0][next.1];
            let is_unlocked = bit(cell, b'A') & !keys == 0;
            is_unlocked.then(|| ((next, keys | bit(cell, b'a')), 1))
        })
    };
    let start = (places_of(rows, b'@')[0], 0);
    let found = hashed_search([start], adjacent, |(_, keys), _| keys == all_keys);
    println!("{}", found.expect("the problem promises a way").0);
}
