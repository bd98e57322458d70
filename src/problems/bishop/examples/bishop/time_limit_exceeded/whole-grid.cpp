#include <algorithm>
#include <iostream>
using namespace std;

int grid[500][500];

int main() {
    int H, W, best = 0;
    cin >> H >> W;
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++) cin >> grid[i][j];
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            int score = 0;
            for (int k = 0; k < H; k++)
                for (int l = 0; l < W; l++)
                    if (k + l == i + j || k - l == i - j) score += grid[k][l];
            best = max(best, score);
        }
    }
    cout << best << '\n';
}
