#include <fstream>
#include <iostream>
#include <locale>
#include <sstream>

int main() {
  const std::locale utf8("en_US.UTF-8");
  std::wofstream output;
  output.imbue(utf8);
  output.open("text");
  output << std::toupper(L'é', utf8) << L"€ " << std::isalpha(L'ж', utf8) << std::endl;
  std::cout << utf8.name() << ' ' << std::ifstream("text").rdbuf();

  long double tenth;
  std::istringstream("0.1") >> tenth;
  std::cout << (tenth == 0.1L) << '\n';
}
