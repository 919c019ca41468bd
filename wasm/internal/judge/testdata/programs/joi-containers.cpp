#include <bits/stdc++.h>
using namespace std;
struct Item {
    int weight;
    string name;
};
enum Move { PAPER, ROCK };
int big[1000000];
vector<int> lists[100000];
long long grid[300][300];
char word[1000];
int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n >> (word + 1);
    string text = "abc";
    vector<int> numbers;
    for (int i = 0; i < 20; i++) {
        numbers.push_back(i * i);
        text += 'a' + i;
    }
    vector<vector<int>> table(2, vector<int>(2, 7));
    table[1][0] = numbers[3];
    vector<bool> seen(3);
    seen[1] = true;
    deque<int> ends = {1, 2};
    ends.push_front(0);
    stack<char> letters;
    letters.push('x');
    queue<pair<int, int>> waiting;
    waiting.push({1, 2});
    priority_queue<int> heap;
    heap.push(3);
    heap.push(9);
    map<string, long long> scores = {{"b", 2}, {"a", 1}};
    scores["c"] = scores["a"] + 5;
    set<char> moves = {'R', 'P'};
    multiset<short> twice = {4, 4};
    unordered_map<int, int> hashed;
    hashed[5] = 6;
    unordered_set<long long> members = {8};
    list<int> chain = {3, 4};
    tuple<int, char, double> triple(1, 'z', 2.5);
    array<int, 3> three = {1, 2, 3};
    bitset<4> bits(5);
    vector<Item> items = {{2, "two"}, {1, "one"}};
    Move move = ROCK;
    __int128 huge = (__int128)1 << 70;
    long double half = 0.5;
    int unset;
    memset(grid, -1, sizeof grid);
    grid[2][1] = 5;
    big[1] = 4;
    big[500000] = big[1] + 1;
    lists[2].push_back(n);
    int copy[3];
    memcpy(copy, three.data(), sizeof copy);
    int best = max(copy[2], n);
    for (auto &item : items) best += item.weight;
    auto first = numbers.begin() + 2;
    best += *first;
    auto entry = scores.find("b");
    auto rock = moves.find('R'), none = moves.find('S');
    auto bucket = hashed.begin();
    auto link = chain.begin();
    cout << "OOo" << endl;
    return 0;
}
