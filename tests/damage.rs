//! Damaged mazes end in an answer or in a one-line refusal, and never in a misreading.

mod common;
use common::mazes::Random;
use common::{cases, reference, run, FIND, MIRROR, PROGRAMS, SHORTEST};

const LIKELY: &[u8] = b"#./`\\SGsf* \t\r\n\n,\"{}0123+|\0\xa0\xc2\xef\xfe\xff";

fn damage(random: &mut Random, input: &mut Vec<u8>) {
    let at = random.below(input.len() + 1);
    let end = input.len().min(at + 1 + random.below(4));
    let byte = if random.below(4) == 0 { random.below(256) as u8 } else { random.pick(LIKELY) };
    match random.below(6) {
        0 => input.truncate(at),
        1 => drop(input.drain(at..end)),
        2 | 3 if at < input.len() => input[at] = byte,
        _ => input.insert(at, byte),
    }
}

#[test]
fn damaged_mazes_are_answered_or_refused() {
    let mut random = Random(1);
    for program in PROGRAMS {
        let folders = [program.into(), format!("extended/{}", program)];
        let cases: Vec<_> = folders.iter().flat_map(|folder| cases::in_folder(folder)).collect();
        let (mut compared, mut refused) = (0, 0);
        for _ in 0..700 {
            let mut input = cases[random.below(cases.len())].input();
            (0..=random.below(3) / 2).for_each(|_| damage(&mut random, &mut input));
            let result = run(program, &[], input.clone());
            if result.get_output().status.code() != Some(0) {
                common::refusal(program, result);
                refused += 1;
            } else if let Some(answer) =
                reference::answer(program, &[], &String::from_utf8_lossy(&input))
            {
                result.stdout(answer);
                compared += 1;
            } else {
                result.stdout(predicates::str::ends_with("\n"));
            }
        }
        assert!(compared > 0 && refused > 0, "{}: {} and {}", program, compared, refused);
    }
}

/// Any character that is no cell is refused at its own line and column.
#[test]
fn a_stray_character_is_found_where_it_is() {
    let mut random = Random(2);
    for program in PROGRAMS {
        for case in cases::in_folder(program) {
            let mut rows: Vec<_> = case.text().lines().map(String::from).collect();
            let row = random.below(rows.len());
            let column = random.below(rows[row].len());
            let stray = random.pick(&["?", "o", "é", "█", "\u{200b}", "\x0c", "…"]);
            rows[row].replace_range(column..=column, stray);
            let message = common::refusal(program, run(program, &[], rows.join("\r\n")));
            let place = format!("line {}, column {}: ", row + 1, column + 1);
            assert!(message.contains(&place), "{} in {:?}", place, message);
        }
    }
}

/// The message is the same wherever the character stands: it guesses at no cause.
#[test]
fn a_stray_character_is_named_and_the_cells_are_listed() {
    for (program, wall) in [(MIRROR, "#"), (FIND, "#"), (SHORTEST, "*")] {
        let mut strays = vec![
            ("\t", "a tab is"),
            ("é", "'é' (U+00E9) is"),
            ("\u{200b}", "U+200B is"),
            ("\0", "a zero byte"),
            ("7", "'7' is"),
            ("x", "'x' is"),
            ("Q", "'Q' is"),
        ];
        strays.extend((program != SHORTEST).then_some((" ", "a space is")));
        let ending = match program {
            MIRROR => "'\\' mirror\n",
            FIND => "'*' wall; for other forms, see scripts/convert.py in the project's source\n",
            _ => "' ' open; for other forms, see scripts/convert.py in the project's source\n",
        };
        for (stray, name) in strays {
            for line in [1, 2] {
                let row = [wall, wall, stray, wall].concat();
                let input = (wall.repeat(4) + "\r\n").repeat(line - 1) + &row;
                let message = common::refusal(program, run(program, &[], input));
                let start = format!("{}: line {}, column 3: {}", program, line, name);
                assert!(message.starts_with(&start) && message.ends_with(ending), "{}", message);
            }
        }
    }
}

/// Rows are checked 64 bytes at a time.
#[test]
fn a_stray_character_is_found_anywhere_in_a_long_row() {
    for (program, wall) in [(MIRROR, "#"), (FIND, "#"), (SHORTEST, "*")] {
        for before in [5, 63, 64, 65, 127, 128, 199] {
            let row = wall.repeat(before) + "?" + &wall.repeat(199 - before);
            let message = common::refusal(program, run(program, &[], row));
            assert!(message.contains(&format!("column {}: '?'", before + 1)), "{}", message);
        }
    }
}
