// Calls whose arguments share state. The page must print what GCC's build does.
#include <iostream>
#include <memory>
#include <string>
#include <vector>
using namespace std;
#define mp(a, b) make_pair(a, b)
#define all(v) v.begin(), v.end()
#define NEXT next_number()

int counter;
vector<int> pile = {1, 2, 3, 4};
int next_number() { return ++counter; }
int pop() { int top = pile.back(); pile.pop_back(); return top; }
int advance_by(int &at, int step) { return at += step; }
string word() { string s; cin >> s; return s; }
string name() { return to_string(next_number()); }
void show(pair<int, int> p) { cout << p.first << ' ' << p.second << '\n'; }
void by_value(int a, int b) { show({a, b}); }
void by_reference(int a, const int &b) { show({a, b}); }
void with_list(int a, vector<int> v, int b) { show({a + v[1], b}); }
template <class I> void with_row(int a, I, I, int b) { show({a, b}); }

struct Node {
    int number;
    unique_ptr<Node> left, right;
    Node(unique_ptr<Node> l, unique_ptr<Node> r) : number(next_number()), left(std::move(l)), right(std::move(r)) {}
};
unique_ptr<Node> build(int depth) { return depth ? unique_ptr<Node>(new Node(build(depth - 1), build(depth - 1))) : nullptr; }

struct Both {
    pair<int, int> p;
    Both() : p(next_number(), next_number()) {}
};

int main() {
    show(make_pair(next_number(), next_number()));
    show(mp(NEXT, NEXT));
    show(pair<int, int>(pop(), pop()));
    show({next_number(), next_number()});
    show(Both().p);
    by_value(next_number(), counter);
    by_value(counter, next_number());
    by_reference(next_number(), counter);
    with_list(next_number(), {5, 6}, next_number());
    int at = 0;
    auto step = [&] { return ++at; };
    by_value(advance_by(at, 1), advance_by(at, 10));
    by_value(step(),
             step());
    auto walk = [&](auto &&self, int depth) -> int { return depth ? make_pair(self(self, depth - 1), self(self, depth - 1)).first : ++at; };
    by_value(walk(walk, 3), 0);
    with_row(next_number(), all(pile), next_number());
    vector<pair<string, string>> words;
    words.emplace_back(word(), word());
    string row = name() + "-" + name();
    auto root = build(3);
    cout << words[0].first << ' ' << row << ' ' << root->left->number << ' ' << max(next_number(), counter) << '\n';
}
