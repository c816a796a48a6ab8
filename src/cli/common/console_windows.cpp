#include "cli/common/console.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

namespace reckoner::cli {

void prepareConsole() {
    _set_fmode(_O_BINARY);
    for (const int descriptor : {0, 1, 2}) {
        // A terminal stays in text mode, in which Ctrl+Z ends the input.
        if (_isatty(descriptor) == 0) {
            _setmode(descriptor, _O_BINARY);
        }
    }

    // The code pages belong to the terminal, which outlives this program.
    static const UINT inputPage = GetConsoleCP();
    static const UINT outputPage = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(stdout);
        SetConsoleCP(inputPage);
        SetConsoleOutputCP(outputPage);
    });

    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0) {
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

} // namespace reckoner::cli
