"""Reads other people's maze files, for convert.py.

`forms` chooses the reader, `ends` makes a grid of its rows, and `doubts` asks the other readers.
"""
