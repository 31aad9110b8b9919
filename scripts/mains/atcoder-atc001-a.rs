// AtCoder Typical Contest 001, problem A. Goes under the search of find-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let find = |end| (0..rows.len()).find_map(|row| Some((row, rows[row].find(end)?))).unwrap();

    let mut grid = Grid::new(&rows, |cell| cell == b'#');
    grid.add_goal(find('g'));
    println!("{}", if solve(&mut grid, find('s'), Search::Recursive) { "Yes" } else { "No" });
}
