// Sweeps the maze again and again until no count changes.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int di[] = {-1, 1, 0, 0}, dj[] = {0, 0, -1, 1};

int main() {
    int H, W;
    cin >> H >> W;
    string maze;
    for (int i = 0; i < H; i++) {
        string row;
        cin >> row;
        maze += row;
    }

    vector<int> broken(H * W, H * W);
    broken[maze.find('S')] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < H; i++)
            for (int j = 0; j < W; j++)
                for (int way = 0; way < 4; way++) {
                    int k = i + di[way], l = j + dj[way];
                    if (k < 0 || k >= H || l < 0 || l >= W) continue;
                    int count = broken[i * W + j] + (maze[k * W + l] == '#');
                    if (count < broken[k * W + l]) broken[k * W + l] = count, changed = true;
                }
    }
    cout << broken[maze.find('G')] << "\n";
}
