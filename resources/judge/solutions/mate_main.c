static int can_move(int r, int c, int tr, int tc) {
    char target = board[tr][tc];
    if (!islower(board[r][c]) || islower(target)) {
        return 0;
    }
    if (board[r][c] != 'p' || target != '-') {
        return attacks(r, c, tr, tc);
    }
    return tc == c && (tr == r + 1 || (r == 1 && tr == 3 && board[2][c] == '-'));
}

static int has_way_out(void) {
    for (int from = 0; from < 64; from++) {
        for (int to = 0; to < 64; to++) {
            int r = from / 8, c = from % 8, tr = to / 8, tc = to % 8;
            if (!can_move(r, c, tr, tc)) {
                continue;
            }
            char mover = board[r][c], taken = board[tr][tc];
            board[tr][tc] = mover;
            board[r][c] = '-';
            int safe = checks() == 0;
            board[r][c] = mover;
            board[tr][tc] = taken;
            if (safe) {
                return 1;
            }
        }
    }
    return 0;
}

int main(void) {
    read_board();
    int count = checks();
    printf("%d\n", count > 0 && !has_way_out() ? 100 : count);
    return 0;
}
