#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    vector<string> grid(H);
    for (string &row : grid) cin >> row;

    // side[i][j] is the side of the largest open square whose bottom right cell is (i, j).
    // It counts from 1, so that row 0 and column 0 are padding. They stay 0, as walls do.
    vector<vector<int>> side(H + 1, vector<int>(W + 1));
    int best = 0;
    for (int i = 1; i <= H; i++) {
        for (int j = 1; j <= W; j++) {
            if (grid[i - 1][j - 1] == '#') continue;
            // Three squares, each smaller by one, cover all of a square but its last cell.
            side[i][j] = 1 + min({side[i - 1][j], side[i][j - 1], side[i - 1][j - 1]});
            best = max(best, side[i][j]);
        }
    }
    cout << best << '\n';
}
