"""Reads other people's maze files, for convert.py. Start at `forms`, which chooses the reader."""
