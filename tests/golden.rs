//! The programs against the files in `testdata/`.

mod common;
use common::cases::{self, Case};
use common::{reference, PROGRAMS};

/// Every folder whose cases have answers, with its program.
fn answer_folders() -> Vec<(&'static str, String)> {
    let mut folders = Vec::new();
    for program in PROGRAMS {
        folders.push((program, program.into()));
        folders.push((program, format!("extended/{}", program)));
        if program != common::MIRROR {
            folders.push((program, format!("options/{}", program)));
        }
    }
    folders
}

fn run(program: &str, case: &Case) -> assert_cmd::assert::Assert {
    let args = case.file("args").unwrap_or_default();
    let args: Vec<_> = args.split_whitespace().collect();
    common::run(program, &args, case.input())
        .append_context("case", case.path.display().to_string())
}

fn reference_answer(program: &str, case: &Case) -> Option<String> {
    let args = case.file("args").unwrap_or_default();
    reference::answer(program, &args.split_whitespace().collect::<Vec<_>>(), &case.text())
}

#[test]
fn answers_match() {
    for (program, folder) in answer_folders() {
        for case in cases::in_folder(&folder) {
            let result = run(program, &case).code(0).stdout(case.required("out"));
            if folder.starts_with("extended") {
                result.stderr(case.file("err").unwrap_or_default());
            }
        }
    }
}

#[test]
fn refusals_match() {
    for program in PROGRAMS {
        for case in cases::in_folder(&format!("errors/{}", program)) {
            common::refusal(program, run(program, &case).stderr(case.required("err")));
        }
    }
}

#[test]
fn saved_answers_are_those_of_the_references() {
    let mut compared = 0;
    for (program, folder) in answer_folders() {
        for case in cases::in_folder(&folder) {
            if let Some(answer) = reference_answer(program, &case) {
                assert_eq!(case.required("out"), answer, "{}", case.path.display());
                compared += 1;
            }
        }
    }
    assert!(compared > 0);
}

#[test]
#[ignore = "writes files: cargo test --test golden -- --ignored"]
fn write_missing_answers() {
    for (program, folder) in answer_folders() {
        for case in cases::in_folder(&folder).iter().filter(|case| case.file("out").is_none()) {
            let path = case.path.with_extension("out");
            let answer = reference_answer(program, case).unwrap_or_else(|| {
                panic!("the references solve only bare, valid rows; write {}", path.display())
            });
            std::fs::write(path, answer).unwrap();
        }
    }
}
