// Advent of Code 2023, day 16, part 1. Goes under the search of shortest-path.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let rows: Vec<&[u8]> = input.split_whitespace().map(str::as_bytes).collect();
    let grid = &Grid::new(&rows, rows[0].len(), |_| false);

    // A vertex is a place and the heading of the beam that enters it, as an index into `MOVES`.
    let (down, left, right, up) = (0, 1, 2, 3);
    let adjacent = |(place, heading): (Place, usize)| {
        let onwards = match rows[place.0][place.1] {
            b'/' => vec![[left, down, up, right][heading]],
            b'\\' => vec![[right, up, down, left][heading]],
            b'-' if heading == down || heading == up => vec![left, right],
            b'|' if heading == left || heading == right => vec![down, up],
            _ => vec![heading],
        };
        onwards.into_iter().filter_map(move |way| Some((grid.step(place, MOVES[way].1)?, way)))
    };
    let mut beam = BreadthFirstPaths::new((grid.size, 4));
    beam.search([((0, 0), right)], adjacent);
    let is_lit = |&place: &Place| (0..4).any(|way| beam.distance_to((place, way)).is_some());
    println!("{}", grid.places().filter(is_lit).count());
}
