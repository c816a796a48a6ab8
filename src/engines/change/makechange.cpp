// This file is also a library of its own for C programs, so it uses nothing else and no C++ runtime.
#include "makechange.h"

void makechange(int cents, int* coins) {
    const int values[] = {1, 5, 10, 25};
    int rest = cents > 0 ? cents : 0;
    for (int kind = 3; kind >= 0; --kind) {
        coins[kind] = rest / values[kind];
        rest %= values[kind];
    }
}
