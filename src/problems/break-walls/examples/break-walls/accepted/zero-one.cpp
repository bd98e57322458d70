#include <deque>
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

    int start = maze.find('S');
    vector<int> broken(H * W, -1);
    broken[start] = 0;
    deque<int> waiting = {start};
    while (!waiting.empty()) {
        int cell = waiting.front();
        waiting.pop_front();
        for (int way = 0; way < 4; way++) {
            int i = cell / W + di[way], j = cell % W + dj[way], next = i * W + j;
            // A cell costs the same from every side, so the first way into it is the best.
            if (i < 0 || i >= H || j < 0 || j >= W || broken[next] >= 0) continue;
            // Free moves go to the front, which keeps the queue in order of cost.
            if (maze[next] == '#') {
                broken[next] = broken[cell] + 1;
                waiting.push_back(next);
            } else {
                broken[next] = broken[cell];
                waiting.push_front(next);
            }
        }
    }
    cout << broken[maze.find('G')] << "\n";
}
