// Kattis, Fun House. Goes under the search of mirror-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let mut words = input.split_whitespace();
    for house in 1.. {
        let height = match words.nth(1).map(|word| word.parse().unwrap()) {
            None | Some(0) => break,
            Some(height) => height,
        };
        let mut rows: Vec<String> = words.by_ref().take(height).map(String::from).collect();
        let entrance = (0..height).find_map(|row| Some((row, rows[row].find('*')?))).unwrap();

        let mut grid = Grid::new(&rows, |cell| cell == b'x');
        let heading = grid.inwards(entrance);
        let (row, column) = trace(&mut grid, entrance, heading).unwrap();
        rows[row].replace_range(column..=column, "&");
        println!("HOUSE {}\n{}", house, rows.join("\n"));
    }
}
