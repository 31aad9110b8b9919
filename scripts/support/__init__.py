"""The code behind the commands. A package imports only from the levels below its own.

5  grade                               a class's downloads, marks, the autograder
4  explain  package                    why an output is wrong; a problem for a judge
3  judge                               cases, verdicts, shrinking
2  bench  build  convert  draw  steps  timing; a source to a command; other people's files;
                                       pictures; a search's steps
1  maze  run                           Problem and Maze; one process under limits
0  base                                errors, the terminal, arguments, files
"""

import sys

if sys.hexversion < 0x03090000:
    sys.stderr.write("these scripts need Python 3.9 or later\n")
    sys.exit(2)
