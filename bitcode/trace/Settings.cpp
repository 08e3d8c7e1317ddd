#include "Settings.h"

Settings::Settings(const std::string &folder) : folder(folder) {
  const Words words = split(readFile(folder + "/settings"), '\0');
  for (size_t at = 0; at + 1 < words.size(); at += 2) {
    const std::string &key = words[at], &value = words[at + 1];
    if (key == "clang")
      clang = value;
    else if (key == "lineTables")
      lineTables = value == "true";
    else if (key == "add")
      added.push_back(value);
    else if (key == "drop")
      dropped.push_back(value);
  }
}

void Settings::reportMissing(const std::string &subject, const std::string &reason) const {
  appendFile(folder + "/report", subject + '\0' + reason + '\0');
}

void Settings::reportObstacle(const std::string &reason) const {
  appendFile(folder + "/obstacle", reason);
}
