//! Every golden maze gives its answer however it was saved, in one form or in several at once.

mod common;
use common::mazes::Random;
use common::{cases, run, FIND, PROGRAMS, SHORTEST};

/// One choice of each kind. Choice 0 is the clean form.
#[derive(Clone, Copy, Debug, Default)]
struct Form {
    cells: usize,
    margins: usize,
    heading: usize,
    line_ends: usize,
    encoding: usize,
}

const CHOICES: usize = 8;

fn save(program: &str, maze: &str, form: Form) -> Vec<u8> {
    let (height, width) = (maze.lines().count(), maze.lines().map(str::len).max().unwrap());
    let rows = maze.lines().map(|row| write_cells(program, row, form.cells, maze.contains('.')));
    let mut rows: Vec<_> = rows.collect();
    let mut heading = form.heading;
    if program != SHORTEST {
        // In a maze with no open cell, spaces round a row are refused.
        let margins = if maze.contains('.') || form.margins == 4 { form.margins } else { 0 };
        rows = rows.iter().enumerate().map(|(i, row)| add_margins(row, i, margins)).collect();
    } else if form.margins == 1 || form.margins == 2 {
        // Only a full size line makes up for spaces that were lost or added.
        let more = if form.margins == 2 { "  " } else { "" };
        rows = rows.iter().map(|row| row.trim_end().to_owned() + more).collect();
        heading = 1;
    }
    let body = rows.join("\n") + "\n";
    let text = match heading {
        1 => format!("{} {}\n{}", height, width, body),
        2 => format!("{} {}\n{}\n", width, height, body),
        3 => format!("{}\n{}\n\n", height, body),
        4 => format!("\nMaze n°3: hard\n \n  {}\t{} \n{}", height, width, body),
        5 => format!("\n\n{}\n\n", body),
        _ => body,
    };
    encode(&end_lines(&text, form.line_ends), form.encoding)
}

fn write_cells(program: &str, row: &str, choice: usize, has_dot: bool) -> String {
    let apart = |gap| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
    match (program, choice) {
        (FIND, 1) => row.replace('S', "s").replace('G', "g"),
        (FIND, 2) if has_dot => apart(" "),
        (FIND, 3) if has_dot => apart("\u{a0}"),
        (FIND, 4) => apart("\t"),
        (FIND, 5) => apart(","),
        (FIND, 6) => apart(", "),
        (SHORTEST, 1) => row.to_uppercase(),
        (SHORTEST, 2) => row.replace(' ', "\u{a0}"),
        (SHORTEST, 3) => row.replace("  ", " \u{a0}"),
        _ => row.into(),
    }
}

fn add_margins(row: &str, index: usize, choice: usize) -> String {
    match choice {
        1 => format!("    {}", row),
        2 => format!("\t\u{a0}{}", row),
        3 => format!("{}{}", row, ["", " ", " \t\u{a0}"][index % 3]),
        4 => format!("{}\n", row),
        5 => format!(" {} \n   ", row),
        _ => row.into(),
    }
}

fn end_lines(text: &str, choice: usize) -> String {
    match choice {
        1 => text.replace('\n', "\r\n"),
        2 => text.replace('\n', "\r"),
        3 => text
            .lines()
            .zip(["\r", "\r\n", "\n"].iter().cycle())
            .map(|(a, b)| [a, b].concat())
            .collect(),
        4 if !text.ends_with("\n\n") => text[..text.len() - 1].into(),
        _ => text.into(),
    }
}

fn encode(text: &str, choice: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{}", text);
    match choice {
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        4 => text.chars().map(|latin_1| latin_1 as u8).collect(),
        _ => text.into(),
    }
}

fn random_form(random: &mut Random) -> Form {
    let [cells, margins, heading, line_ends, encoding] = [0; 5].map(|_| random.below(CHOICES));
    Form { cells, margins, heading, line_ends, encoding }
}

#[test]
fn every_golden_maze_in_every_form() {
    let (clean, mut random) = (Form::default(), Random(1));
    for program in PROGRAMS {
        let args: &[&str] = if program == SHORTEST { &["--draw"] } else { &[] };
        for case in cases::in_folder(program) {
            let maze = case.text();
            let answer = common::expected(program, args, &maze);
            let mut forms: Vec<_> = (0..20).map(|_| random_form(&mut random)).collect();
            for n in 1..CHOICES {
                forms.extend([
                    Form { cells: n, ..clean },
                    Form { margins: n, ..clean },
                    Form { heading: n, ..clean },
                    Form { line_ends: n, ..clean },
                    Form { encoding: n, ..clean },
                ]);
            }
            let mut inputs: Vec<_> = forms.iter().map(|&form| save(program, &maze, form)).collect();
            inputs.sort();
            inputs.dedup();
            for input in inputs {
                let result = run(program, args, input)
                    .append_context("case", case.path.display().to_string());
                result.code(0).stdout(answer.clone()).stderr("");
            }
        }
    }
}
