// CSES 1193, Labyrinth. Goes under the search of shortest-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let find = |end| (0..rows.len()).find_map(|row| Some((row, rows[row].find(end)?))).unwrap();

    let grid = Grid::new(&rows, rows[0].len(), |cell| cell == b'#');
    match solve(&grid, find('A'), find('B')) {
        Some(moves) => println!("YES\n{}\n{}", moves.len(), moves),
        None => println!("NO"),
    }
}
