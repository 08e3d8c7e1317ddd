version: 1
description: With -fasync-exceptions, a fault runs destructors, and a catch takes it
program: { sources: [main.cpp], flags: [-fasync-exceptions] }
