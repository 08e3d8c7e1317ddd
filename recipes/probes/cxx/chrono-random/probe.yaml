description: The clocks advance, and the random engines and random_device give numbers
program: { sources: [main.cpp] }
