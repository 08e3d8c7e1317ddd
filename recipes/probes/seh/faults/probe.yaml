version: 1
description: Faults that are written directly in a __try are caught, with their codes and addresses
program: { sources: [main.c], flags: [-Wno-division-by-zero] }
