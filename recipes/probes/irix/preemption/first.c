const char *in_both_libraries(void) { return "first"; }
