"""From a course site's download to its gradebook.

sites, downloads      how each site names files; the students in a download, and their files
scheme                the cases that count
sandboxes             what the students' code is shut in, and kept from
marks, feedback       one submission's mark; what its student is told
table, gradebook      the marks as our CSV, and as the site's
class_run             all of that, for a class
autograder            the zip for Gradescope
gradescope            one submission, inside that autograder
"""
