// Baekjoon Online Judge 2178. Goes under the search of shortest-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let corner = (rows.len() - 1, rows[0].len() - 1);

    let grid = Grid::new(&rows, rows[0].len(), |cell| cell != b'1');
    let moves = solve(&grid, (0, 0), corner).expect("the problem promises a path");
    println!("{}", moves.len() + 1);
}
