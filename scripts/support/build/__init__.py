"""From the files that --source names to a solver that runs.

submission                  the files, from a folder or a zip, and the course's own
java, c, python, rust       each lists its candidates, and gives a recipe for each
choice                      the rule that picks one
workshop                    follows a recipe
"""
