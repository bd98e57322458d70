#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int H, W;
vector<string> grid;

// Sinks all the land that can be reached from (i, j), and returns how many cells that was.
int sink(int i, int j) {
    if (i < 0 || i >= H || j < 0 || j >= W || grid[i][j] != '#') return 0;
    grid[i][j] = '.';  // Now it cannot be counted again.
    int cells = 1;
    for (int row = i - 1; row <= i + 1; row++) {
        for (int col = j - 1; col <= j + 1; col++) cells += sink(row, col);
    }
    return cells;
}

int main() {
    cin >> H >> W;
    grid.resize(H);
    for (string &row : grid) cin >> row;

    vector<int> sizes;
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            if (grid[i][j] == '#') sizes.push_back(sink(i, j));
        }
    }
    sort(sizes.begin(), sizes.end());

    int count = sizes.size();
    cout << count << '\n';
    for (int k = 0; k < count; k++) cout << sizes[k] << (k + 1 < count ? ' ' : '\n');
}
