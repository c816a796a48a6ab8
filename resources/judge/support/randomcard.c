/* The Judge's deck. If the input begins with a line such as "cards: 8 2 2", it deals those cards and ends the program
   when they run out. It then also marks each draw in the output, with how much input had been read by then. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#ifdef _WIN32
#include <fcntl.h>
#include <windows.h>
#endif

#include "randomcard.h"

static int deck_cards[4096];
static int deck_size = -1;
static int deck_dealt;

/* A game that only Ctrl+C ends would ask for ever once the answers have run out. It gets a whole tick to
   show that, so that what it printed does not depend on when the first one fell. */
static void deck_watch(int signal_number) {
    static int ticks;
    (void)signal_number;
    if (feof(stdin) && ++ticks > 1) {
        _exit(0);
    }
}

#ifdef _WIN32
/* Only ever asked for the start of an input that nothing has read yet. */
static int pread(int file, void* start, unsigned size, int offset) {
    const int count = read(file, start, size);
    lseek(file, offset, SEEK_SET);
    return count;
}

/* A tick is a step of the main thread's processor time. */
static DWORD WINAPI deck_tick(void* main_thread) {
    FILETIME unused, kernel, user;
    DWORD before = 0;
    while (GetThreadTimes(main_thread, &unused, &unused, &kernel, &user)) {
        if (kernel.dwLowDateTime + user.dwLowDateTime != before) {
            before = kernel.dwLowDateTime + user.dwLowDateTime;
            deck_watch(0);
        }
        Sleep(5);
    }
    return 0;
}

static void deck_start(void) {
    setmode(0, O_BINARY); /* In text mode ftell counts two bytes for each line end. */
    CreateThread(NULL, 0, deck_tick, OpenThread(THREAD_QUERY_INFORMATION, FALSE, GetCurrentThreadId()), 0, NULL);
}
#else
static void deck_start(void) {
    const struct itimerval often = {{0, 5000}, {0, 5000}};
    signal(SIGPROF, deck_watch);
    setitimer(ITIMER_PROF, &often, NULL);
}
#endif

__attribute__((constructor)) static void deck_open(void) {
    char start[6];
    if (pread(0, start, sizeof start, 0) != sizeof start || memcmp(start, "cards:", sizeof start) != 0) {
        return;
    }
    deck_start();
    fseek(stdin, sizeof start, SEEK_SET);
    deck_size = 0;
    while (getchar() == ' ' && deck_size < 4095 && scanf("%d", &deck_cards[deck_size]) == 1) {
        ++deck_size;
    }
    setvbuf(stdout, NULL, _IONBF, 0);
}

static int deck_draw(void) {
    if (deck_size < 0) {
        const int rank = rand() % 13 + 2;
        return rank > 11 ? 10 : rank;
    }
    printf("\036%ld\037", ftell(stdin));
    if (deck_dealt == deck_size) {
        fflush(stdout);
        _exit(0);
    }
    return deck_cards[deck_dealt++];
}

/* Pauses for effect, and clearing the screen, are skipped. */
__attribute__((weak)) int deck_sleep(void) __asm__("sleep");
__attribute__((weak)) int deck_usleep(void) __asm__("usleep");
__attribute__((weak)) int deck_nanosleep(void) __asm__("nanosleep");
__attribute__((weak)) int deck_system(void) __asm__("system");
int deck_sleep(void) {
    return 0;
}
int deck_usleep(void) {
    return 0;
}
int deck_nanosleep(void) {
    return 0;
}
int deck_system(void) {
    return 0;
}

/* The functions that randomcard.h declares follow. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
