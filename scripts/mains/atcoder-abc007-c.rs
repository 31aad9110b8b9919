// AtCoder Beginner Contest 007, problem C. Goes under the search of shortest-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let number = |index: usize| words[index].parse::<usize>().unwrap();
    let place = |index| (number(index) - 1, number(index + 1) - 1);

    let grid = Grid::new(&words[6..], number(1), |cell| cell == b'#');
    let moves = solve(&grid, place(2), place(4)).expect("the problem promises a path");
    println!("{}", moves.len());
}
