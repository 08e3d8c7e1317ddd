#include <cstdio>
#include <filesystem>
#include <set>

namespace fs = std::filesystem;

int main() {
  fs::create_directories("tree/a/b");
  std::FILE *file = std::fopen("tree/a/file", "w");
  std::fputs("twelve bytes", file);
  std::fclose(file);
  fs::copy_file("tree/a/file", "tree/copy");
  fs::resize_file("tree/a/file", 6);
  fs::rename("tree/copy", "tree/a/b/moved");
  fs::create_directory_symlink("a/b", "tree/link");

  std::set<fs::directory_entry> entries{fs::recursive_directory_iterator("tree"), {}};
  for (const auto &entry : entries) {
    if (entry.is_symlink())
      std::printf("%s -> %s\n", entry.path().c_str(), fs::read_symlink(entry).c_str());
    else if (entry.is_directory())
      std::printf("%s/\n", entry.path().c_str());
    else
      std::printf("%s, %ju bytes\n", entry.path().c_str(), entry.file_size());
  }
  std::printf("resolved: %s\n", fs::relative("tree/link/moved").c_str());

  fs::permissions("tree/a/file", fs::perms::owner_read | fs::perms::group_read);
  std::printf("mode %o\n", static_cast<unsigned>(fs::status("tree/a/file").permissions()));
  fs::last_write_time("tree/a/file", fs::file_time_type(std::chrono::seconds(1000000000)));
  const auto written = fs::last_write_time("tree/a/file").time_since_epoch();
  std::printf("written at %lld\n", static_cast<long long>(written / std::chrono::seconds(1)));

  try {
    std::printf("%ju\n", fs::file_size("tree/missing"));
  } catch (const fs::filesystem_error &error) {
    std::printf("%s: %s\n", error.path1().c_str(), error.code().message().c_str());
  }
  std::printf("removed %ju\n", fs::remove_all("tree"));
  std::printf("exists %d\n", fs::exists("tree"));
}
