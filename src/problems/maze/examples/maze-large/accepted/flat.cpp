#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    // One flat string with a ring of wall around the maze, so no move can leave it.
    int width = W + 2;
    string maze(width, '#');
    for (int i = 0; i < H; i++) {
        string row;
        cin >> row;
        maze += "#" + row + "#";
    }
    maze += string(width, '#');

    int start = maze.find('S');
    vector<int> moves(maze.size(), -1);
    moves[start] = 0;
    queue<int> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        int cell = waiting.front();
        waiting.pop();
        for (int next : {cell - width, cell + width, cell - 1, cell + 1}) {
            if (maze[next] == '#' || moves[next] >= 0) continue;
            // A cell gets its distance as it joins the queue, so it joins only once.
            moves[next] = moves[cell] + 1;
            waiting.push(next);
        }
    }
    cout << moves[maze.find('G')] << "\n";
}
