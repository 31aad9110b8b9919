"""package.py, run again on a package that is old, edited or half written."""

import hashlib
import itertools
import os
import resource
import shutil
from pathlib import Path
from unittest import mock

from harness import FIND, MIRROR, ROOT, ScriptTest
from test_package import files_in

# isort: split
from support.package.folder import Update

YAML = """\
name: Mirror Path
uuid: 3ee39630-b3a8-4a21-898e-105c67ae2aa8
source: TopCoder Single Round Match 237
license: unknown
validation: default
validator_flags: case_sensitive
limits:
  time_multiplier: 3
"""
SOURCE = "submissions/accepted/mirror_path.rs"
FIRST_RELEASE = {
    "problem.yaml": YAML,
    ".timelimit": "3\n",
    "problem_statement/problem.en.tex": "\\problemname{Mirror Path}\n\nAn earlier text.\n",
    SOURCE: "// An earlier source.\n" * 400,
    "data/secret/98-renumbered.in": (ROOT / "testdata/mirror-path/showcase.in").read_text(),
    "data/secret/98-renumbered.ans": (ROOT / "testdata/mirror-path/showcase.out").read_text(),
}
"""A package of version 0.1.0, in small."""


def manifest(files):
    digests = {name: hashlib.sha256(text.encode()).hexdigest() for name, text in files.items()}
    return "".join(f"{digest}  {name}\n" for name, digest in sorted(digests.items()))


class UpdateTest(ScriptTest):
    def setUp(self):
        super().setUp()
        self.package = self.folder / "mirrorpath"
        self.update()
        self.fresh = files_in(self.package)

    def update(self, *options, **how):
        self.script("package", ".", *options, MIRROR, **how)

    def lay_out(self, files):
        shutil.rmtree(self.package)
        for name, text in files.items():
            self.write(f"mirrorpath/{name}", text)

    def lay_out_first_release(self, edits):
        self.lay_out({"generated.sha256": manifest(FIRST_RELEASE), **FIRST_RELEASE, **edits})

    def assert_fresh(self, rights="license: unknown"):
        found = files_in(self.package)
        self.assertEqual(found["problem.yaml"].decode(), YAML.replace("license: unknown", rights))
        self.assertCountEqual(found, self.fresh)
        changed = {name for name in found if found[name] != self.fresh[name]}
        self.assertLessEqual(changed, {"problem.yaml", "generated.sha256"})

    def assert_refused(self, words):
        before = files_in(self.folder)
        self.assert_mistake(words, "package", ".", FIND, MIRROR)
        self.assertEqual(files_in(self.folder), before)


class Licence(UpdateTest):
    def test_it_stays_until_another_is_given(self):
        owner = 'rights_owner: "École: \\"A\\" #1"'
        self.update("--license", "CC-BY-SA", "--rights-owner", 'École: "A" #1')
        self.update()
        self.assert_fresh(f"license: cc by-sa\n{owner}")
        self.update("--license", "cc0")
        self.assert_fresh(f"license: cc0\n{owner}")
        self.assert_mistake("cannot have both", "package", ".", "--license", "public domain")

    def test_one_typed_into_the_first_release_is_kept(self):
        licensed = YAML.replace("unknown", "cc by")
        credits = "# Ask first.\nauthor: >\n  A School\nrights_owner: A Town"
        for yaml, rights in [
            (YAML, "license: unknown"),
            (licensed, "license: cc by"),
            (YAML.replace("unknown", "'cc0'  # Agreed."), "license: 'cc0'  # Agreed."),
            ("\ufeff" + licensed.replace("\n", "\r\n").rstrip(), "license: cc by"),
            (f"{licensed}\n{credits}", f"license: cc by\n{credits}"),
        ]:
            with self.subTest(yaml):
                self.lay_out_first_release({"problem.yaml": yaml})
                self.update()
                self.assert_fresh(rights)

    def test_it_is_kept_when_the_script_s_own_settings_have_changed(self):
        older = YAML.replace("time_multiplier: 3", "time_multiplier: 5")
        listing = manifest({"problem.yaml": older})
        self.lay_out({"generated.sha256": listing, "problem.yaml": older.replace("unknown", "cc0")})
        self.update()
        self.assert_fresh("license: cc0")


