"""One process under limits."""
