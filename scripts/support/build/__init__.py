"""From the files that --source names to a solver that runs.

request, folders, submission    the options, and the files of the student and of the course
project, build_folder           what each language must do, and where it compiles
java, c, python, rust           each lists the mains and methods of a file, and builds one
languages                       the table of them
choice                          the manual's three rules
solvers                         the way in
"""
