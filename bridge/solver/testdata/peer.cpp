// Answers questions with libdds on one thread, for peer_test.go.
//
// In, a line each: mode strain leader n {suit rank}×n hands-in-PBN, where n cards of the trick are played.
// Out, a line each: the CPU nanoseconds taken, then the answer.
#include <cstdio>
#include <cstring>
#include <ctime>
#include <dds/dll.h>

static long long cpuTime() {
  timespec t;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &t);
  return t.tv_sec * 1000000000LL + t.tv_nsec;
}

int main() {
  SetMaxThreads(1);
  char mode[16];
  dealPBN deal = {};
  for (int n; scanf("%15s %d %d %d", mode, &deal.trump, &deal.first, &n) == 4; deal = {}) {
    for (int i = 0; i < n; i++)
      if (scanf("%d %d", &deal.currentTrickSuit[i], &deal.currentTrickRank[i]) != 2) return 1;
    if (scanf(" %79[^\n]", deal.remainCards) != 1) return 1;
    long long start = cpuTime();
    if (!strcmp(mode, "table")) {
      ddTableDealPBN hands;
      ddTableResults table;
      strcpy(hands.cards, deal.remainCards);
      if (CalcDDtablePBN(hands, &table) != RETURN_NO_FAULT) return 1;
      printf("%lld", cpuTime() - start);
      for (auto &row : table.resTable)
        for (int tricks : row) printf(" %d", tricks);
    } else {
      futureTricks future;
      if (SolveBoardPBN(deal, -1, strcmp(mode, "cards") ? 1 : 3, 1, &future, 0) != RETURN_NO_FAULT) return 1;
      printf("%lld", cpuTime() - start);
      for (int i = 0; i < future.cards; i++) printf(" %d %d %d", future.suit[i], future.rank[i], future.score[i]);
    }
    printf("\n");
    fflush(stdout);
  }
}
