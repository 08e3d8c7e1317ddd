description: getaddrinfo and its kin handle numeric addresses
program: { sources: [main.c] }
