"""Walls drawn between rooms. R x C rooms become (2R+1) x (2C+1) cells.

    +---+---+      _ _      ┌─┬─┐      #####
    | S | E |     | | |     │ ╵ │      #S#E#
    +   +   +     |_ _|     └───┘      # # #
    |       |                          #   #
    +---+---+                          #####

A pitch is the number of columns from one corner to the next, and a step the number of lines.
A post is what stands in a column of corners: a corner, a side wall or a doorway.

    reader -> outline, styles -> pieces -> strokes
"""
