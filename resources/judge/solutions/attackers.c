#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static char board[8][8];

static void read_board(void) {
    for (int i = 0; i < 64; i++) {
        if (scanf(" %c", &board[i / 8][i % 8]) != 1) {
            exit(1);
        }
    }
}

static int sign(int n) {
    return (n > 0) - (n < 0);
}

/* Nothing stands between two squares on one line. */
static int clear(int r, int c, int tr, int tc) {
    int dr = sign(tr - r), dc = sign(tc - c);
    for (r += dr, c += dc; r != tr || c != tc; r += dr, c += dc) {
        if (board[r][c] != '-') {
            return 0;
        }
    }
    return 1;
}

/* The piece on (r, c) attacks (tr, tc). */
static int attacks(int r, int c, int tr, int tc) {
    int rows = abs(tr - r), cols = abs(tc - c);
    int straight = rows == 0 || cols == 0, diagonal = rows == cols;
    if (rows + cols == 0) {
        return 0;
    }
    switch (toupper(board[r][c])) {
    case 'P':
        return cols == 1 && tr - r == (board[r][c] == 'P' ? -1 : 1);
    case 'N':
        return rows * cols == 2;
    case 'B':
        return diagonal && clear(r, c, tr, tc);
    case 'R':
        return straight && clear(r, c, tr, tc);
    case 'Q':
        return (straight || diagonal) && clear(r, c, tr, tc);
    case 'K':
        return rows <= 1 && cols <= 1;
    default:
        return 0;
    }
}

static int checks(void) {
    int king = 0, count = 0;
    while (board[king / 8][king % 8] != 'k') {
        king++;
    }
    for (int r = 0; r < 8; r++) {
        for (int c = 0; c < 8; c++) {
            if (isupper(board[r][c]) && attacks(r, c, king / 8, king % 8)) {
                count++;
            }
        }
    }
    return count;
}
