/* The protocol of supervisor.sh for a compiled program, into which this is linked. Forking it just before its own code
   starts is about three times quicker than starting it. Without descriptor 3, the program simply runs.

   It calls the kernel directly, since a student may well have a function named read, and allocates nothing, so that the
   program finds its heap untouched. */
#include <errno.h>
#include <sys/syscall.h>

#ifdef __cplusplus
extern "C" {
#endif
long syscall(long, ...);
int fork(void);
#ifdef __cplusplus
}
#endif

enum { supervisor_control = 3 };

static int supervisor_is_clean(void) {
    enum { here = -100, dots_size = 48 }; /* AT_FDCWD, and the two entries of an empty folder. */
    static long entries[128];
    const long folder = syscall(SYS_openat, here, ".", 0);
    const long size = syscall(SYS_getdents64, folder, entries, sizeof entries);
    syscall(SYS_close, folder);
    return size == dots_size && syscall(SYS_kill, -1, 0) != 0;
}

static void supervisor_answer(int status) {
    static char answer[] = "signal\n000 clean\n";
    const int signal_number = status & 127;
    const int code = signal_number ? 128 + signal_number : (status >> 8) & 255;
    const int start = signal_number ? 0 : 7;
    const int clean = supervisor_is_clean();
    answer[7] = (char)('0' + code / 100);
    answer[8] = (char)('0' + code / 10 % 10);
    answer[9] = (char)('0' + code % 10);
    __builtin_memcpy(answer + 11, clean ? "clean\n" : "used\n", 6);
    syscall(SYS_write, supervisor_control, answer + start, (long)(16 + clean - start));
}

__attribute__((constructor(101))) static void supervisor_serve(void) {
    char request;
    long got;
    while ((got = syscall(SYS_read, supervisor_control, &request, 1L)) == 1) {
        int status = 0;
        const int child = fork();
        if (child == 0) {
            syscall(SYS_close, supervisor_control);
            break;
        }
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, 0L) != child) {
            syscall(SYS_exit_group, 1);
        }
        supervisor_answer(status);
    }
    if (got == 0) {
        syscall(SYS_exit_group, 0);
    }
    errno = 0;
}
