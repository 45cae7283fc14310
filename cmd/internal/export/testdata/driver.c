// Reads lines of WORDS numbers, and prints the score of each. Given an argument, it prints
// the nanoseconds of an evaluation, taking each block of states at the best of seven passes.
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

void zenith_init(void);
#ifdef BOARD
int zenith_evaluate(uint64_t own, uint64_t opp, int black_to_move);
#define SCORE(s) zenith_evaluate(s[0], s[1], s[2] != 0)
#else
int zenith_evaluate(const uint64_t *state);
#define SCORE(s) zenith_evaluate(s)
#endif

enum { BLOCK = 1024 };
static uint64_t states[1 << 20][WORDS];

int main(int argc, char **argv) {
	int words = 0;
	while (scanf("%" SCNu64, &states[words / WORDS][words % WORDS]) == 1) words++;
	const int n = words / WORDS;
	if (argc == 1) {
		for (int i = 0; i < n; i++) printf("%d\n", SCORE(states[i]));
		return 0;
	}
	static clock_t least[(1 << 20) / BLOCK];
	for (int pass = 0; pass < 7; pass++) {
		for (int block = 0; block < n / BLOCK; block++) {
			const clock_t began = clock();
			for (int i = block * BLOCK; i < (block + 1) * BLOCK; i++) SCORE(states[i]);
			const clock_t took = clock() - began;
			if (pass == 0 || took < least[block]) least[block] = took;
		}
	}
	double total = 0;
	for (int block = 0; block < n / BLOCK; block++) total += (double)least[block];
	printf("%d\n", (int)(1e9 * total / CLOCKS_PER_SEC / (n - n % BLOCK)));
	return argv == NULL;
}
