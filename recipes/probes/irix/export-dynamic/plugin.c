extern int host_total;
int host_add(int);

int *total = &host_total;

int plugin_run(void) { return host_add(5) + *total; }
