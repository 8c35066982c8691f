/* The baselines of the benchmark.
 *
 *   baseline fork COUNT            fork and wait, COUNT times
 *   baseline exec COUNT PROGRAM    the same, with an exec of PROGRAM on a case's arguments
 *   baseline peak PROGRAM ARG...   run PROGRAM, and print its peak memory in KB
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static long run(char** command) {
  if (fork() == 0) {
    if (command == NULL) _exit(0);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execv(command[0], command);
    _exit(127);
  }
  int status;
  struct rusage usage;
  if (wait4(-1, &status, 0, &usage) < 0 || status != 0) exit(1);
  return usage.ru_maxrss;
}

int main(int count, char** words) {
  if (count < 3) return 2;
  if (strcmp(words[1], "peak") == 0) return printf("%ld\n", run(words + 2)) < 0;
  for (int i = 0, cases = atoi(words[2]); i < cases; ++i) {
    char cells[4][2] = {{'0' + i / 512 % 8}, {'0' + i / 64 % 8}, {'0' + i / 8 % 8}, {'0' + i % 8}};
    char* command[] = {words[3], cells[0], cells[1], cells[2], cells[3], NULL};
    run(strcmp(words[1], "exec") == 0 ? command : NULL);
  }
  return 0;
}
