#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    vector<vector<int>> grid(H, vector<int>(W));

    // Add up each diagonal once. Its cells share i + j, or i - j.
    // Adding W - 1 makes i - j an index from 0.
    vector<int> downLeft(H + W - 1), downRight(H + W - 1);
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            cin >> grid[i][j];
            downLeft[i + j] += grid[i][j];
            downRight[i - j + W - 1] += grid[i][j];
        }
    }

    int best = 0;
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            // The bishop's own cell is in both sums.
            best = max(best, downLeft[i + j] + downRight[i - j + W - 1] - grid[i][j]);
        }
    }
    cout << best << '\n';
}
