#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int draw(void) {
    int rank = rand() % 13 + 2;
    if (rank > 11) {
        return 10;
    }
    return rank;
}

int main(void) {
    int money;
    char answer[32];
    srand(time(NULL));
    printf("How much money are you bringing: ");
    if (scanf("%d", &money) != 1) {
        return 0;
    }
    while (money >= 5) {
        int dealer = draw();
        printf("Dealer has %d\n", dealer);
        int player = draw() + draw();
        printf("Player has %d\n", player);
        while (player <= 21) {
            printf("HIT or STAND: ");
            if (scanf("%31s", answer) != 1) {
                return 0;
            }
            if (strcmp(answer, "HIT") != 0) {
                break;
            }
            player += draw();
            printf("Player has %d\n", player);
        }
        while (player <= 21 && dealer <= 16) {
            dealer += draw();
            printf("Dealer has %d\n", dealer);
        }
        if (player > 21 || (dealer <= 21 && dealer > player)) {
            money -= 5;
            printf("Dealer wins! ($%d total)\n", money);
        } else if (dealer == player) {
            printf("Tie! ($%d total)\n", money);
        } else {
            money += 5;
            printf("Player wins! ($%d total)\n", money);
        }
    }
    printf("Not enough money for a $5 bet.\n");
    return 0;
}
