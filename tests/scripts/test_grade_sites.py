"""From a mock download of each site to its gradebook."""

import zipfile

from grading import RIGHT, SOLVER, WRONG_ON_E, Grading, zipped

HELPER = RIGHT.replace("solve", "search")
NEEDS_HELPER = "import helper\ndef solve(grid): return helper.search(grid)\n"
UUID = "0a3cf16e-0ffe-468c-93dc-834ec7f5a233"


class Site(Grading):
    def marks(self, files, **how):
        """It is the same for the zip as it comes, and unpacked."""
        self.write("download.zip", zipped(files))
        with zipfile.ZipFile(self.folder / "download.zip") as archive:
            archive.extractall(self.folder / "class")
        rows = self.grade("--feedback", "reports", download="download.zip", **how)
        self.assertEqual(self.grade(**how), rows)
        return {name: (row["id"], row["late"], row["passed"]) for name, row in rows.items()}

    def filled(self, book, column, *options, encoding="utf-8-sig"):
        self.write("book.csv", book.encode(encoding))
        options = "--gradebook", "book.csv", "--column", column, "--points", 10, *options
        self.run_grade(*options, "--output", "filled.csv", download="download.zip")
        data = (self.folder / "filled.csv").read_bytes()
        (self.folder / "filled.csv").unlink()
        self.assertTrue(data.startswith("".encode(encoding)))
        return data.decode(encoding)

    def reports(self):
        return sorted(path.name for path in (self.folder / "reports").iterdir())


class Canvas(Site):
    BOOK = """Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (55),Lab 10 (56),Total\r
,,,,,Manual Posting,,\r
    Points Possible,,,,,10.00,5.00,(read only)\r
"One, Student",101,S1,sone,A,{},=1,\r
"Twö, Student",102,S2,stwo,A,{},,\r
"Three, Student",103,S3,sthree,A,{},,\r
"Four, Student",104,S4,sfour,A,EX,,\r
"Six, Student",9001,S6,ssix,A,3,,\r
"""

    def test_from_download_to_gradebook(self):
        files = {
            "onestudent_101_9001_solver-1.py": NEEDS_HELPER,
            f"onestudent_101_9002_helper-{UUID}.py": HELPER,
            "twostudent_LATE_102_9003_my_2_work.zip": zipped({"hw/a.py": WRONG_ON_E}),
            "twostudent_LATE_102_9004_notes.pdf": "",
            "threestudent_103_9005_Solver-2.java": SOLVER,
            "fourstudent_104_text.html": "",
            "five_student_105_9006_a.py": RIGHT,
        }
        expected = {
            "onestudent": ("101", "no", "5"),
            "twostudent": ("102", "yes", "4"),
            "threestudent": ("103", "no", "5"),
            "fourstudent": ("104", "no", ""),
            "five_student": ("105", "no", "5"),
        }
        self.assertEqual(self.marks(files), expected)
        self.assertIn("onestudent_101_9001_feedback.txt", self.reports())

        filled = self.filled(self.BOOK.format("", "1", ""), "Lab 1", "--feedback", "reports")
        self.assertEqual(filled, self.BOOK.format("10.00", "8.00", "10.00"))
        self.assertIn("no row of the gradebook is for five_student (105): 5 of", self.done.stderr)
        self.assertIn("fourstudent (104) is left as it was: not judged", self.done.stderr)
        report = self.read("reports/twostudent_LATE_102_9003_feedback.txt")
        self.assertTrue(report.startswith("Mark: 8 of 10, with 4 of 5 cases passed\n"))

    def test_one_student_again_with_semicolons(self):
        self.write("class/a_101_1_a.py", RIGHT)
        self.write("class/b_102_2_a.py", WRONG_ON_E)
        book = "LastName;FirstName;ID;Lab (5)\nPoints Possible;;;7,00\nOne;A;101;1\nTwo;B;102;{}\n"
        (self.folder / self.write("book.csv", book.format(""))).chmod(0o666)
        options = "--gradebook", "book.csv", "--column", "Lab (5)", "--points", 7, "--student", 102
        self.assertEqual(self.run_grade(*options), book.format("5,60"))
        self.run_grade(*options, "--output", "book.csv")
        self.assertEqual(self.read("book.csv"), "\ufeff" + book.format("5,60"))

    def test_anonymous_names_and_two_versions_of_a_file(self):
        files = {
            "anon_aB3xZ_9001_a.py": RIGHT,
            "LATE_anon_12345_9002_a.py": RIGHT,
            "one_101_9003_a.py": RIGHT,
            "one_101_9004_a-1.py": WRONG_ON_E,
            "two_102_9005_damaged.zip": "",
            "notes.txt": "",
        }
        expected = {
            "two": ("102", "no", ""),
            "anon_aB3xZ": ("anon_aB3xZ", "no", "5"),
            "anon_12345": ("anon_12345", "yes", "5"),
            "one": ("101", "no", ""),
            "notes.txt": ("", "", ""),
        }
        self.assertEqual(self.marks(files), expected)
        self.assertIn("one_101_9003_a.py and one_101_9004_a-1.py", self.done.stdout)
        self.assertIn("cannot unpack submission/damaged.zip", self.done.stdout)

    def test_a_number_that_ends_a_name_is_not_taken_for_a_classmate(self):
        self.write("book.csv", self.BOOK)
        options = "--gradebook", "book.csv", "--column", "Lab 1", "--points", 1
        self.write("class/one_101_7001_2025_a.py", RIGHT)
        self.assertIn("sone,A,1.00", self.run_grade(*options))
        self.write("class/team_102_103_7002_a.py", RIGHT)
        self.assert_refused("team_102_103_7002_a.py may be from user 102 or 103", *options)

    def test_folders_with_numbers_in_their_names_stay_apart(self):
        self.write("class/hw_5_1001_one/a.py", RIGHT)
        self.write("class/hw_5_1002_two/a.py", WRONG_ON_E)
        marks = {name: row["passed"] for name, row in self.grade().items()}
        self.assertEqual(marks, {"hw_5_1001_one": "5", "hw_5_1002_two": "4"})

    def test_a_gradebook_that_does_not_fit_is_refused(self):
        self.write("class/onestudent_101_9001_a.py", RIGHT)
        for words, book, column in [
            ("no column 'Lab'; give one of 'Student'", self.BOOK, "Lab"),
            ("more than one column", self.BOOK.replace("Lab 10", "Lab 1"), "Lab 1"),
            ("not one for marks", self.BOOK, "ID"),
            ("no submission matches", self.BOOK.replace("101", "7"), "Lab 1"),
            ("not a CSV", self.BOOK.encode("cp1252"), "Lab 1"),
            ("cannot read", self.BOOK + '"', "Lab 1"),
        ]:
            self.write("book.csv", book)
            self.assert_refused(words, "--gradebook", "book.csv", "--column", column, "--points", 1)
        self.write("book.csv", self.BOOK)
        self.write("class/renamed_101_9002_a.py", RIGHT)
        self.assert_refused(
            "same row", "--gradebook", "book.csv", "--column", "Lab 1", "--points", 1
        )


