"""Times our programs beside solvers in C++."""
