#include <iostream>
#include <string>
#include <vector>
using namespace std;

int H, W;
vector<string> grid;

// Whether there is a # with i - j = key and i + j = s, counting from 0.
bool isWall(int key, int s) {
    if ((s + key) % 2 != 0) return false;  // Not == 1: a negative odd number leaves -1.
    int i = (s + key) / 2, j = (s - key) / 2;
    return 0 <= i && i < H && 0 <= j && j < W && grid[i][j] == '#';
}

int main() {
    cin >> H >> W;
    grid.resize(H);
    for (string &row : grid) cin >> row;

    int Q;
    cin >> Q;
    while (Q--) {
        int a, b, count = 0;
        cin >> a >> b;
        // Counting from 0 changes no key, and lowers every i + j alike.
        for (int s = 0; s < H + W - 1; s++) {
            if (isWall(a, s) && isWall(b, s)) count++;
        }
        cout << count << '\n';
    }
}
