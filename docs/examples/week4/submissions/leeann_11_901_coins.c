#include <stdio.h>

int main(void) {
    const int values[] = {25, 10, 5, 1};
    const char* names[] = {"Quarter(s)", "Dimes(s)", "Nickel(s)", "Penny(ies)"};
    int cents;
    printf("Please enter amount of money you would like changed: ");
    if (scanf("%d", &cents) != 1) {
        return 1;
    }
    for (int i = 0; i < 4; i++) {
        printf("%d %s\n", cents / values[i], names[i]);
        cents %= values[i];
    }
}
