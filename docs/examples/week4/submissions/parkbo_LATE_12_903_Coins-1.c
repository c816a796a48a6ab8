#include <stdio.h>

int main(void) {
    int n;
    printf("Please enter amount of money you would like changed: ");
    scanf("%d", &n);
    printf("%d Quarter(s)\n%d Dimes(s)\n", n / 25, n % 25 / 10);
    printf("%d Nickel(s)\n%d Penny(ies)\n", n % 25 % 10 / 5, n % 5);
    return 0;
}
