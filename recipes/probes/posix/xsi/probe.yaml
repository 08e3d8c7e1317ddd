description: The databases, trees and messages of X/Open
program: { sources: [main.c] }
