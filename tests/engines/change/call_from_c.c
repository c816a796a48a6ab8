#include "engines/change/makechange.h"

/* Compiled as C, as a student's program would be. */
void makeChangeFromC(int cents, int coins[4]) {
    makechange(cents, coins);
}
