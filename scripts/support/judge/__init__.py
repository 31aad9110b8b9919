"""From a command and a maze to a verdict.

cases, audit     which cases there are, and that each is sound
plan, suite      the options of a run, and a solver on all of its cases
rules, verdict   what passes, and the verdict on one run
variants/        the reference with one thing changed: either allowed, or a mistake
probes           a solver's outputs on small mazes, which tell its variant
stress           random mazes, and shrinking the one that fails
"""
