// More for a main to call. Goes between the search of shortest-path and the main.

/// The words of standard input, taken in turn.
pub struct Input {
    pub words: std::str::SplitWhitespace<'static>,
}

impl Input {
    pub fn read() -> Input {
        let mut text = String::new();
        std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
        // The text is never freed, so a word can outlive the `Input`.
        Input { words: Box::leak(text.into_boxed_str()).split_whitespace() }
    }

    pub fn word(&mut self) -> &'static str {
        self.words.next().expect("the input ended early")
    }

    pub fn number<T: std::str::FromStr>(&mut self) -> T {
        let word = self.word();
        word.parse().unwrap_or_else(|_| panic!("{:?} is no {}", word, std::any::type_name::<T>()))
    }

    /// As many as you name: `let [rows, columns] = input.numbers();`
    pub fn numbers<const N: usize>(&mut self) -> [usize; N] {
        [(); N].map(|()| self.number())
    }

    pub fn rows(&mut self, count: usize) -> Vec<&'static [u8]> {
        (0..count).map(|_| self.word().as_bytes()).collect()
    }

    /// All the words that are left, as rows.
    pub fn rest(self) -> Vec<&'static [u8]> {
        self.words.map(str::as_bytes).collect()
    }
}

/// The places that hold a letter, row by row.
pub fn places_of(rows: &[impl AsRef<[u8]>], letter: u8) -> Vec<Place> {
    let cells = |row: usize| rows[row].as_ref();
    let places = (0..rows.len()).flat_map(|row| (0..cells(row).len()).map(move |at| (row, at)));
    places.filter(|&(row, column)| cells(row)[column] == letter).collect()
}

impl<V: numbering::Vertex> BreadthFirstPaths<V> {
    /// The vertex that this one was reached from. `None` for a source, or if no search reached it.
    pub fn previous(&self, vertex: V) -> Option<V> {
        self.distance_to(vertex).filter(|&steps| steps > 0)?;
        Some(V::with_number(self.edge_to[vertex.number(self.size)?] as usize, self.size))
    }
}

/// The cheapest way to every vertex, by Dijkstra's algorithm.
pub struct CheapestPaths<V> {
    size: V,
    /// By each vertex's number: its cost, or `usize::MAX` if no way leads there.
    cost: Vec<usize>,
    /// The number that it was reached from, or `u32::MAX` if there is none.
    edge_to: Vec<u32>,
}

impl<V: numbering::Vertex> CheapestPaths<V> {
    /// `adjacent` gives pairs: a vertex one step on, and what that step costs, which may be 0.
    pub fn search<Steps: IntoIterator<Item = (V, usize)>>(
        size: V,
        sources: impl IntoIterator<Item = V>,
        mut adjacent: impl FnMut(V) -> Steps,
    ) -> Self {
        let count = V::count(size);
        assert!(count <= u32::MAX as usize, "there are too many vertices");
        let (mut cost, mut edge_to) = (vec![usize::MAX; count], vec![u32::MAX; count]);
        let outside = "a source is outside `size`; count from 0, and give both in the same order";
        let number_of = |source: V| source.number(size).expect(outside);
        let sources: Vec<_> = sources.into_iter().map(number_of).collect();
        sources.iter().for_each(|&source| cost[source] = 0);

        // Vertices wait in a list for each cost. Where many share a cost, that beats a heap.
        let mut waiting = std::collections::BTreeMap::from([(0, sources)]);
        while let Some(&so_far) = waiting.keys().next() {
            let mut cheapest = waiting.remove(&so_far).unwrap();
            while let Some(number) = cheapest.pop() {
                if cost[number] < so_far {
                    continue; // A cheaper way was found while it waited.
                }
                for (next, step) in adjacent(V::with_number(number, size)) {
                    let total = so_far.checked_add(step).expect("a cost is too great");
                    if let Some(next) = next.number(size).filter(|&next| total < cost[next]) {
                        cost[next] = total;
                        edge_to[next] = number as u32;
                        match step {
                            0 => cheapest.push(next),
                            _ => waiting.entry(total).or_default().push(next),
                        }
                    }
                }
            }
        }
        CheapestPaths { size, cost, edge_to }
    }

    pub fn cost_to(&self, vertex: V) -> Option<usize> {
        Some(self.cost[vertex.number(self.size)?]).filter(|&cost| cost != usize::MAX)
    }

    pub fn previous(&self, vertex: V) -> Option<V> {
        let from = self.edge_to[vertex.number(self.size)?];
        (from != u32::MAX).then(|| V::with_number(from as usize, self.size))
    }

    pub fn path_to(&self, vertex: V) -> Option<Vec<V>> {
        self.cost_to(vertex).map(|_| path_ending_at(vertex, |&vertex| self.previous(vertex)))
    }
}

/// The cost and the path of the cheapest way to a finish. A vertex is anything that can be hashed,
/// and needs no size. `is_finish` gets each vertex once, with its cost, the cheapest first.
pub fn hashed_search<V: Clone + Eq + std::hash::Hash, Steps: IntoIterator<Item = (V, usize)>>(
    sources: impl IntoIterator<Item = V>,
    mut adjacent: impl FnMut(V) -> Steps,
    mut is_finish: impl FnMut(V, usize) -> bool,
) -> Option<(usize, Vec<V>)> {
    let mut previous = std::collections::HashMap::new();
    // Steps wait in a list for each cost, so the first to arrive at a vertex is the cheapest.
    let first_steps: Vec<_> = sources.into_iter().map(|source| (None, source)).collect();
    let mut waiting = std::collections::BTreeMap::from([(0, first_steps)]);
    while let Some(&so_far) = waiting.keys().next() {
        for (from, vertex) in waiting.remove(&so_far).unwrap() {
            if previous.contains_key(&vertex) {
                continue;
            }
            previous.insert(vertex.clone(), from);
            if is_finish(vertex.clone(), so_far) {
                return Some((so_far, path_ending_at(vertex, |vertex| previous[vertex].clone())));
            }
            for (next, step) in adjacent(vertex.clone()) {
                let total = so_far.checked_add(step).expect("a cost is too great");
                waiting.entry(total).or_default().push((Some(vertex.clone()), next));
            }
        }
    }
    None
}

fn path_ending_at<V>(last: V, previous: impl Fn(&V) -> Option<V>) -> Vec<V> {
    let mut path: Vec<V> = std::iter::successors(Some(last), previous).collect();
    path.reverse();
    path
}
