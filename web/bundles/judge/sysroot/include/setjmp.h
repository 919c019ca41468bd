// WebAssembly has no longjmp here. A program that never calls it runs.
#pragma once

typedef int jmp_buf[1];
#define setjmp(buffer) ((void)(buffer), 0)

#ifdef __cplusplus
extern "C"
#endif
    __attribute__((noreturn)) void
    longjmp(jmp_buf buffer, int value);
