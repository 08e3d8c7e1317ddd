description: A UTF-8 locale has its region's numbers, money and dates
program: { sources: [main.c] }
