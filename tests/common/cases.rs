//! The golden files in `testdata/`.

use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub path: PathBuf,
}

/// The cases in a folder of `testdata/`. Fails on an empty folder, or on a file with no `.in`.
pub fn in_folder(folder: &str) -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(folder);
    let entries = fs::read_dir(&folder).unwrap_or_else(|e| panic!("{}: {}", folder.display(), e));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'));
    paths.sort();
    assert!(!paths.is_empty(), "{} has no cases", folder.display());
    for path in &paths {
        assert!(path.with_extension("in").exists(), "{} has no .in beside it", path.display());
    }
    paths.retain(|path| *path == path.with_extension("in"));
    paths.into_iter().map(|path| Case { path }).collect()
}

impl Case {
    pub fn input(&self) -> Vec<u8> {
        fs::read(&self.path).unwrap()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.input()).into()
    }

    /// The text of the case's file with this extension, if there is one.
    pub fn file(&self, extension: &str) -> Option<String> {
        let path = self.path.with_extension(extension);
        path.exists().then(|| fs::read_to_string(path).unwrap())
    }

    pub fn required(&self, extension: &str) -> String {
        let path = self.path.with_extension(extension);
        let missing = || panic!("{} is missing; see testdata/README.md", path.display());
        self.file(extension).unwrap_or_else(missing)
    }
}
