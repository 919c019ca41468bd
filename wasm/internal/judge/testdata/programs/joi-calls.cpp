#include <algorithm>
#include <fstream>
#include <functional>
#include <vector>
using namespace std;
ifstream in("joi.in");
ofstream out("joi.out");
struct Point {
    int x, y;
    int sum() const {
        return x + y;
    }
};
Point shifted(Point p, int by) {
    Point q = p;
    q.x += by;
    return q;
}
void twice(int &value) {
    value *= 2;
}
int factorial(int n) {
    if (n <= 1)
        return 1;
    int rest = factorial(n - 1);
    return n * rest;
}
int main() {
    int n = 0;
    in >> n;
    int squares[n + 1];
    for (int i = 0; i <= n; i++) {
        squares[i] = i * i;
    }
    Point a = {1, 2};
    Point b = shifted(a, n);
    int total = b.sum() +
                factorial(n);
    twice(total);
    auto add = [&](int more) {
        total += more + squares[2];
    };
    add(4);
    int left = 3;
    do {
        left--;
    } while (left > 0);
    while (true) {
        int next = left + 1;
        left = next;
        if (left == 2)
            break;
    }
    switch (left) {
    case 2:
        total++;
        break;
    default:
        total = 0;
    }
    vector<int> order = {3, 1, 2};
    sort(order.begin(), order.end(), [](const int &u, const int &v) { return u < v; });
    out << 'O';
    out << "x";
    out << "o\n";
    return 0;
}
