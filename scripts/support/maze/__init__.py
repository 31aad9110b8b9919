"""What a maze is, and what each problem asks. `problems/` has a file for each problem."""
