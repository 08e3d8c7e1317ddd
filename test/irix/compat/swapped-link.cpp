// Removes a tree while its inner directory is exchanged for a link, just after it is looked at.
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sys/stat.h>
#include <unistd.h>

namespace fs = std::filesystem;

static fs::path top;

extern "C" int __real_lstat(const char *, struct stat *);

extern "C" int __wrap_lstat(const char *path, struct stat *status) {
  int result = __real_lstat(path, status);
  if (std::strstr(path, "inner") &&
      rename((top / "tree/inner").c_str(), (top / "moved").c_str()) == 0)
    symlink((top / "precious").c_str(), (top / "tree/inner").c_str());
  return result;
}

int main() {
  top = fs::current_path();
  fs::create_directories("tree/inner");
  fs::create_directory("precious");
  std::ofstream("precious/file");
  std::error_code error;
  fs::remove_all("tree", error);
  std::printf("swapped %d, kept %d", fs::exists("moved"), fs::exists("precious/file"));
}
