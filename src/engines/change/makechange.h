#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* Fills coins[0..3] with the pennies, nickels, dimes and quarters that make `cents` in the fewest coins.
 * A negative amount gives no coins. */
void makechange(int cents, int* coins);

#ifdef __cplusplus
}
#endif
