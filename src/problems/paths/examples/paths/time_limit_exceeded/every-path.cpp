#include <iostream>
#include <string>
using namespace std;

int H, W;
string grid[500];

// Slow: it walks every path to its end.
int ways(int i, int j) {
    if (i == H || j == W || grid[i][j] == '#') return 0;
    if (i == H - 1 && j == W - 1) return 1;
    return (ways(i + 1, j) + ways(i, j + 1)) % 998244353;
}

int main() {
    cin >> H >> W;
    for (int i = 0; i < H; i++) cin >> grid[i];
    cout << ways(0, 0) << '\n';
}
