#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int H, W;
int walls[500][500], room[500][500];  // Rooms are numbered from 1, so 0 is "not yet".

// Numbers the cells that can be reached from (i, j), and counts them.
int paint(int i, int j, int number) {
    if (room[i][j]) return 0;
    room[i][j] = number;
    int size = 1;
    if (!(walls[i][j] & 1)) size += paint(i, j - 1, number);
    if (!(walls[i][j] & 2)) size += paint(i - 1, j, number);
    if (!(walls[i][j] & 4)) size += paint(i, j + 1, number);
    if (!(walls[i][j] & 8)) size += paint(i + 1, j, number);
    return size;
}

int main() {
    cin >> W >> H;
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++) cin >> walls[i][j];

    vector<int> sizes = {0};
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++)
            if (!room[i][j]) sizes.push_back(paint(i, j, sizes.size()));

    int best = 0;
    string wall;
    auto consider = [&](int i, int j, string side, int behind) {
        int merged = sizes[room[i][j]] + sizes[behind];
        if (behind == room[i][j] || merged <= best) return;
        best = merged;
        wall = to_string(i + 1) + " " + to_string(j + 1) + " " + side;
    };
    // In the order of the tie-break, so that the first best wall is the one to print.
    for (int j = 0; j < W; j++)
        for (int i = H - 1; i >= 0; i--) {
            if (i > 0) consider(i, j, "N", room[i - 1][j]);
            if (j + 1 < W) consider(i, j, "E", room[i][j + 1]);
        }
    cout << sizes.size() - 1 << "\n" << *max_element(sizes.begin(), sizes.end()) << "\n";
    cout << best << "\n" << wall << "\n";
}
