"""What any script needs: errors, the terminal, arguments and files."""
