// Reasons about the king's steps, captures and blocks instead of trying every move.
#include <cctype>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell { int r, c; };
string b[8];
const int DR[] = {-1, 1, 0, 0, -1, -1, 1, 1}, DC[] = {0, 0, -1, 1, -1, 1, -1, 1};
const int NR[] = {-2, -2, -1, -1, 1, 1, 2, 2}, NC[] = {-1, 1, -2, 2, -2, 2, -1, 1};

bool inside(int r, int c) { return r >= 0 && r < 8 && c >= 0 && c < 8; }
char at(int r, int c) { return inside(r, c) ? b[r][c] : '#'; }

// The pieces named in `set` (queen, rook, bishop, knight) that reach t.
vector<Cell> reaching(Cell t, string set) {
    vector<Cell> found;
    for (int d = 0; d < 8; d++) {
        int r = t.r + DR[d], c = t.c + DC[d];
        while (at(r, c) == '-') r += DR[d], c += DC[d];
        if (at(r, c) == set[0] || at(r, c) == set[d < 4 ? 1 : 2]) found.push_back({r, c});
        if (at(t.r + NR[d], t.c + NC[d]) == set[3]) found.push_back({t.r + NR[d], t.c + NC[d]});
    }
    return found;
}

vector<Cell> attackers(Cell t) {
    vector<Cell> found = reaching(t, "QRBN");
    for (int side : {-1, 1}) if (at(t.r + 1, t.c + side) == 'P') found.push_back({t.r + 1, t.c + side});
    for (int d = 0; d < 8; d++) if (at(t.r + DR[d], t.c + DC[d]) == 'K') found.push_back({t.r + DR[d], t.c + DC[d]});
    return found;
}

bool safe(Cell from, Cell to, Cell king) {
    char mover = b[from.r][from.c], taken = b[to.r][to.c];
    b[from.r][from.c] = '-';
    b[to.r][to.c] = mover;
    bool ok = attackers(king).empty();
    b[from.r][from.c] = mover;
    b[to.r][to.c] = taken;
    return ok;
}

bool defended(Cell t, Cell king) {
    vector<Cell> helpers = reaching(t, "qrbn");
    if (b[t.r][t.c] != '-') {
        for (int dc : {-1, 1}) if (at(t.r - 1, t.c + dc) == 'p') helpers.push_back({t.r - 1, t.c + dc});
    } else if (at(t.r - 1, t.c) == 'p') {
        helpers.push_back({t.r - 1, t.c});
    } else if (t.r == 3 && at(2, t.c) == '-' && at(1, t.c) == 'p') {
        helpers.push_back({1, t.c});
    }
    for (Cell helper : helpers) if (safe(helper, t, king)) return true;
    return false;
}

bool mated(Cell king, vector<Cell> checks) {
    for (int step = 0; step < 8; step++) {
        Cell to{king.r + DR[step], king.c + DC[step]};
        if (inside(to.r, to.c) && !islower(at(to.r, to.c)) && safe(king, to, to)) return false;
    }
    if (checks.size() > 1) return true;
    Cell from = checks[0];
    if (defended(from, king)) return false;
    if (at(from.r, from.c) == 'N') return true;
    int dr = (from.r > king.r) - (from.r < king.r), dc = (from.c > king.c) - (from.c < king.c);
    for (Cell t{king.r + dr, king.c + dc}; at(t.r, t.c) == '-'; t = {t.r + dr, t.c + dc}) {
        if (defended(t, king)) return false;
    }
    return true;
}

int main() {
    Cell king{};
    for (int r = 0; r < 8; r++) {
        cin >> b[r];
        for (int c = 0; c < 8; c++) if (b[r][c] == 'k') king = {r, c};
    }
    vector<Cell> checks = attackers(king);
    cout << (!checks.empty() && mated(king, checks) ? 100 : checks.size()) << endl;
}
