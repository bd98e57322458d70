#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

string grid[500];

// Slow: it looks at every cell of every square.
bool isOpen(int top, int left, int side) {
    for (int i = top; i < top + side; i++) {
        for (int j = left; j < left + side; j++) {
            if (grid[i][j] == '#') return false;
        }
    }
    return true;
}

int main() {
    int H, W, best = 0;
    cin >> H >> W;
    for (int i = 0; i < H; i++) cin >> grid[i];
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            for (int side = 1; i + side <= H && j + side <= W && isOpen(i, j, side); side++) {
                best = max(best, side);
            }
        }
    }
    cout << best << '\n';
}
