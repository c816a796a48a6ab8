/* On an input such as "makechange(32)" this calls the function and ends the program. On any other, main runs. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef _WIN32
/* Only ever asked for the start of an input that nothing has read yet. */
static int pread(int file, void* start, unsigned size, int offset) {
    const int count = read(file, start, size);
    lseek(file, offset, SEEK_SET);
    return count;
}
#endif

/* Weak, so that a program without the function can still be tested as a program. */
__attribute__((weak)) void makechange(int, int*);

__attribute__((constructor)) static void call_makechange(void) {
    char call[32] = "";
    int cents = 0;
    int* coins;
    if (pread(0, call, sizeof call - 1, 0) <= 0 || sscanf(call, "makechange(%d)", &cents) != 1) {
        return;
    }
    if (!makechange) {
        puts("(no such function)");
        exit(0);
    }
    coins = (int*)calloc(4, sizeof *coins);
    makechange(cents, coins);
    printf("{%d, %d, %d, %d}\n", coins[0], coins[1], coins[2], coins[3]);
    exit(0);
}
