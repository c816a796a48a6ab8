/* The protocol of supervisor.sh for a compiled program, into which this is linked. Forking it just before its own code
   starts is quicker than starting it. Without descriptor 3, the program simply runs.

   It calls the kernel directly, since a student may well have a function named read. It has no variable but on the
   stack, so that a program which strays outside its own finds there what it would find without this. */
#include <errno.h>
#include <sys/syscall.h>

#ifdef __cplusplus
extern "C" {
#endif
long supervisor_call(long, ...) __asm__("syscall");
int supervisor_fork(void) __asm__("fork");
#ifdef __cplusplus
}
#endif

enum { supervisor_control = 3 };

static int supervisor_is_clean(void) {
    enum { here = -100, dots_size = 48 }; /* AT_FDCWD, and the two entries of an empty folder. */
    long entries[64];
    const long folder = supervisor_call(SYS_openat, here, ".", 0);
    const long size = supervisor_call(SYS_getdents64, folder, entries, sizeof entries);
    supervisor_call(SYS_close, folder);
    return size == dots_size && supervisor_call(SYS_kill, -1, 0) != 0;
}

static void supervisor_answer(int status) {
    char answer[] = "signal\n000 clean\n";
    const int signal_number = status & 127;
    const int code = signal_number ? 128 + signal_number : (status >> 8) & 255;
    const int start = signal_number ? 0 : 7;
    const int clean = supervisor_is_clean();
    answer[7] = (char)('0' + code / 100);
    answer[8] = (char)('0' + code / 10 % 10);
    answer[9] = (char)('0' + code % 10);
    __builtin_memcpy(answer + 11, clean ? "clean\n" : "used\n", 6);
    supervisor_call(SYS_write, supervisor_control, answer + start, (long)(16 + clean - start));
}

/* Returns only in a child, or at once if nobody asks. */
__attribute__((noinline)) static void supervisor_serve(void) {
    char request;
    long got;
    while ((got = supervisor_call(SYS_read, supervisor_control, &request, 1L)) == 1) {
        int status = 0;
        const int child = supervisor_fork();
        if (child == 0) {
            supervisor_call(SYS_close, supervisor_control);
            break;
        }
        if (child < 0 || supervisor_call(SYS_wait4, child, &status, 0, 0L) != child) {
            supervisor_call(SYS_exit_group, 1);
        }
        supervisor_answer(status);
    }
    if (got == 0) {
        supervisor_call(SYS_exit_group, 0);
    }
    errno = 0;
}

__attribute__((noinline)) static void supervisor_wipe(void) {
    volatile long used[1024];
    for (unsigned index = 0; index < sizeof used / sizeof *used; ++index) {
        used[index] = 0;
    }
}

/* A variable that was never set holds what the loader left on the stack. The work is done well below that, and wiped.
 */
__attribute__((constructor(101))) static void supervisor_start(void) {
    char untouched[65536];
    supervisor_serve();
    supervisor_wipe();
    __asm__ volatile("" : : "r"(untouched));
}
