#error "only the system's own compiler can use this <stdarg.h>"
