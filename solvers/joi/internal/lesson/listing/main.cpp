#include <bits/stdc++.h>
using namespace std;

// Only the last character can pair with a key.
// A capital equals no key, so it stays for good.
void press(string& screen, char key) {
    if (!screen.empty() && screen.back() == key) {
        screen.back() = toupper(key);
        screen += toupper(key);
    } else {
        screen += key;
    }
}

int main() {
    int n;
    string keys;
    cin >> n >> keys;

    string screen;
    for (char key : keys) {
        press(screen, key);
    }
    cout << screen << '\n';
}
