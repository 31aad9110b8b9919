// Runs TopCoder's MirrorPath::path on standard input. What the method prints goes to standard error.
//
//     g++ -O2 -I. -o solver scripts/cpp/MirrorPathMain.cpp
//
// takes the class from ./MirrorPath.cpp, and -DSOLVER='"other.cpp"' from another file.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

// This stands above the solver, out of reach of its macros.
template <class Solver>
bool run_on_standard_input() {
  std::vector<std::string> map;
  for (std::string row; std::cin >> row;) map.push_back(row);
  std::FILE* out = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  // Debugging output is written by the line. By the character, it would use up the time limit.
  std::setvbuf(stderr, nullptr, _IOLBF, BUFSIZ);
  std::cerr << std::nounitbuf;
  static bool has_returned = false;
  std::atexit([] {
    if (!has_returned) std::fputs("driver: breach: path calls exit, but the method must return its answer\n", stderr);
  });
  for (const std::string& row : (new Solver())->path(map)) std::fprintf(out, "%s\n", row.c_str());
  has_returned = true;
  return std::fclose(out) == 0;
}

#ifndef SOLVER
#define SOLVER "MirrorPath.cpp"
#endif
#define main main_of_the_solver  // Editors' plug-ins leave one in, to run the examples.
#include SOLVER
#undef main

signed main() { return !run_on_standard_input<MirrorPath>(); }
