#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    vector<string> grid(H);
    for (string &row : grid) cin >> row;

    vector<vector<bool>> visited(H, vector<bool>(W));
    int i = 0, j = 0;
    while (!visited[i][j]) {
        visited[i][j] = true;

        // Look before moving, so that (i, j) is still the last cell.
        int row = i, col = j;
        if (grid[i][j] == 'U') row--;
        if (grid[i][j] == 'D') row++;
        if (grid[i][j] == 'L') col--;
        if (grid[i][j] == 'R') col++;
        if (row < 0 || row >= H || col < 0 || col >= W) {
            cout << i + 1 << ' ' << j + 1 << '\n';
            return 0;
        }
        i = row;
        j = col;
    }
    // From a cell that it has been on, the parcel goes the same way round again.
    cout << -1 << '\n';
}