class Moodle(Site):
    BOOK = """Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)
Participant 501,Student O'Né,Submitted,{},10.00,-
Participant502,Student Two,Submitted,{},10.00,-
Participant 503,Student Three,Submitted,{},10.00,-
Participant 12,Student Four,No submission,,10.00,-
"""

    def test_from_download_to_gradebook(self):
        files = {
            "Student ONé_501_assignsubmission_file/src/solver.py": NEEDS_HELPER,
            "Student ONé_501_assignsubmission_file/src/helper.py": HELPER,
            "Student ONé_501_assignsubmission_onlinetext/onlinetext.html": "",
            "Student Two_502_assignsubmission_file_solver.py": NEEDS_HELPER,
            "Student Two_502_assignsubmission_file_helper.py": HELPER,
            "Team B-Student Three_503_assignsubmission_file_/a.zip": zipped({"a.py": WRONG_ON_E}),
            "Team A_12_assignsubmission_file/a.py": RIGHT,
        }
        expected = {
            "Student ONé": ("501", "", "5"),
            "Student Two": ("502", "", "5"),
            "Team B-Student Three": ("503", "", "4"),
            "Team A": ("12", "", "5"),
        }
        self.assertEqual(self.marks(files), expected)
        self.assertIn("Student ONé_501_assignsubmission_file_feedback.txt", self.reports())
        filled = self.filled(self.BOOK.format("", "", ""), "Grade")
        self.assertEqual(filled, self.BOOK.format("10.00", "10.00", "8.00"))
        self.assertIn("no row of the gradebook is for Team A (12)", self.done.stderr)

    def test_a_name_may_start_with_a_dot(self):
        files = {
            ". One_501_assignsubmission_file/a.py": RIGHT,
            ".DS_Store": "",
            "._Lab_sone_attempt_2025-03-01-14-05-09_a.py": "",
        }
        self.assertEqual(self.marks(files), {". One": ("501", "", "5")})

    def test_the_same_work_loose_and_in_a_zip_is_one_solver(self):
        work = zipped({"hw/a.py": NEEDS_HELPER, "hw/helper.py": HELPER})
        files = {}
        for name, text in ("One_1", NEEDS_HELPER), ("Two_2", WRONG_ON_E):
            files[f"{name}_assignsubmission_file/hw/a.py"] = text
            files[f"{name}_assignsubmission_file/hw.zip"] = work
        self.assertEqual(self.marks(files), {"One": ("1", "", "5"), "Two": ("2", "", "")})
        self.assertIn("more than one solver", self.done.stdout)

    def test_what_other_cells_hold_does_not_matter(self):
        self.write("download.zip", zipped({"One_1_assignsubmission_file/a.py": RIGHT}))
        book = "Identifier,Full name,Group,Status,Grade,Maximum Grade,Online text\n"
        book += 'Participant 1,One,"1,2",Submitted,{},10.00,' + "x" * 200_000 + "\n"
        self.assertEqual(self.filled(book.format(""), "Grade"), book.format("10.00"))

    def test_blind_marking_in_another_language_and_names_not_flagged_as_utf_8(self):
        data = zipped({"Participant??_7_assignsubmission_file/a.py": WRONG_ON_E})
        self.write("download.zip", data.replace(b"??", "é".encode()))
        book = 'Identifiant,Statut,Note,Note maximale\nParticipanté 7,-,{},"10,00"\n'
        self.assertEqual(self.filled(book.format(""), "Note"), book.format('"8,00"'))


