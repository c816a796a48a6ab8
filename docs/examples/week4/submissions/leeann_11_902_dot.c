#include <stdio.h>

int a[10000];

int main(void) {
    int n, b;
    long long sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
    }
    for (int i = 0; i < n; i++) {
        scanf("%d", &b);
        printf("%d ", a[i] * b);
        sum += a[i] * b;
    }
    printf("\n%s\n", sum <= 0 ? "perpendicular" : "not perpendicular");
    return 0;
}