class Edits(UpdateTest):
    def test_an_added_file_is_kept(self):
        self.write("mirrorpath/data/secret/mine.in", "mine")
        self.update()
        self.assertEqual(files_in(self.package), {**self.fresh, "data/secret/mine.in": b"mine"})

    def test_an_edited_file_stops_the_run_before_any_change(self):
        for name, text in [
            ("problem.yaml", YAML.replace("unknown", "cc0") + "  memory: 256\n"),
            ("problem.yaml", YAML.partition("limits")[0]),
            (".timelimit", "10\n"),
            (SOURCE, FIRST_RELEASE[SOURCE][:4096]),
            ("data/secret/98-renumbered.ans", "mine\n"),
            ("data/secret/98-renumbered.in", FIRST_RELEASE["data/secret/98-renumbered.in"][:20]),
            ("data/secret/98-renumbered.ans", ""),
            (".timelimit", ""),
            ("problem.html", "mine\n"),
            ("input_validators", "a file where a folder belongs\n"),
        ]:
            with self.subTest(name):
                self.lay_out_first_release({name: text})
                self.assert_refused(f"{name} is not as this script wrote it")

    def test_an_edit_counts_where_the_cases_were_deleted_too(self):
        self.lay_out_first_release({".timelimit": "10"})
        shutil.rmtree(self.package / "data")
        self.assert_refused(".timelimit is not as this script wrote it")

    def test_a_folder_of_someone_else_s_is_refused(self):
        self.lay_out({"problem.yaml": "mine"})
        self.assert_refused("not written by this script")

    def test_no_link_is_followed(self):
        for name in "problem.yaml", "generated.sha256", "data":
            with self.subTest(name):
                self.lay_out(self.fresh)
                (self.package / name).rename(self.folder / name)
                (self.package / name).symlink_to(self.folder / name)
                self.assert_refused(f"{name} is not as this script wrote it")


class Interruptions(UpdateTest):
    def test_a_write_that_fails_midway(self):
        for most in 0, 100, 1000, 10_000:
            with self.subTest(most):
                self.lay_out_first_release({"problem.yaml": YAML.replace("unknown", "cc0")})

                def limit_files(most=most):
                    resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))

                no_cache = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
                self.update(status=2, preexec_fn=limit_files, env=no_cache)
                self.update()
                self.assert_fresh("license: cc0")

    def test_a_stop_before_each_change_to_the_folder(self):
        files = {name: data for name, data in self.fresh.items() if name in FIRST_RELEASE}

        def run(steps):
            """Whether the run ends within this many renames and deletions."""
            taken = itertools.count()

            def stopping(change):
                def step(*paths, **how):
                    if next(taken) == steps:
                        raise KeyboardInterrupt
                    change(*paths, **how)

                return step

            update = Update(self.package, dict(files))
            update.keep_or_set_rights(None, None)
            changes = {"replace": stopping(Path.replace), "unlink": stopping(Path.unlink)}
            try:
                with mock.patch.multiple(Path, **changes):
                    update.write()
            except KeyboardInterrupt:
                return False
            return True

        licensed = YAML.replace("unknown", "cc0")
        old = {"generated.sha256": manifest(FIRST_RELEASE), **FIRST_RELEASE}
        for before, yaml in ({}, YAML), ({**old, "problem.yaml": licensed}, licensed):
            for steps in itertools.count():
                self.lay_out(before)
                if run(steps):
                    break
                self.assertTrue(run(None))
                found = files_in(self.package)
                del found["generated.sha256"]
                self.assertEqual(found, {**files, "problem.yaml": yaml.encode()})
            self.assertGreater(steps, len(files))
