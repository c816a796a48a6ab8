#include <stdio.h>

int main(void) {
    int cents = 0;
    printf("Please enter amount of money you would like changed: ");
    if (scanf("%d", &cents) != 1) {
        return 1;
    }
    int quarters = cents / 25;
    cents %= 25;
    int dimes = cents / 10;
    cents %= 10;
    int nickels = cents / 5;
    int pennies = cents % 5;
    printf("%d Quarter(s)\n", quarters);
    printf("%d Dimes(s)\n", dimes);
    printf("%d Nickel(s)\n", nickels);
    printf("%d Penny(ies)\n", pennies);
    return 0;
}
