// Sweeps the maze again and again, until no distance changes.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    int width = W + 2;
    string maze(width, '#');
    for (string row; cin >> row;) maze += "#" + row + "#";
    maze += string(width, '#');

    const int FAR = 1e9, size = maze.size();
    vector<int> moves(size, FAR);
    moves[maze.find('S')] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < size; cell++) {
            if (maze[cell] == '#') continue;
            for (int near : {cell - width, cell + width, cell - 1, cell + 1})
                if (moves[near] + 1 < moves[cell]) moves[cell] = moves[near] + 1, changed = true;
        }
    }
    int answer = moves[maze.find('G')];
    cout << (answer == FAR ? -1 : answer) << "\n";
}
