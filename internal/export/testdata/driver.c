// Reads lines of WORDS numbers, and prints the score of each. Given an argument, it prints
// the least nanoseconds that an evaluation took, over several passes.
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

static uint64_t states[1 << 20][WORDS];

int main(int argc, char **argv) {
	int words = 0;
	while (scanf("%" SCNu64, &states[words / WORDS][words % WORDS]) == 1) words++;
	const int n = words / WORDS;
	if (argc == 1) {
		for (int i = 0; i < n; i++) printf("%d\n", SCORE(states[i]));
		return 0;
	}
	double least = 1e9;
	for (int pass = 0; pass < 7; pass++) {
		const clock_t began = clock();
		for (int i = 0; i < n; i++) SCORE(states[i]);
		const double each = 1e9 * (double)(clock() - began) / CLOCKS_PER_SEC / n;
		if (each < least) least = each;
	}
	printf("%d\n", (int)least);
	return argv == NULL;
}
