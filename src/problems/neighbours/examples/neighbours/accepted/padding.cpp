#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;

    // Put a ring of empty cells around the board, so that every real cell has eight neighbours.
    // The real rows are 1 to H, and the real columns 1 to W.
    vector<string> padded(H + 2, string(W + 2, '.'));
    for (int i = 1; i <= H; i++) {
        for (int j = 1; j <= W; j++) cin >> padded[i][j];
    }

    for (int i = 1; i <= H; i++) {
        for (int j = 1; j <= W; j++) {
            if (padded[i][j] == '#') {
                cout << '#';
                continue;
            }
            // Count the mines in the 3x3 block. Its middle is empty, so that adds nothing.
            int count = 0;
            for (int row = i - 1; row <= i + 1; row++) {
                for (int col = j - 1; col <= j + 1; col++) {
                    if (padded[row][col] == '#') count++;
                }
            }
            cout << count;
        }
        cout << '\n';
    }
}
