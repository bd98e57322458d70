#include <iostream>
using namespace std;

unsigned long long ways[501][501];

int main() {
    int H, W;
    cin >> H >> W;
    ways[0][1] = 1;
    for (int i = 1; i <= H; i++) {
        for (int j = 1; j <= W; j++) {
            char cell;
            cin >> cell;
            if (cell == '.') ways[i][j] = ways[i - 1][j] + ways[i][j - 1];
        }
    }
    // Wrong: the count has overflowed long before its remainder is taken.
    cout << ways[H][W] % 998244353 << '\n';
}
