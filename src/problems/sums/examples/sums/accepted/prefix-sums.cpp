#include <iostream>
#include <vector>
using namespace std;

int main() {
    // These make cin and cout quick enough for long inputs and outputs.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int H, W;
    cin >> H >> W;

    // total[i][j] is the sum of the first i rows and the first j columns: under 250 million.
    // Row 0 and column 0 stay 0, so the grid's edges need no special case.
    vector<vector<int>> total(H + 1, vector<int>(W + 1));
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            int value;
            cin >> value;
            total[i + 1][j + 1] = value + total[i][j + 1] + total[i + 1][j] - total[i][j];
        }
    }

    int Q;
    cin >> Q;
    while (Q--) {
        int top, left, bottom, right;
        cin >> top >> left >> bottom >> right;
        int above = total[top - 1][right];
        int beside = total[bottom][left - 1];
        int corner = total[top - 1][left - 1];  // It is part of both, so it is subtracted twice.
        cout << total[bottom][right] - above - beside + corner << '\n';
    }
}
