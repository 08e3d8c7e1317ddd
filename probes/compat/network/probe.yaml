description: getaddrinfo and its kin handle numeric addresses, and a descriptor crosses a socket
program: { sources: [main.c] }
