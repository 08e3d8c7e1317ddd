thread_local int mine = 100;

void addToMine(int step) { mine += step; }
void addToTotal(long long *total, long long step) {
  __atomic_fetch_add(total, step, __ATOMIC_SEQ_CST);
}
