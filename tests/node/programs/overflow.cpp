// Right recurrences in 32-bit ints. Reads the piles, and prints a table for each form.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main() {
    vector<int> a;
    for (int pile; cin >> pile;) a.push_back(pile);
    int n = a.size();
    vector<vector<int>> margin(n, vector<int>(n)), total = margin, ply = margin, vii = margin, fir = margin, sec = margin;
    auto sum = [&](int i, int j) { return accumulate(a.begin() + i, a.begin() + j + 1, 0); };
    auto at = [&](int i, int j) { return i <= j ? ply[i][j] : 0; };
    for (int i = n - 1; i >= 0; i--) {
        margin[i][i] = total[i][i] = ply[i][i] = fir[i][i] = a[i];
        for (int j = i + 1; j < n; j++) {
            margin[i][j] = max(a[i] - margin[i + 1][j], a[j] - margin[i][j - 1]);
            total[i][j] = sum(i, j) - min(total[i + 1][j], total[i][j - 1]);
            ply[i][j] = max(a[i] + min(at(i + 2, j), at(i + 1, j - 1)), a[j] + min(at(i + 1, j - 1), at(i, j - 2)));
            vii[i][j] = max(sum(i + 1, j) - vii[i + 1][j], sum(i, j - 1) - vii[i][j - 1]);
            int left = a[i] + sec[i + 1][j], right = a[j] + sec[i][j - 1];
            fir[i][j] = max(left, right);
            sec[i][j] = left > right ? fir[i + 1][j] : fir[i][j - 1];
        }
    }
    for (auto* table : {&margin, &total, &ply, &vii, &fir}) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (table == &fir) cout << "{" << fir[i][j] << ", " << sec[i][j] << "} ";
                else cout << (*table)[i][j] << " ";
            }
            cout << "\n";
        }
        cout << "\n";
    }
}
