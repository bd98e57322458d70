#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    // One flat string with a ring of wall around the town, so no move can leave it.
    int width = W + 2;
    string town(width, '#');
    for (int i = 0; i < H; i++) {
        string row;
        cin >> row;
        town += "#" + row + "#";
    }
    town += string(width, '#');

    // Every shelter is in the queue from the start, so the nearest reaches each cell first.
    int size = town.size();
    vector<int> moves(size, -1);
    queue<int> waiting;
    for (int cell = 0; cell < size; cell++) {
        if (town[cell] != 'S') continue;
        moves[cell] = 0;
        waiting.push(cell);
    }
    while (!waiting.empty()) {
        int cell = waiting.front();
        waiting.pop();
        for (int next : {cell - width, cell + width, cell - 1, cell + 1}) {
            if (town[next] == '#' || moves[next] >= 0) continue;
            moves[next] = moves[cell] + 1;
            waiting.push(next);
        }
    }

    int longest = *max_element(moves.begin(), moves.end());
    for (int cell = 0; cell < size; cell++)
        if (town[cell] == '.' && moves[cell] < 0) longest = -1;
    cout << longest << "\n";
}
