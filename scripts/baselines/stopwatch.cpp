// stopwatch PROGRAM: runs it, then prints its seconds and peak bytes on standard error.
// bench.py cannot do this itself, because a child's peak memory starts at its parent's.
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <cstdio>
#include <ctime>

static double now() {
  timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int, char** argv, char** environment) {
#ifdef __APPLE__
  const long unit = 1;
#else
  const long unit = 1024;
#endif
  pid_t child;
  int status;
  rusage used;
  double start = now();
  if (posix_spawn(&child, argv[1], nullptr, nullptr, argv + 1, environment)) return 1;
  wait4(child, &status, 0, &used);
  fprintf(stderr, "%f %ld\n", now() - start, used.ru_maxrss * unit);
  return status != 0;
}
