#include "System.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <spawn.h>
#include <sstream>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

std::string readFile(const std::string &path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return std::move(text).str();
}

bool appendFile(const std::string &path, std::string_view text) {
  return !(std::ofstream(path, std::ios::app) << text << std::flush).fail();
}

Words split(std::string_view text, char end) {
  Words words;
  std::istringstream stream{std::string(text)};
  for (std::string word; std::getline(stream, word, end);)
    words.push_back(word);
  return words;
}

bool contains(const Words &words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

std::vector<char *> pointersTo(const Words &words) {
  std::vector<char *> pointers;
  for (const std::string &word : words)
    pointers.push_back(const_cast<char *>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

int run(const Words &command, const Streams &streams, char *const *environment) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (!streams.input.empty())
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, streams.input.c_str(), O_RDONLY, 0);
  if (!streams.messages.empty()) {
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams.messages.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  }
  int status = W_EXITCODE(127, 0);
  pid_t child;
  if (!posix_spawnp(&child, command[0].c_str(), &actions, nullptr, pointersTo(command).data(),
                    environment))
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
  posix_spawn_file_actions_destroy(&actions);
  return status;
}

int run(const Words &command, const Streams &streams) { return run(command, streams, environ); }

void endLike(int status) {
  if (WIFSIGNALED(status)) {
    // The child has left its core, if it was to.
    const rlimit none = {0, 0};
    setrlimit(RLIMIT_CORE, &none);
    signal(WTERMSIG(status), SIG_DFL);
    raise(WTERMSIG(status));
  }
  _exit(WEXITSTATUS(status));
}
