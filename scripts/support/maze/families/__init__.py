"""Makes mazes. A family is a kind of maze, such as corridors or scattered walls."""
