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

    // For each of the four directions, the length of the run so far on each line.
    vector<vector<int>> runs(4, vector<int>(H + W));
    int best = 0;
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            // The cells of a line share a key. Adding W - 1 makes i - j an index from 0.
            int keys[4] = {i, j, i + j, i - j + W - 1};
            for (int way = 0; way < 4; way++) {
                int &run = runs[way][keys[way]];
                run = grid[i][j] == '#' ? run + 1 : 0;
                best = max(best, run);
            }
        }
    }
    cout << best << '\n';
}
