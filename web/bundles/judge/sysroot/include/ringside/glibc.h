// What glibc's headers bring into a C++ program, and WASI's do not.
#pragma once

#include <alloca.h>
#include <strings.h>
#include <sys/types.h>
#include <unistd.h>

extern "C" {
char *gets(char *line);

// These cannot be called here. They are declared so that a global with one of their names is refused, as on a judge.
int pipe(int *), fork(), kill(int, int), nice(int), dup(int), dup2(int, int), pause(), brk(void *), daemon(int, int);
int clone(int (*)(void *), void *, int, void *, ...), acct(const char *), chown(const char *, unsigned, unsigned);
unsigned alarm(unsigned);
void sync();
double gamma(double);
FILE *popen(const char *, const char *);
}
