// Measures what each wall between two rooms would make, by searching both rooms again.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int H, W, searches, walls[250000], seenBy[250000], room[250000];

int fill(int cell, int *marks, int mark) {
    if (marks[cell] == mark) return 0;
    marks[cell] = mark;
    int size = 1, steps[] = {-1, -W, 1, W};
    for (int side = 0; side < 4; side++)
        if (!(walls[cell] >> side & 1)) size += fill(cell + steps[side], marks, mark);
    return size;
}

int main() {
    cin >> W >> H;
    for (int cell = 0; cell < H * W; cell++) cin >> walls[cell];
    int rooms = 0, largest = 0, best = 0;
    for (int cell = 0; cell < H * W; cell++)
        if (!room[cell]) largest = max(largest, fill(cell, room, ++rooms));

    string wall;
    auto consider = [&](int cell, int behind, string side) {
        if (room[cell] == room[behind]) return;
        searches++;
        int merged = fill(cell, seenBy, searches) + fill(behind, seenBy, searches);
        if (merged <= best) return;
        best = merged;
        wall = to_string(cell / W + 1) + " " + to_string(cell % W + 1) + " " + side;
    };
    for (int j = 0; j < W; j++)
        for (int i = H - 1; i >= 0; i--) {
            if (i > 0) consider(i * W + j, (i - 1) * W + j, "N");
            if (j + 1 < W) consider(i * W + j, i * W + j + 1, "E");
        }
    cout << rooms << "\n" << largest << "\n" << best << "\n" << wall << "\n";
}
