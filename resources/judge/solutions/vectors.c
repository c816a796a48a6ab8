#include <stdio.h>

static int a[10000], b[10000];

int main(void) {
    int n = 0;
    if (scanf("%d", &n) != 1) {
        return 1;
    }
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &a[i]) != 1) {
            return 1;
        }
    }
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &b[i]) != 1) {
            return 1;
        }
    }
    __int128 dot = 0;
    for (int i = 0; i < n; i++) {
        long long product = (long long)a[i] * b[i];
        printf(i > 0 ? " %lld" : "%lld", product);
        dot += product;
    }
    puts(dot == 0 ? "\nperpendicular" : "\nnot perpendicular");
    return 0;
}
