#include <iostream>
#include <string>
#include <vector>
using namespace std;

const long long MOD = 998244353;

int main() {
    int H, W;
    cin >> H >> W;
    vector<string> grid(H);
    for (string &row : grid) cin >> row;

    // ways[i][j] is the number of paths from the start to (i, j). A wall's stays 0.
    vector<vector<long long>> ways(H, vector<long long>(W));
    ways[0][0] = 1;
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            if (grid[i][j] == '#') continue;
            // A path's last move came from above or from the left, and both are counted already.
            if (i > 0) ways[i][j] += ways[i - 1][j];
            if (j > 0) ways[i][j] += ways[i][j - 1];
            ways[i][j] %= MOD;  // At every cell: the whole count would not fit in 64 bits.
        }
    }
    cout << ways[H - 1][W - 1] << '\n';
}
