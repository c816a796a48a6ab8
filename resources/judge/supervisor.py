"""The protocol of supervisor.sh for a Python program. Forking a ready interpreter is far quicker than starting one."""

import gc
import os
import sys
import types

CONTROL = 3


def is_clean() -> bool:
    try:
        os.kill(-1, 0)
    except ProcessLookupError:
        return not os.listdir()
    return False


def supervise() -> None:
    """Returns only in a child, once for every line that arrives."""
    gc.freeze()
    while request := os.read(CONTROL, 256):
        numbers = request.decode().split()
        if numbers:
            __import__("random")  # Every generator does, and it takes longer than the rest of a run.
        child = os.fork()
        if child == 0:
            os.close(CONTROL)
            sys.argv += numbers
            return
        status = os.waitpid(child, 0)[1]
        code = 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        remark = b"signal\n" if os.WIFSIGNALED(status) else b""
        os.write(CONTROL, b"%s%d %s\n" % (remark, code, b"clean" if is_clean() else b"used"))
    sys.exit()


def show_error(kind: "type[BaseException]", error: BaseException, trace: "types.TracebackType | None") -> None:
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def leave_early() -> None:
    """Taking the interpreter apart costs more than most runs, and is skipped if the program could not tell."""
    if {"atexit", "ctypes", "threading"} & sys.modules.keys():
        return
    if any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        return
    try:
        for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
            if stream:
                stream.flush()
    except (AttributeError, OSError, ValueError):
        return
    os._exit(0)


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    supervise()
    program = types.ModuleType("__main__")
    program.__file__ = path
    sys.modules["__supervisor__"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    sys.excepthook = show_error
    exec(code, vars(program))
    leave_early()


main()
