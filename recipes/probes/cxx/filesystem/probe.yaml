description: std::filesystem creates, copies, lists and removes a tree
program: { sources: [main.cpp] }