class Blackboard(Site):
    BOOK = """"Last Name","First Name","Username","Lab_1 [Total Pts: 10 Score] |777"
"One","Student","s_one","{}"
"Two","Student","stwo","{}"
"Three","Student","sthree",""
"Four","Student","one",""
"""
    RECEIPT = "Name: Student {} ({})\r\n\r\nFiles:\r\n\tOriginal filename: {}\r\n\tFilename: {}\r\n"

    def test_from_download_to_gradebook(self):
        one = "Lab_1_s_one_attempt_2025-03-01-14-05-09"
        first, last = (f"Lab_1_stwo_attempt_2025-03-0{day}-10-00-00" for day in (1, 2))
        three = "Lab_1_sthree_attempt_2025-03-01-09-00-00"
        files = {
            f"{one}.txt": self.RECEIPT.format("One", "s_one", "helper.py", "Lab_1a7f3.py"),
            f"{one}_solver.py": NEEDS_HELPER,
            "Lab_1a7f3.py": HELPER,
            f"{first}.txt": self.RECEIPT.format("Two", "stwo", "b.py", f"{first}_b.py"),
            f"{first}_b.py": RIGHT,
            f"{last}.txt": self.RECEIPT.format("Two", "stwo", "a.py", f"{last}_a.py"),
            f"{last}_a.py": WRONG_ON_E,
            # A student's comment is in the receipt too, and may look like its list of files.
            f"{three}.txt": self.RECEIPT.format("Three", "sthree", "b.py", f"{first}_b.py"),
        }
        expected = {
            "Student One": ("s_one", "", "5"),
            "Student Two": ("stwo", "", "4"),
            "Student Three": ("sthree", "", ""),
        }
        self.assertEqual(self.marks(files), expected)
        for delimiter, encoding in (",", "utf-8-sig"), ("\t", "utf-16"):
            book = self.BOOK.replace(",", delimiter)
            filled = self.filled(book.format("", ""), "Lab_1", encoding=encoding)
            self.assertEqual(filled, book.format("10.00", "8.00"))

    def test_with_no_receipt_a_username_is_not_guessed(self):
        files = {
            "Lab 1_sone_attempt_2025-03-01-14-05-09_a.py": RIGHT,
            "Lab 1_s_two_attempt_2025-03-01-14-05-09_a.py": RIGHT,
        }
        expected = {"Lab 1_sone": ("sone", "", "5"), "Lab 1_s_two": ("", "", "5")}
        self.assertEqual(self.marks(files), expected)
