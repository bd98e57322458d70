#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    // One flat string with a ring of wall around the rink, so the edge stops a slide too.
    int width = W + 2;
    string rink(width, '#');
    for (int i = 0; i < H; i++) {
        string row;
        cin >> row;
        rink += "#" + row + "#";
    }
    rink += string(width, '#');

    int start = rink.find('S');
    vector<int> slides(rink.size(), -1);
    slides[start] = 0;
    queue<int> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        int cell = waiting.front();
        waiting.pop();
        for (int step : {-width, width, -1, 1}) {
            int end = cell;
            while (rink[end + step] != '#') end += step;
            // Only the cell where the slide ends is marked, and not those that it crosses.
            if (slides[end] >= 0) continue;
            slides[end] = slides[cell] + 1;
            waiting.push(end);
        }
    }
    cout << slides[rink.find('G')] << "\n";
}
