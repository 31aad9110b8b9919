// Kattis, Amoebas. Goes under the search of shortest-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let grid = &Grid::new(&rows, rows[0].len(), |cell| cell != b'#');

    let steps = &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let adjacent = |place| {
        let around = steps.iter().filter_map(move |&step| grid.step(place, step));
        around.filter(move |&next| !grid.is_wall(next))
    };
    let (mut paths, mut amoebas) = (BreadthFirstPaths::new(grid.size), 0);
    for pixel in grid.places().filter(|&place| !grid.is_wall(place)) {
        if paths.search([pixel], adjacent) > 0 {
            amoebas += 1;
        }
    }
    println!("{}", amoebas);
}
