// Files and child processes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

using Words = std::vector<std::string>;

/// Empty if it cannot be read.
std::string readFile(const std::string &path);
bool appendFile(const std::string &path, std::string_view text);

/// The pieces of `text`, each of which `end` ends.
Words split(std::string_view text, char end);
bool contains(const Words &words, std::string_view word);

/// A list that ends with null, as exec takes it. It points into `words`.
std::vector<char *> pointersTo(const Words &words);

/// Files for a child's streams. Where one is empty, the child shares ours.
struct Streams {
  std::string input;
  /// Both standard output and standard error.
  std::string messages;
};

/// Runs a command to its end, and returns the status that wait gives.
int run(const Words &command, const Streams &streams, char *const *environment);
int run(const Words &command, const Streams &streams);

/// Ends this process as a child with that status ended.
[[noreturn]] void endLike(int status);
