"""Reads other people's maze files, for convert.py.

A file can be read in several ways: with cells of one width or another, or as a drawing. Each way
that fits is a `Reading`. If the readings give different mazes, the file is refused.

    choice -> file -> arrays                         the lines
           -> grids -> size_line, separated, wide    their readings as rows of cells
           -> drawn                                  their readings as rooms
           -> ends                                   the maze of one reading

`edge` says where a maze ends, and `alphabet` what its characters mean.
"""
