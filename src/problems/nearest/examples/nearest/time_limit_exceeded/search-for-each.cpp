// Searches the whole town from each shelter.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    int width = W + 2;
    string town(width, '#');
    for (int i = 0; i < H; i++) {
        string row;
        cin >> row;
        town += "#" + row + "#";
    }
    town += string(width, '#');

    const int FAR = 1e9, size = town.size();
    vector<int> nearest(size, FAR);
    for (int shelter = 0; shelter < size; shelter++) {
        if (town[shelter] != 'S') continue;
        vector<int> moves(size, -1), waiting = {shelter};
        moves[shelter] = 0;
        for (size_t head = 0; head < waiting.size(); head++) {
            int cell = waiting[head];
            nearest[cell] = min(nearest[cell], moves[cell]);
            for (int next : {cell - width, cell + width, cell - 1, cell + 1}) {
                if (town[next] == '#' || moves[next] >= 0) continue;
                moves[next] = moves[cell] + 1;
                waiting.push_back(next);
            }
        }
    }
    int longest = 0;
    for (int cell = 0; cell < size; cell++)
        if (town[cell] != '#') longest = max(longest, nearest[cell]);
    cout << (longest == FAR ? -1 : longest) << "\n";
}
