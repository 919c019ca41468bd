#include <bits/stdc++.h>
using namespace std;

ifstream fin("rps.in");
ofstream fout("rps.out");

int main() {
    int n, k, w, d;
    fin >> n >> k >> w >> d;

    for (int opponent = 0; opponent < n; opponent++) {
        string moves;
        fin >> moves;
    }
}
