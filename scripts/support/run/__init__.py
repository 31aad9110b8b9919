"""One process under limits.

command, process      what to start, and what came of it
starting, system      the calls that it takes, on Unix and on Windows
memory, excerpts      the cap of --memory; as much of an output as is worth showing
sandbox               what a process may reach: by default, all that the user may
guest, bubblewrap     the sandboxes for students' code, on Linux
"""
