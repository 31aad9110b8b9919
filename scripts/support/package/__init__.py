"""Problem packages for a judge: their statements, their settings and their folders."""
