"""What grade.py adds to regress.py.

guest        the unprivileged user who runs the students' code
privacy      what that user is kept out of
marks        a submission's mark, its feedback, and its row of the CSV
autograder   the zip for Gradescope
"""
