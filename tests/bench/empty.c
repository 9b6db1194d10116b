/* Baseline: what starting and ending a process costs. */
int main(void) { return 0; }
