"""Makes mazes and prints them as other people's programs do. Nothing here is convert.py's code.

A maze is a list of rows of `#`, `.`, `S` and `G`. A maze of R x C rooms has 2R+1 rows of 2C+1.
"""

# By the sum of a corner's arms: up 1, right 2, down 4, left 8.
BOXES = {
    "light": " ╵╶└╷│┌├╴┘─┴┐┤┬┼",
    "heavy": " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
    "rounded": " ╵╶╰╷│╭├╴╯─┴╮┤┬┼",
    "double": " ║═╚║║╔╠═╝═╩╗╣╦╬",
}


def place(maze, end):
    return divmod("".join(maze).index(end), len(maze[0]))


def with_cells(maze, cells):
    return [
        "".join(cells.get((r, c), cell) for c, cell in enumerate(row)) for r, row in enumerate(maze)
    ]


def scattered(random, rows, columns, share, framed=False):
    """Walls at random, in `share` of the cells."""
    maze = ["".join(random.choices("#.", [share, 1 - share], k=columns)) for _ in range(rows)]
    ends = random.sample([(r, c) for r in range(rows) for c in range(columns)], 2)
    maze = with_cells(maze, dict(zip(ends, "SG")))
    wall = "#" * (columns + 2)
    return [wall, *(f"#{row}#" for row in maze), wall] if framed else maze


def carved(random, down, across, loops=0):
    """Rooms joined by a depth-first walk, with `loops` more doorways and no ends."""
    cells, path = {(1, 1): "."}, [(1, 1)]
    rooms = {(2 * r + 1, 2 * c + 1) for r in range(down) for c in range(across)}
    while path:
        r, c = path[-1]
        near = [(r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2)]
        if fresh := [room for room in near if room in rooms and room not in cells]:
            path.append(room := random.choice(fresh))
            cells[room] = cells[(r + room[0]) // 2, (c + room[1]) // 2] = "."
        else:
            path.pop()
    inner = [(r, c) for r in range(1, 2 * down) for c in range(1, 2 * across) if (r + c) % 2]
    cells.update(dict.fromkeys(random.choices(inner, k=loops), "."))
    return with_cells(["#" * (2 * across + 1)] * (2 * down + 1), cells)


def two_gaps(random, maze):
    """Two places for an entrance to a maze of rooms, in reading order."""
    last_row, last_column = len(maze) - 1, len(maze[0]) - 1
    places = [(r, c) for r in (0, last_row) for c in range(1, last_column, 2)]
    places += [(r, c) for r in range(1, last_row, 2) for c in (0, last_column)]
    return sorted(random.sample(places, 2))


def arms(maze, r, c):
    near = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    inside = [0 <= y < len(maze) and 0 <= x < len(maze[0]) and maze[y][x] == "#" for y, x in near]
    return sum(is_wall << at for at, is_wall in enumerate(inside))


def lined(maze, width, corners="+" * 16, flat="-", upright="|", height=1):
    """`+---+`, with lines of rooms between the lines of corners."""
    lines = []
    for r, row in enumerate(maze):
        pieces = []
        for c, cell in enumerate(row):
            if c % 2:
                pieces.append(flat * width if cell == "#" else cell.strip(".").center(width))
            elif r % 2:
                pieces.append({"#": upright, ".": " "}.get(cell, cell))
            else:
                pieces.append(corners[arms(maze, r, c)])
        lines.append("".join(pieces))
        lines += [lines[-1].replace("S", " ").replace("G", " ")] * (height - 1) * (r % 2)
    return lines


def boxed(maze, width, box, height=1):
    """With a `height` of 0, every line is one of corners."""
    lines = lined(maze, width, box, box[10], box[5], max(height, 1))
    return lines if height else lines[::2]


def underscored(maze, width, corner):
    """`corner` is a character, or "between floors" for an underscore only there."""
    lines = []
    for r in range(0, len(maze), 2):
        rooms, floors = maze[r - 1] if r else "." * len(maze[0]), maze[r]
        line = ""
        for c, cell in enumerate(rooms):
            if c % 2:
                floor = "_" if floors[c] == "#" else " "
                line += cell.strip(".").center(width, floor)
            elif cell == "#":
                line += "|"
            elif corner == "between floors":
                line += "_" if c and floors[c - 1 : c + 2] == "###" else " "
            else:
                line += corner
        lines.append(line)
    return lines


def typed(maze, cells):
    return [row.translate(str.maketrans("#.SG", cells)) for row in maze]


def filled(rows, width, floor):
    """The ends are padded, and the other cells repeated."""
    cells = {cell: cell * width for cell in "".join(rows)}
    cells |= {end: end.center(width, floor) for end in "SG"}
    return ["".join(map(cells.get, row)) for row in rows]


def listed(rows, item):
    return ["maze = [", *(f"  [{', '.join(map(item, row))}]," for row in rows), "]"]
