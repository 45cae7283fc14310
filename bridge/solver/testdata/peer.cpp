// Answers questions with libdds on one thread, for peer_test.go.
//
// In, a line each: mode strain leader n {suit rank}×n hands-in-PBN, where n cards of the trick are played.
// Or: par dealer vulnerability, and the twenty cells of a table.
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

// Prints the score, then the level, strain, seats and tricks of each contract.
static bool par(int dealer, int vulnerable) {
  ddTableResults table;
  for (auto &row : table.resTable)
    for (int &tricks : row)
      if (scanf("%d", &tricks) != 1) return false;
  parResultsMaster result;
  if (DealerParBin(&table, &result, dealer, vulnerable) != RETURN_NO_FAULT) return false;
  printf("0 %d", result.score);
  for (int i = 0; result.score != 0 && i < result.number; i++) {
    auto &c = result.contracts[i];
    printf(" %d %d %d %d", c.level, c.denom, c.seats, 6 + c.level + c.overTricks - c.underTricks);
  }
  printf("\n");
  return fflush(stdout) == 0;
}

int main() {
  SetMaxThreads(1);
  char mode[16];
  dealPBN deal = {};
  for (int n; scanf("%15s %d %d", mode, &deal.trump, &deal.first) == 3; deal = {}) {
    if (!strcmp(mode, "par")) {
      if (!par(deal.trump, deal.first)) return 1;
      continue;
    }
    if (scanf("%d", &n) != 1) return 1;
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
