// The usual contest solution: scanf, then flood fill. It prints the answer, and then the
// milliseconds from its first read to its last cell, so that starting a process is not counted.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

int main() {
  const auto began = std::chrono::steady_clock::now();
  int rows, cols;
  if (scanf("%d %d", &rows, &cols) != 2) return 1;
  std::vector<int> walls(rows * cols), stack;
  for (int &cell : walls)
    if (scanf("%d", &cell) != 1) return 1;

  const int step[] = {-1, -cols, 1, cols};
  std::vector<char> seen(walls.size());
  int rooms = 0, largest = 0;
  for (int first = 0; first < rows * cols; first++) {
    if (seen[first]) continue;
    int size = 0;
    seen[first] = 1;
    stack.push_back(first);
    while (!stack.empty()) {
      const int cell = stack.back();
      stack.pop_back();
      size++;
      for (int side = 0; side < 4; side++) {
        const int next = cell + step[side];
        if (walls[cell] >> side & 1 || seen[next]) continue;
        seen[next] = 1;
        stack.push_back(next);
      }
    }
    rooms++;
    largest = std::max(largest, size);
  }
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;
  printf("%d\n%d\n%f\n", rooms, largest, took.count());
}
